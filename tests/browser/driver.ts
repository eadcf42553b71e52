/**
 * A page object for the built web game, which the browser tests and the benchmarks share. It sends real input, and
 * reads only the page and its IndexedDB.
 */
import type { CDPSession, Locator, Page } from '@playwright/test';
import type { Board } from '../../src/engine/board.js';
import { parseJournal } from '../../src/play/game/saving/journal.js';
import type { DealtRecording, Recording } from '../../src/replay/recording.js';
import { poll } from '../support/poll.js';
import { unplayedGame } from '../support/unplayed-game.js';

export interface Point {
  x: number;
  y: number;
}

/** The entries of an IndexedDB table. */
type Rows = [key: string | [string, number], value: unknown][];

/** Runs in the page. */
export async function readTable(table: string): Promise<Rows> {
  const done = <Result>(request: IDBRequest<Result>): Promise<Result> =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const database = await done(indexedDB.open('demine'));
  const store = database.transaction(table).objectStore(table);
  const [keys, values] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  database.close();
  return keys.map((key, at) => [key as Rows[0][0], values[at]]);
}

/** Runs in the page. */
function writeTables(tables: Record<string, Rows>): Promise<unknown> {
  return new Promise((resolve) => {
    const opening = indexedDB.open('demine');
    opening.onsuccess = () => {
      const writing = opening.result.transaction(Object.keys(tables), 'readwrite');
      for (const [table, rows] of Object.entries(tables)) {
        for (const [key, value] of rows) writing.objectStore(table).put(value, key);
      }
      writing.oncomplete = () => resolve(opening.result.close());
    };
  });
}

/** Reads a recording from the rows of the `journals` table. `id` picks the game if the table has several. */
export function recordingIn(rows: Rows, id?: string | null): Recording | null {
  const entries = rows.filter(([key]) => !id || String(key).includes(id)).map(([, entry]) => entry);
  return entries.length > 0 ? parseJournal({ key: '', entries }) : null;
}

export class Driver {
  readonly page: Page;
  #devtools: CDPSession | undefined;

  constructor(page: Page) {
    this.page = page;
  }

