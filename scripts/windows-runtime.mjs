// electron-builder runs this after packing. onnxruntime needs the Visual C++ runtime, which a clean Windows lacks.
import fs from 'node:fs';
import path from 'node:path';

// From the import table of onnxruntime.dll.
const LIBRARIES = ['msvcp140', 'msvcp140_1', 'msvcp140_atomic_wait', 'vcruntime140', 'vcruntime140_1'];

/** Copies it from the build machine to beside onnxruntime's own libraries, where Windows looks first. */
export default function addWindowsRuntime({ electronPlatformName, appOutDir }) {
  if (electronPlatformName !== 'win32') return;
  const binaries = path.join(appOutDir, 'resources/app.asar.unpacked/node_modules/onnxruntime-node/bin/napi-v6/win32');
  // Each system builds its own installer, so the one architecture here is the build machine's.
  const [architecture] = fs.readdirSync(binaries);
  for (const name of LIBRARIES) {
    const source = path.join(process.env.SystemRoot ?? '', 'System32', `${name}.dll`);
    if (!fs.existsSync(source))
      throw new Error(`${source} is missing. Install the Microsoft Visual C++ Redistributable, and build again.`);
    fs.copyFileSync(source, path.join(binaries, architecture, `${name}.dll`));
  }
}
