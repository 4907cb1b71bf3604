import { defineConfig } from 'vitest/config';

/** What a system cannot run. A single test says so itself, with `runIf` or `skipIf`. */
const LEFT_OUT = {
  darwin: [
    // They fill a disk and watch processes by Linux's means.
    'test/e2e/robustness/**',
  ],
  win32: [
    // They send signals or watch process groups, and Windows has neither.
    'test/e2e/robustness/**',
    'test/e2e/cli/show-trace.test.js',
    'test/e2e/github/{action,shards}.test.js',
    'test/e2e/record/**',
    'test/e2e/results/checkout.test.js',
    // Their commands are written for sh, or start npm without a shell.
    'test/e2e/report/rerun.test.js',
    'test/e2e/setup/{doctor,install}.test.js',
  ],
};

export default defineConfig({
  test: {
    // These catch a hang. No test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Twice the cores of a small runner, since some tests mostly wait.
    maxWorkers: 4,
    maxConcurrency: 2,
    isolate: false,
    // A test's name shows its values whole.
    chaiConfig: { truncateThreshold: 200 },
    projects: [
      {
        // Calls src/ directly, with no build, browser or database.
        extends: true,
        test: { name: 'unit', include: ['test/unit/**/*.test.js'] },
      },
      {
        // Runs the built product.
        extends: true,
        test: {
          name: 'e2e',
          include: ['test/e2e/**/*.test.js'],
          exclude: ['**/node_modules/**', ...(LEFT_OUT[process.platform] ?? [])],
          globalSetup: 'test/support/build.js',
        },
      },
    ],
  },
});
