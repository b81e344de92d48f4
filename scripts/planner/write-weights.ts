// Lists the language files, fits the planner to their examples, and writes the weights.
// Usage: npm run fit [-- --check], which also prints how well examples that were left out are classified.
import fs from 'node:fs';
import path from 'node:path';

const engine = path.join(import.meta.dirname, '../../electron/engine');
const languages = path.join(engine, 'text/languages');

// English comes first, since it wins a tie.
const others = fs.readdirSync(languages).flatMap((name) => /^(?!en\.)(\w+)\.json$/.exec(name)?.[1] ?? []);
const codes = ['en', ...others.sort()];
const index = [
  '// Written by `npm run fit`.',
  "import type { LanguageFile } from '../language-file';",
  ...codes.map((code) => `import ${code} from './${code}.json';`),
  '',
  `export const LANGUAGE_FILES: Record<string, LanguageFile> = { ${codes.join(', ')} };`,
];
fs.writeFileSync(path.join(languages, 'all.ts'), `${index.join('\n')}\n`);

// Only now does it see a language that was just added.
const { crossValidate, fit, trainingSets } = await import('./fit');
const sets = Object.entries(trainingSets());
const fitted = Object.fromEntries(sets.map(([name, { kinds, examples }]) => [name, fit(kinds, examples)]));
fs.writeFileSync(path.join(engine, 'plan/intent/weights.json'), `${JSON.stringify(fitted, null, 1)}\n`);

for (const [name, { kinds, examples }] of process.argv.includes('--check') ? sets : []) {
  const wrong = crossValidate(kinds, examples);
  for (const { text, kind, taken } of wrong) console.error(`${kind}, taken for ${taken}: ${text}`);
  for (const [language, all] of Map.groupBy(examples, (example) => example.language)) {
    const right = all.length - wrong.filter((example) => example.language === language).length;
    console.log(`${name}, ${language}: ${right} of ${all.length}`);
  }
}
