/** Finds the browsers that the tests and benchmarks drive. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/**
 * Returns the program that the environment `variable` names. If that is not set, returns the first of `names` on
 * the PATH, or else the first of `paths` that exists.
 * @param {{ variable: string, names: string[], paths: string[] }} browser
 * @returns {string | undefined}
 */
function findProgram({ variable, names, paths }) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  /** @type {(name: string) => string[]} */
  const onPath = (name) => folders.map((folder) => join(folder, name));
  const named = process.env[variable];
  if (!named) return [...names.flatMap(onPath), ...paths].find(existsSync);
  const found = [named, ...onPath(named)].find(existsSync);
  if (!found) throw new Error(`${variable} names ${named}, which does not exist.`);
  return found;
}

const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
  (name) => process.env[name] ?? [],
);

/** @returns {string | undefined} */
export function findChromium() {
  return findProgram({
    variable: 'CHROME_PATH',
    names: ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'],
    paths: [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...WINDOWS_FOLDERS.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
      chromium.executablePath(),
    ],
  });
}

/**
 * WebKitGTK's driver, and the virtual display that its browser needs.
 * @returns {{ driver: string, display: string } | undefined}
 */
export function findWebKit() {
  const driver = findProgram({ variable: 'WEBKIT_DRIVER_PATH', names: ['WebKitWebDriver'], paths: [] });
  const display = findProgram({ variable: 'XVFB_PATH', names: ['Xvfb'], paths: [] });
  return driver && display ? { driver, display } : undefined;
}

/** @returns {string | undefined} */
export function findFirefox() {
  return findProgram({
    variable: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    paths: [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...WINDOWS_FOLDERS.map((folder) => join(folder, 'Mozilla Firefox/firefox.exe')),
    ],
  });
}
