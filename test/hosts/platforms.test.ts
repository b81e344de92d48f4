// Decisions for systems that the tests may not be running on.
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sandboxFor } from '../../scripts/programs.mjs';
import addWindowsRuntime from '../../scripts/windows-runtime.mjs';
import { explain } from '../../shared/errors';
import { tempFolder, write } from '../support/places';

const UBUNTU = {
  isRoot: false,
  namespacesDenied: true,
  helper: "/it's/chrome-sandbox",
  helperStats: { uid: 1000, mode: 0o755 },
};

test('where Electron would abort over its sandbox, the reason holds the command that repairs it', () => {
  expect(sandboxFor(UBUNTU).reason).toContain(String.raw`sudo chmod 4755 '/it'\''s/chrome-sandbox'`);
  expect(sandboxFor({ ...UBUNTU, helperStats: { uid: 0, mode: 0o4755 } })).toEqual({ flags: [] });
  expect(sandboxFor({ ...UBUNTU, namespacesDenied: false })).toEqual({ flags: [] });
  expect(sandboxFor({ ...UBUNTU, isRoot: true })).toEqual({ flags: ['--no-sandbox'] });
});

test('the Windows app gets the Visual C++ runtime, or its build fails', () => {
  const binaries = 'resources/app.asar.unpacked/node_modules/onnxruntime-node/bin/napi-v6/win32/x64';
  const [appOutDir, windows] = [tempFolder({ [`${binaries}/onnxruntime.dll`]: '' }), tempFolder()];
  vi.stubEnv('SystemRoot', windows);
  onTestFinished(() => void vi.unstubAllEnvs());
  const pack = () => addWindowsRuntime({ electronPlatformName: 'win32', appOutDir });
  expect(pack).toThrow('Visual C++ Redistributable');

  const names = ['msvcp140', 'msvcp140_1', 'msvcp140_atomic_wait', 'vcruntime140', 'vcruntime140_1'].map(
    (it) => `${it}.dll`,
  );
  write(windows, Object.fromEntries(names.map((name) => [`System32/${name}`, name])));
  pack();
  expect(fs.readdirSync(path.join(appOutDir, binaries))).toEqual(expect.arrayContaining(names));
});

test.each([
  [
    Object.assign(new Error('The specified module could not be found.'), { code: 'ERR_DLOPEN_FAILED' }),
    'Redistributable',
  ],
  [new Error('net::ERR_CERT_AUTHORITY_INVALID'), 'certificate is not trusted'],
  [new Error('net::ERR_TUNNEL_CONNECTION_FAILED'), 'proxy'],
])('%s is explained', (error, words) => {
  expect(explain(error)).toContain(words);
});
