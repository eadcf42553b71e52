/** The unit of a custom board's mines, common buttons, and what Demine is. */
export const menu = {
  back: 'Back',
  minesAs: 'Mines as',
  asCount: 'Count',
  asPercent: 'Percent',
  copy: 'Copy',
  copied: 'Copied.',
  tryAgain: 'Try again',
  working: 'Working…',

  tagline: 'The whole classic game of Minesweeper.',
  version: (version: string): string => `Version ${version}`,
  privacy:
    'No ads, no account, no tracking. Your games stay on this device, unless you join a shared hall of fame.',
  install: 'Install it from your browser’s menu, and it works offline.',
  licence:
    'Free software under the MIT licence. Built with Preact, Valibot, pure-rand, idb, uPlot, fflate, noble-hashes and Workbox.',
  licences: 'Their licences',
};
