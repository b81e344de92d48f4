import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: [`test/${process.env.SUITES ?? '{unit,integration,e2e}'}/*.test.{ts,tsx}`],
    globalSetup: 'test/support/fetch-models.ts',
    // These only end a test that hangs. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
});
