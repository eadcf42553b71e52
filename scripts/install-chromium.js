/** Installs Chromium if there is none. As root on Debian it takes the system's package, and otherwise Playwright's. */
import { existsSync } from 'node:fs';
import { findChromium } from './browsers.js';
import { run, runTool } from './run.js';

if (!findChromium() && process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
  console.error('No Chrome or Chromium found. Installing the system’s package…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    run('apt-get', ['update', '-qq'], { env });
    run('apt-get', ['install', '-qq', '-y', '--no-install-recommends', 'chromium', 'fonts-liberation'], {
      env,
    });
  } catch (error) {
    console.error(String(error));
  }
}
if (!findChromium()) {
  console.error('No Chrome or Chromium found (CHROME_PATH can name one). Installing Playwright’s…');
  runTool('@playwright/test/cli.js', ['install', '--no-shell', 'chromium']);
}
