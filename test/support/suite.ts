import { describe } from 'vitest';

/** A suite that needs an outside program. With a reason why that cannot be had, it is skipped and says so. */
export function suiteUnless(reason, name, tests) {
  if (reason) process.stderr.write(`Skipping "${name}": ${reason}.\n`);
  describe.skipIf(reason)(`${name}${reason ? ` (${reason})` : ''}`, () => {
    tests();
  });
}
