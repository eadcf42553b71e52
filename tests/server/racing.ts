/** Set-up for playing a contest through the play layer: a real server, and devices that share its clock. */
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ContestFeed } from '../../src/play/contest/feed.js';
import { Race } from '../../src/play/contest/race.js';
import { HallAccount } from '../../src/play/hall/account.js';
import { loadPlayer } from '../../src/play/player.js';
import { until } from '../../src/play/signals.js';
import { MemoryStore } from '../../src/play/store/memory-store.js';
import { scratch } from '../terminal/command.js';
import { createTestContest, patientClient, startTestServer } from './test-server.js';

let ids = 0;

/** Every request of the client fails while `network.isDown`. With `losesAnswers`, the server gets it first. */
function unreliableClient(address, network) {
  const client = patientClient(address);
  for (const method of ['contest', 'beginAttempt', 'sendMoves', 'finishAttempt']) {
    const send = client[method].bind(client);
    client[method] = async (...request) => {
      const reply = network.isDown ? null : await send(...request);
      return reply && !network.losesAnswers ? reply : { error: 'unreachable' };
    };
  }
  return client;
}

/** Opens a contest. Time passes only in `pass`, for the server and for every device. */
export async function openContest(changes = {}) {
  const server = await startTestServer(join(scratch(), 'hall.db'), { root: 'src/web' });
  onTestFinished(server.stop);
  const { client, clock } = server;
  const { id, change } = await createTestContest(server, {
    name: 'Cup',
    level: 'intermediate',
    boards: 2,
    ...changes,
  });
  let waits = [];

  function pass(milliseconds) {
    clock.now += milliseconds;
    const due = waits.filter(({ at }) => at <= clock.now);
    waits = waits.filter(({ at }) => at > clock.now);
    for (const { resolve } of due) resolve();
  }

  /** Starts the program on a store. Its monotonic clock stands still, as a locked phone's does, and its date is off. */
  async function start({ store = new MemoryStore(), name = 'Ada', secret, network = {} } = {}) {
    const platform = {
      now: () => 0,
      date: () => clock.now - 5_000_000,
      wait: (milliseconds) => new Promise((resolve) => waits.push({ at: clock.now + milliseconds, resolve })),
      entropy: () => `entropy-of-this-test-${ids++}`,
      searchLayout: () => expect.unreachable('A contest dealt a board locally.'),
    };
    const player = await loadPlayer(store, platform);
    const account = new HallAccount(player, unreliableClient(server.address, network));
    if (!account.name) await (secret ? account.signIn(secret) : account.join(name));
    const feed = new ContestFeed(id, account, platform);
    await feed.enter();
    const race = new Race(player, account, feed, feed.contest);
    await until(() => race.stage !== 'fetching');
    const covered = (mine) => {
      const { recording, game } = race.session;
      return [...game.looks.keys()].filter(
        (cell) => recording.layout[cell] === mine && game.looks[cell] === 9,
      );
    };
    const open = (cell) => race.input({ kind: 'open', cell });
    return {
      ...player,
      player,
      store,
      account,
      feed,
      race,
      network,
      open,
      begin() {
        open(race.session.safeStart);
        return until(() => race.stage !== 'fetching');
      },
      hitMine: () => open(covered(1)[0]),
      openSafeCell: () => open(covered(0)[0]),
      win() {
        while (covered(0).length > 0) open(covered(0)[0]);
      },
      /** Ends the program without warning. */
      async crash() {
        await player.settled();
        network.isDown = true;
      },
    };
  }

  const lineOf = async (name = 'Ada') =>
    (await client.contest(id)).value.standings.find((line) => line.name === name);
  return {
    server,
    id,
    pass,
    start,
    lineOf,
    change,
    /** Lets time pass in steps until the condition holds. */
    passUntil: (condition) =>
      expect.poll(async () => (await condition()) || pass(100), { interval: 1 }).toBe(true),
  };
}
