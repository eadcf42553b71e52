/** The README's picture in one language: a game, a lesson on a phone, Progress, and a contest's projector. */
import { setTimeout } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import { squaredDistance } from '../../src/coach/distance.js';
import { LEVELS } from '../../src/engine/board.js';
import { minesOf } from '../../src/engine/layout.js';
import { LEARN_MESSAGES } from '../../src/i18n/catalogues/course.js';
import type { Language } from '../../src/i18n/language.js';
import { finishedGame } from '../../src/play/history/finished-game.js';
import { Playback } from '../../src/replay/playback.js';
import type { DealtRecording } from '../../src/replay/recording.js';
import { Driver } from '../../tests/browser/driver.js';
import { styledGame } from '../../tests/support/generators/styled-games.js';
import { tablesOf } from '../../tests/support/made-up-games.js';
import { showRace } from './race.js';

const BOARD = LEVELS.intermediate;
const MS_PER_CELL = 400;

/** A made-up player's game, in which each cell of distance between two moves takes a while. */
function slowGame(seed: number, slipsOneIn?: number): DealtRecording {
  const played = styledGame(BOARD, { flags: true, lucky: true, slipsOneIn }, seed);
  let [travel, last] = [0, played.start ?? 0];
  const events = played.events.map((event) => {
    const cell = 'cell' in event ? event.cell : last;
    travel += Math.round(MS_PER_CELL * Math.max(0, Math.sqrt(squaredDistance(BOARD, last, cell)) - 1));
    last = cell;
    return { ...event, time: event.time + travel };
  });
  return { ...played, events, date: Date.now() - seed * 3_600_000 };
}

async function showGame(page: Page, address: string): Promise<void> {
  const game = new Driver(page);
  const { layout, events } = slowGame(3);
  await game.deal(BOARD, minesOf(layout), { sound: false }, address);
  const pointOf = await game.locate(BOARD);
  for (const event of events.slice(0, events.length / 2)) {
    const { x, y } = pointOf('cell' in event ? event.cell : 0);
    await page.mouse.click(x, y, { button: event.kind === 'mark' ? 'right' : 'left', delay: 200 });
  }
}

export async function showLesson(page: Page, address: string, language: Language): Promise<void> {
  const game = new Driver(page);
  const { lessons, begin } = LEARN_MESSAGES[language].course;
  // The lesson's positions come from this seed.
  await page.addInitScript('crypto.getRandomValues = (words) => words.fill(2)');
  await game.visit(`${address}#/learn`);
  await game.button(lessons['1-2'].title).click();
  await game.button(begin).click({ delay: 500 });
}

async function showProgress(page: Page, address: string): Promise<void> {
  const games = Array.from({ length: 60 }, (_, seed) => {
    const recording = slowGame(seed, 40);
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
    await picture(640, 760, (page) => showGame(page, address)),
    await picture(340, 680, (page) => showLesson(page, address, language)),
    await picture(620, 332, (page) => showProgress(page, address)),
    await picture(620, 272, (page) => showRace(page, address, { language, players: 6 })),
  ];
  const sheet = await browser.newPage({ viewport: { width: 1632, height: 560 } });
  await sheet.setContent(`<style>
    body { display: grid; grid-template: 272px 272px / 640px 340px 620px; gap: 16px; margin: 0 }
    img { width: 100%; height: 100%; object-fit: cover; object-position: top; border-radius: 16px }
    img:nth-of-type(-n + 2) { grid-row: span 2 }
  </style>${pictures.join('')}`);
  await sheet.screenshot({ path: `docs/overview-${language}.png`, omitBackground: true });
}
