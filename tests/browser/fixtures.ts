/** What the browser tests share: a server for each worker, the `game` fixture that drives a page, and a few boards. */
import { test as base, expect } from '@playwright/test';
import { serve } from '../server/server-process.js';
import { BEGINNER, EASY_MINES } from '../support/unplayed-game.js';
import { Driver } from './driver.js';

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server.address),
  // Any error in any page fails the test, a breach of the content security policy included.
  game: async ({ page, context }, use) => {
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error()));
    context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new Driver(page));
    expect(errors).toEqual([]);
  },
});

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** A small board on which the top left 1 can be chorded once the mine beside it is flagged. */
export const CORNER = ['.*..', '....', '..*.'];

export { BEGINNER, EASY_MINES };

export async function winQuickly(game, settings) {
  await game.deal(BEGINNER, EASY_MINES, settings);
  await game.click(5, 5);
  await game.click(1, 1);
  await expect(game.face).toHaveAttribute('data-mood', 'won');
}
