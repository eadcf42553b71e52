/** The words that only the web game's picker has, common buttons, and what Demine is. */
import type { Board } from '../../../engine/board.js';

export const menu = {
  back: 'Back',
  shortSize: ({ width, height, mines }: Board): string => `${width}×${height} · ${mines}`,
  anySize: 'Any size',
  fitScreen: 'Fit this screen',
  fitScreenAbout: 'Finger-sized cells, with no need to zoom',
  fieldLimit: (field: string, limit: string): string => `${field}: ${limit}`,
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
