import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // The packages suite needs a finished build, so it runs only when named.
    include: [`test/${process.env.SUITES ?? '**'}/*.test.{ts,tsx}`],
    exclude: process.env.SUITES ? [] : ['test/packages/**', 'test/bench/**'],
    globalSetup: 'test/support/fetch-models.ts',
    // These only end a test that hangs. No test measures speed.
    testTimeout: 180_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
});
