// Bundles the app and the command line into out/.
import fs from 'node:fs';
import path from 'node:path';
import react from '@vitejs/plugin-react';
import { build } from 'vite';

const root = path.join(import.meta.dirname, '..');
const out = path.join(root, 'out');
const common = { configFile: false, logLevel: 'warn', publicDir: false };

// Each is bundled alone: a sandboxed preload must be one file, and the launcher must load on any Node.
const ENTRIES = {
  main: 'electron/main/main.ts',
  preload: 'electron/preload.ts',
  engine: 'electron/hosts/utility.ts',
  cli: 'electron/hosts/cli/launch.ts',
  'cli-program': 'electron/hosts/cli/program.ts',
  'parse-worker': 'electron/engine/notes/passages/parse-worker.ts',
  'ocr-worker': 'electron/engine/notes/ocr/ocr-worker.ts',
  'cluster-worker': 'electron/engine/vectors/cluster-worker.ts',
  'convert-worker': 'electron/engine/models/convert/convert-worker.ts',
  'model-worker': 'electron/engine/models/model-worker.ts',
};

const OCR_FILES = {
  'tesseract.wasm': 'tesseract.js-core/tesseract-core-simd-lstm.wasm',
  'eng.traineddata.gz': '@tesseract.js-data/eng/4.0.0_best_int/eng.traineddata.gz',
  'pdfium.wasm': '@embedpdf/pdfium/dist/pdfium.wasm',
  'jpeg.wasm': '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  'png.wasm': '@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
};

// transformers.js imports an image library that Footnote never calls.
const withoutSharp = {
  name: 'without-sharp',
  enforce: 'pre',
  resolveId: (id) => (id === 'sharp' ? '\0sharp' : null),
  load: (id) => (id === '\0sharp' ? 'export default {};' : null),
};

// KaTeX offers each font in three formats, and every browser that runs Footnote takes the first.
const onlyWoff2 = {
  name: 'only-woff2',
  enforce: 'pre',
  transform: (css, id) => (id.endsWith('katex.min.css') ? css.replace(/,url\([^)]+\) format\("\w+"\)/g, '') : null),
};

function buildForNode([name, entry]) {
  return build({
    ...common,
    root,
    plugins: [withoutSharp],
    ssr: { noExternal: true, external: ['electron', 'better-sqlite3', 'onnxruntime-node', 'onnxruntime-common'] },
    build: {
      ssr: entry,
      target: 'node18',
      license: { fileName: `licenses/${name}.md` },
      outDir: out,
      emptyOutDir: false,
      rolldownOptions: {
        // Packages ask for these only for work that Footnote never gives them.
        external: ['bufferutil', 'utf-8-validate', 'puppeteer', 'pdf-lib', '@pdf-lib/fontkit', 'tesseract.js'],
        // Only the browser branch of transformers.js reads import.meta itself.
        checks: { emptyImportMeta: false },
        output: {
          format: 'cjs',
          entryFileNames: `${name}.cjs`,
          // Most of the code of these two is libraries that most runs do not need.
          codeSplitting: ['parse-worker', 'cli-program'].includes(name),
          chunkFileNames: `${name}-[name].cjs`,
          banner: name === 'cli' ? '#!/usr/bin/env node' : '',
        },
      },
    },
  });
}

function buildPage() {
  return build({
    ...common,
    root: path.join(root, 'renderer'),
    plugins: [react(), onlyWoff2],
    worker: { format: 'es' },
    build: {
      target: 'chrome114',
      license: { fileName: 'licenses.md' },
      outDir: path.join(out, 'renderer'),
      emptyOutDir: false,
      assetsDir: '.',
      assetsInlineLimit: 0,
      cssMinify: true,
      chunkSizeWarningLimit: 2000,
      // Preloading needs a document, which a worker lacks.
      modulePreload: false,
      rolldownOptions: {
        // The worker is an entry of the page, since the licences of a worker that is bundled apart are not gathered.
        input: {
          index: path.join(root, 'renderer', 'index.html'),
          'layout-worker': path.join(root, 'renderer', 'source', 'layout', 'layout-worker.ts'),
        },
        output: { entryFileNames: '[name].js' },
      },
    },
  });
}

process.env.NODE_ENV = 'production';
fs.rmSync(out, { recursive: true, force: true });
await Promise.all([...Object.entries(ENTRIES).map(buildForNode), buildPage()]);
for (const data of ['cmaps', 'standard_fonts', 'wasm']) {
  // The page's policy allows no WebAssembly, so only the image decoders' plain builds are taken.
  const filter = (file) => !/\.wasm$|quickjs/i.test(file);
  fs.cpSync(path.join(root, 'node_modules', 'pdfjs-dist', data), path.join(out, 'pdf'), { recursive: true, filter });
}
for (const [name, source] of Object.entries(OCR_FILES))
  fs.cpSync(path.join(root, 'node_modules', source), path.join(out, 'ocr', name));
fs.chmodSync(path.join(out, 'cli.cjs'), 0o755);
