// Fails if Vitest's report holds a skipped test, other than for the one reason outside our control.
import fs from 'node:fs';

const ALLOWED = 'the hub refused the chat model';

const report = JSON.parse(fs.readFileSync(process.argv[2], 'utf8'));
const tests = report.testResults.flatMap((file) => file.assertionResults);
const skipped = tests.filter(({ status }) => status !== 'passed' && status !== 'failed');
for (const { fullName } of skipped.filter((test) => !test.fullName.includes(ALLOWED))) {
  console.error(`Skipped, which is not allowed here: ${fullName}`);
  process.exitCode = 1;
}
console.log(`${report.numPassedTests} passed, ${report.numFailedTests} failed, ${skipped.length} skipped`);
