/** A room for the tests of contests: a server on plain HTTP under a name that is not loopback, and a device for each person. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import { findChromium } from '../../scripts/browsers.js';
import { Playback } from '../../src/replay/playback.js';
import { createTestContest, startTestServer } from '../server/test-server.js';
import { Driver, recordingIn } from './driver.js';
import { PHONE } from './fixtures.js';

export class Device extends Driver {
  get message() {
    return this.page.locator('.race-message');
  }

  async join(link, name) {
    await this.page.goto(link);
    await this.page.getByRole('textbox', { name: 'Your name' }).fill(name);
    await this.button('Join').click();
  }

  /** Opens the marked cell, and waits for the board. */
  async begin() {
    const box = await this.page.getByRole('gridcell', { name: /safe start/ }).boundingBox();
    await this.page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    await this.button('Give up').waitFor();
    return this.attempt();
  }

  /** The running attempt as the device has saved it, with its covered safe cells and its mines. */
  async attempt() {
    const isOfContest = ([, entry]) => entry.contest;
    await expect.poll(async () => (await this.table('journals')).some(isOfContest)).toBe(true);
    const rows = await this.table('journals');
    const recording = recordingIn(rows, rows.find(isOfContest)[1].id);
    const { looks } = new Playback(recording).game;
    const covered = [...looks.keys()].filter((cell) => looks[cell] > 8);
    const [safe, mines] = [0, 1].map((mine) => covered.filter((cell) => recording.layout[cell] === mine));
    return { ...recording, safe, mines };
  }

  /** The rows of the standings, as their cells' texts. */
  standings() {
    return this.page
      .locator('.standings tbody tr')
      .evaluateAll((rows) => rows.map((row) => [...row.cells].slice(0, 5).map((cell) => cell.textContent)));
  }
}

export const test = base.extend({
  launchOptions: {
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP demine.test 127.0.0.1'],
  },
  room: async ({ browser }, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'demine-room-'));
    const server = await startTestServer(join(folder, 'hall.db'));
    // The server's clock runs, and is an hour ahead of the devices'.
    let ahead = 3_600_000;
    Object.defineProperty(server.clock, 'now', { get: () => Date.now() + ahead });
    const address = `http://demine.test:${server.port}/`;
    const [contexts, errors] = [[], []];

    await use({
      server,
      address,
      skip: (milliseconds) => (ahead += milliseconds),
      async device(options = PHONE) {
        const context = await browser.newContext({ locale: 'en-GB', ...options });
        contexts.push(context);
        context.on('weberror', (error) => errors.push(error.error()));
        context.on(
          'console',
          (message) => /Content Security/.test(message.text()) && errors.push(message.text()),
        );
        return new Device(await context.newPage());
      },
      /** Makes a contest that is open, by the API. */
      async contest(changes = {}) {
        const { client } = server;
        const { id, change } = await createTestContest(server, {
          name: 'Friday',
          level: 'beginner',
          boards: 1,
          ...changes,
        });
        return {
          id,
          link: `${address}#/compete/${id}`,
          change,
          read: async () => (await client.contest(id)).value,
        };
      },
    });

    await Promise.all(contexts.map((context) => context.close()));
    await server.stop();
    rmSync(folder, { recursive: true });
    expect(errors).toEqual([]);
  },
});