  get face(): Locator {
    return this.page.locator('.face');
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** Rows and columns count from 1, as they are shown. */
  cell(row: number, column: number): Locator {
    return this.page.locator(`[aria-rowindex="${row}"] > [aria-colindex="${column}"]`);
  }

  async visit(address = './'): Promise<void> {
    await this.page.goto(address);
    await this.page.locator('[role=gridcell], .scrolling-screen').first().waitFor();
  }

  /** Writes rows into the page's database, and opens the game on them as a new tab would. */
  async visitWithData(tables: Record<string, Rows>, address = './'): Promise<void> {
    if (this.page.url() === 'about:blank') await this.visit(address);
    await this.page.evaluate(writeTables, tables);
    await this.page.evaluate(() => sessionStorage.clear());
    await this.visit(address);
  }

  /** Opens a game that has these mines and has not begun. */
  async deal(board: Board, mines: number[], settings: object = {}, address = './'): Promise<void> {
    const recording = unplayedGame(board, mines);
    const journals: Rows = [[[`test/${recording.id}`, 0], recording]];
    await this.visitWithData({ journals, settings: Object.entries({ board, ...settings }) }, address);
  }

  /** Like `deal`, for a layout that is drawn as rows of `*` and `.`. */
  async dealRows(rows: string[], settings: object = {}): Promise<void> {
    const mines = [...rows.join('')].flatMap((sign, cell) => (sign === '*' ? [cell] : []));
    await this.deal({ width: rows[0].length, height: rows.length, mines: mines.length }, mines, settings);
  }

  async table(name: string): Promise<Rows> {
    return this.page.evaluate(readTable, name);
  }

  /** Waits until this tab's game has been dealt and saved, and returns its recording. */
  async saved(): Promise<DealtRecording> {
    const id = await this.page.evaluate(() => sessionStorage.getItem(`demine game ${location.pathname}`));
    const read = async (): Promise<DealtRecording | undefined> => {
      const recording = recordingIn(await this.table('journals'), id);
      return recording?.layout ? { ...recording, layout: recording.layout } : undefined;
    };
    return poll(read, () => 'No dealt game was saved.');
  }

  async centreOf(row: number, column: number): Promise<Point> {
    const box = await this.#boxOf(row, column);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Returns a function from a cell of the layout to its point on the screen. The whole board must be in view. */
  async locate({ width, height }: Board): Promise<(cell: number) => Point> {
    const grid = this.page.locator('[role=grid]');
    const box = await grid.boundingBox();
    if (!box) throw new Error('There is no board.');
    const columns = Number(await grid.getAttribute('aria-colcount'));
    const size = box.width / columns;
    return (cell) => {
      const [column, row] = [cell % width, Math.floor(cell / width)];
      // A wide board is turned on its side on a narrow screen.
      const [across, down] = columns === width ? [column, row] : [height - 1 - row, column];
      return { x: box.x + (across + 0.5) * size, y: box.y + (down + 0.5) * size };
    };
  }

  async hover(row: number, column: number): Promise<void> {
    const { x, y } = await this.centreOf(row, column);
    await this.page.mouse.move(x, y);
  }

  /** Clicks a cell, and waits for the deal if that was the first click. */
  async click(row: number, column: number, button: 'left' | 'right' | 'middle' = 'left'): Promise<void> {
    const { x, y } = await this.centreOf(row, column);
    await this.page.mouse.click(x, y, { button });
    await this.page.locator('.grid[aria-busy]').waitFor({ state: 'detached' });
  }

  /** Opens these cells of the layout with the mouse, one straight after another. */
  async clickCells(board: Board, cells: number[]): Promise<void> {
    const pointOf = await this.locate(board);
    for (const { x, y } of cells.map(pointOf)) await this.page.mouse.click(x, y);
  }

  /** Sets the fingers that are on the screen. */
  async touch(type: 'touchStart' | 'touchMove' | 'touchEnd', ...fingers: Point[]): Promise<void> {
    this.#devtools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = fingers.map((point, id) => ({ ...point, id }));
    await this.#devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  async openPicker(): Promise<void> {
    await this.page.locator('.level-button').click();
    await this.page.getByRole('dialog').waitFor();
  }

  async openMenu(): Promise<void> {
    await this.page.locator('.tools > button:last-of-type, .menu-button').click();
    await this.page.getByRole('dialog').waitFor();
  }

  /** Follows a link of the navigation, which a narrow window has in its menu. */
  async goTo(screen: 'play' | 'learn' | 'progress' | 'analyse' | 'compete' | 'settings'): Promise<void> {
    if (await this.page.locator('.toolbar > .navigation').isHidden()) await this.openMenu();
    await this.page.locator(`.navigation a[href="#/${screen === 'play' ? '' : screen}"]:visible`).click();
    await this.page.locator(`main[data-screen="${screen === 'analyse' ? 'analysis' : screen}"]`).waitFor();
  }

  /** The board as a screen reader hears it, with one sign for each cell. */
  picture(): Promise<string[]> {
    return this.page.evaluate(() => {
      const signs: Record<string, string> = {
        covered: '#',
        flagged: 'F',
        'question mark': '?',
        'exploded mine': '!',
        mine: '*',
        'wrong flag': 'X',
        empty: '0',
        'safe start': 'S',
      };
      const signOf = (cell: Element): string => {
        const state = cell.ariaLabel?.split(', ').at(-1) ?? '';
        return signs[state] ?? state[0];
      };
      return [...document.querySelectorAll('[role=row]')].map((row) =>
        [...row.children].map(signOf).join(''),
      );
    });
  }

  /** The colour drawn near a cell's corner, clear of its number. */
  async colourOf(row: number, column: number): Promise<string> {
    const box = await this.#boxOf(row, column);
    return this.page.evaluate(async ({ x, y, width }) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector('.surface canvas') as HTMLCanvasElement;
      const { left, top } = canvas.getBoundingClientRect();
      const [across, down] = [x - left + width * 0.15, y - top + width * 0.3].map(
        (at) => at * devicePixelRatio,
      );
      const [red, green, blue] = canvas.getContext('2d')?.getImageData(across, down, 1, 1).data ?? [];
      return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, '0')}`;
    }, box);
  }

  async #boxOf(row: number, column: number): Promise<Point & { width: number; height: number }> {
    const box = await this.cell(row, column).boundingBox();
    if (!box) throw new Error(`Row ${row}, column ${column} is not in the page.`);
    return box;
  }
}
