import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { findChromium } from './scripts/browsers.js';

const IN_BROWSER = 'src/**/*.browser.test.ts';

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'node',
          include: ['{src,tests}/**/*.test.ts'],
          exclude: [IN_BROWSER],
          setupFiles: ['tests/seed.ts'],
          testTimeout: 60_000,
          // Removing a PostgreSQL cluster takes a while on a slow disk.
          hookTimeout: 60_000,
        },
      },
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
