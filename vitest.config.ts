import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findChromium } from './scripts/browsers.js';

const IN_BROWSER = 'src/**/*.browser.test.ts';

/** These start many processes, or make large files, pictures or many puzzles. `npm test` leaves them to `npm run test:slow`. */
const SLOW = [
  'src/coach/puzzle/generate.test.ts',
  'src/vision/read-picture.test.ts',
  'tests/library/screenshots.test.ts',
  'tests/project/tuning.test.ts',
  'tests/server/{api,contest-attempts,contest-processes,contest-storage,contests,processes}.test.ts',
  'tests/terminal/{backups,bot-faults,bots,chinese,coach,contest,endgames,limits}.test.ts',
  'tests/terminal/{piped,positions,progress,puzzles,solver-commands}.test.ts',
];

const IN_NODE = {
  setupFiles: ['tests/support/generators/seed.ts'],
  testTimeout: 60_000,
  // Removing a PostgreSQL cluster takes a while on a slow disk.
  hookTimeout: 60_000,
  // The default of one second is too short for a busy machine.
  expect: { poll: { timeout: 30_000 } },
};

export default defineConfig({
  test: {
    // Many tests wait for a child process, so no core need be kept free.
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...IN_NODE,
          name: 'node',
          include: ['{src,tests}/**/*.test.ts'],
          exclude: [IN_BROWSER, ...SLOW],
        },
      },
      { test: { ...IN_NODE, name: 'slow', include: SLOW } },
      {
        optimizeDeps: { include: ['idb', 'valibot'] },
        test: {
          name: 'chromium',
          include: [IN_BROWSER],
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            provider: playwright({ launchOptions: { executablePath: findChromium() } }),
            instances: [{ browser: 'chromium' }],
          },
        },
      },
    ],
  },
});
