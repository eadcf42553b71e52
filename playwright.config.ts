import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browsers.js';

/** These start servers or browsers of their own. `npm test` leaves them to `npm run test:slow`. */
const SLOW = /(hall|hosting)\.spec\.ts$/;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // The source's own tsconfig files map a package to its types, which Playwright would try to run.
  tsconfig: './tsconfig.base.json',
  projects: [
    { name: 'quick', testIgnore: SLOW },
    { name: 'slow', testMatch: SLOW },
  ],
  outputDir: 'build/test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    launchOptions: { executablePath: findChromium() },
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    serviceWorkers: 'block',
  },
});
