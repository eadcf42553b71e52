import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browsers.js';

/**
 * `npm test` runs the specs of the game itself, with the accessibility check of the first theme. It leaves the rest
 * to `npm run test:slow`.
 */
const QUICK = /\b(coach|keyboard|mouse|touch)\.spec\.ts(?!.*(dark|classic|contrast) axe)/;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // The source's own tsconfig files map a package to its types, which Playwright would try to run.
  tsconfig: './tsconfig.base.json',
  projects: [
    { name: 'quick', grep: QUICK },
    { name: 'slow', grepInvert: QUICK },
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
