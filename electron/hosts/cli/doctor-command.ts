import { startEngine } from './start-engine';
import { oneLine, print, printJson } from './terminal';

export async function doctorCommand(path: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const engine = startEngine('command');
  const findings = await engine.call('diagnose', { path }).finally(engine.close);
  if (findings.some(({ status }) => status === 'failed')) process.exitCode = 1;
  if (json) return printJson({ findings });
  for (const { subject, status, detail, fix } of findings) {
    print(`${status.padEnd(9)}${oneLine(`${subject}: ${detail}`)}`);
    if (fix) print(`${' '.repeat(9)}${oneLine(fix)}`);
  }
}
