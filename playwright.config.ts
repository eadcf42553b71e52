import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/browsers.js';

/**
 * `npm test` leaves these to `npm run test:slow`: the specs that start servers or load many pages, and the
 * accessibility check of every theme but the first.
 */
const SLOW = /(hall|hosting|records|replay|routes)\.spec\.ts|(dark|classic|contrast) axe/;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  // The source's own tsconfig files map a package to its types, which Playwright would try to run.
  tsconfig: './tsconfig.base.json',
  projects: [
    { name: 'quick', grepInvert: SLOW },
    { name: 'slow', grep: SLOW },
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
