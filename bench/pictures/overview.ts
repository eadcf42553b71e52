/** The README's picture in one language: a game, a lesson on a phone, Progress, and a contest's projector. */
import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { squaredDistance } from '../../src/coach/distance.js';
import { LEVELS } from '../../src/engine/board.js';
import { FLAG } from '../../src/engine/cell.js';
import { LEARN_MESSAGES } from '../../src/i18n/catalogues/course.js';
import type { Language } from '../../src/i18n/language.js';
import { finishedGame } from '../../src/play/history/finished-game.js';
import { Playback } from '../../src/replay/playback.js';
import type { DealtRecording } from '../../src/replay/recording.js';
import { analyse } from '../../src/solver/solver.js';
import { Driver } from '../../tests/browser/driver.js';
import { styledGame } from '../../tests/support/generators/styled-games.js';
import { tablesOf } from '../../tests/support/made-up-games.js';
import { showRace } from './race.js';

const BOARD = LEVELS.intermediate;
const MS_PER_CELL = 400;
const FIRST_CELL = 120;
/** The game is shown after this many rounds of playing every proven move. */
const ROUNDS = 4;

/** A made-up player's game, in which each cell of distance between two moves takes a while. */
function slowGame(seed: number): DealtRecording {
  const played = styledGame(BOARD, { flags: true, lucky: true, slipsOneIn: 40 }, seed);
  let [travel, last] = [0, played.start ?? 0];
  const events = played.events.map((event) => {
    const cell = 'cell' in event ? event.cell : last;
    travel += Math.round(MS_PER_CELL * Math.max(0, Math.sqrt(squaredDistance(BOARD, last, cell)) - 1));
    last = cell;
    return { ...event, time: event.time + travel };
  });
  return { ...played, events, date: Date.now() - seed * 3_600_000 };
}

/** The page then deals the same boards and lesson positions on every run. */
async function fixRandomness(page: Page): Promise<void> {
  await page.addInitScript('crypto.getRandomValues = (words) => words.fill(2)');
}

async function showGame(page: Page, address: string): Promise<void> {
  const game = new Driver(page);
  await fixRandomness(page);
  await game.visitWithData({ settings: Object.entries({ board: BOARD, sound: false }) }, address);
  const pointOf = await game.locate(BOARD);
  const click = (cell: number, button: 'left' | 'right'): Promise<void> =>
    page.mouse.click(pointOf(cell).x, pointOf(cell).y, { button, delay: 100 });
  await click(FIRST_CELL, 'left');
  const copy = new Playback(await game.saved()).game;
  copy.open(FIRST_CELL);
  for (let round = 0; round < ROUNDS; round++) {
    const { safe, mines } = analyse(copy.position());
    for (const cell of mines) if (copy.looks[cell] !== FLAG && copy.mark(cell)) await click(cell, 'right');
    for (const cell of safe) if (copy.open(cell).length > 0) await click(cell, 'left');
  }
}

export async function showLesson(page: Page, address: string, language: Language): Promise<void> {
  const game = new Driver(page);
  const { lessons, begin } = LEARN_MESSAGES[language].course;
  await fixRandomness(page);
  await game.visit(`${address}#/learn`);
  await game.button(lessons['1-2'].title).click();
  await game.button(begin).click({ delay: 500 });
}

async function showProgress(page: Page, address: string): Promise<void> {
  const games = Array.from({ length: 60 }, (_, seed) => {
    const recording = slowGame(seed);
    return finishedGame({ recording, playback: new Playback(recording) }, { name: '', listed: true });
  });
  const game = new Driver(page);
  await game.visitWithData(tablesOf(games), address);
  await game.goTo('progress');
  await page.locator('[aria-busy=false]').first().waitFor();
  await page.mouse.wheel(0, 100);
}

export async function captureOverview(browser: Browser, address: string, language: Language): Promise<void> {
  const picture = async (
    width: number,
    height: number,
    show: (page: Page) => Promise<void>,
  ): Promise<string> => {
    const page = await browser.newPage({
      viewport: { width, height },
      locale: language,
      deviceScaleFactor: 1.5,
    });
    await show(page);
    await setTimeout(1000);
    const png = await page.screenshot();
    await page.close();
    return `<img src="data:image/png;base64,${png.toString('base64')}">`;
  };
  const pictures = [
    await picture(640, 720, (page) => showGame(page, address)),
    await picture(340, 680, (page) => showLesson(page, address, language)),
    await picture(620, 332, (page) => showProgress(page, address)),
    await picture(620, 350, (page) => showRace(page, address, { language, players: 14 })),
  ];
  const sheet = await browser.newPage({ viewport: { width: 1632, height: 560 } });
  await sheet.setContent(`<style>
    body { display: grid; grid-template: 194px 350px / 640px 340px 620px; gap: 16px; margin: 0 }
    img { width: 100%; height: 100%; object-fit: cover; object-position: top; border-radius: 16px }
    img:nth-of-type(-n + 2) { grid-row: span 2 }
  </style>${pictures.join('')}`);
  await sheet.screenshot({ path: `docs/overview-${language}.png`, omitBackground: true });
}
