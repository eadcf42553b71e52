// Finds the browsers that the tests and benchmarks drive.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

/**
 * @param {string} setting The environment variable that can name the program.
 * @param {string[]} names What it may be called on the PATH.
 * @param {string[]} places Where else it may be.
 * @returns {string | undefined}
 */
function find(setting, names, places) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  /** @type {(name: string) => string[]} */
  const onPath = (name) => folders.map((folder) => join(folder, name));
  const named = process.env[setting];
  if (!named) return [...names.flatMap(onPath), ...places].find(existsSync);
  const found = [named, ...onPath(named)].find(existsSync);
  if (!found) throw new Error(`${setting} names ${named}, which does not exist.`);
  return found;
}

const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
  (name) => process.env[name] ?? [],
);

/** @returns {string | undefined} */
export function findChromium() {
  return find(
    'CHROME_PATH',
    ['chromium', 'google-chrome', 'google-chrome-stable', 'chromium-browser', 'chrome'],
    [
      '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      '/Applications/Chromium.app/Contents/MacOS/Chromium',
      ...WINDOWS_FOLDERS.map((folder) => join(folder, 'Google/Chrome/Application/chrome.exe')),
      chromium.executablePath(),
    ],
  );
}

/** @returns {string | undefined} */
export function findFirefox() {
  return find(
    'FIREFOX_PATH',
    ['firefox-esr', 'firefox'],
    [
      '/Applications/Firefox.app/Contents/MacOS/firefox',
      ...WINDOWS_FOLDERS.map((folder) => join(folder, 'Mozilla Firefox/firefox.exe')),
    ],
  );
}
