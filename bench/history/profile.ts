import { chromium } from '@playwright/test';
import { findChromium } from '../../scripts/browsers.js';
import { Driver } from '../../tests/browser/driver.js';

/** Opens Chromium on a profile in this folder. A browser without a profile would keep IndexedDB in memory. */
export async function openProfile(folder: string, baseURL: string): Promise<Driver> {
  const browser = await chromium.launchPersistentContext(folder, {
    executablePath: findChromium(),
    baseURL,
    locale: 'en-GB',
    serviceWorkers: 'block',
  });
  browser.setDefaultTimeout(30 * 60_000);
  return new Driver(await browser.newPage());
}
