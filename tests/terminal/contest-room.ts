/** A contest on a real server, for the built command to join. The server's clock moves only when the test moves it. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { Playback } from '../../src/replay/playback.js';
import { startTestServer } from '../server/test-server.js';
import { clicksToWin } from '../support/clicks-to-win.js';
import { scratch, stored } from './command.js';

export const MINUTE = 60_000;

/** The network between the players and a server. While it is `down` it drops connections, and while `silent` it holds them. */
async function networkTo(port) {
  const sockets = new Set();
  let state = 'up';
  const track = (socket) => {
    sockets.add(socket);
    return socket.on('error', () => {}).on('close', () => sockets.delete(socket));
  };
  const relay = createServer((socket) => {
    track(socket);
    if (state === 'down') socket.destroy();
    else if (state === 'up') socket.pipe(track(connect(port, '127.0.0.1'))).pipe(socket);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  const set = (next) => {
    state = next;
    for (const socket of sockets) socket.destroy();
  };
  onTestFinished(() => {
    relay.close();
    set('down');
  });
  return { address: `http://127.0.0.1:${relay.address().port}/`, set };
}

/** By default the contest is open, and has two Beginner boards on which a mine costs ten seconds. */
export async function openContest({ opensIn = 0, ...rules } = {}) {
  const server = await startTestServer(join(scratch(), 'hall.db'));
  onTestFinished(server.stop);
  const { client, clock } = server;
  const network = await networkTo(server.port);
  const newPlayer = async (name) => {
    const secret = crypto.randomUUID().replaceAll('-', '');
    expect((await client.join(secret, name)).error).toBeUndefined();
    return secret;
  };
  const organiser = await newPlayer('Organiser');
  const opens = clock.now + opensIn;
  const contest = { name: 'Friday cup', level: 'beginner', boards: 2, penalty: 10_000, ...rules };
  const { id } = (await client.createContest(organiser, { ...contest, opens, closes: opens + 30 * MINUTE }))
    .value;
  const standings = async () => (await client.contest(id)).value.standings;
  const change = async (body) =>
    expect((await client.changeContest(organiser, id, body)).error).toBeUndefined();
  return {
    id,
    server,
    network,
    link: `${network.address}#/compete/${id}`,
    standings,
    change,
    lineOf: async (name) => (await standings()).find((line) => line.name === name),
    passTime: (milliseconds) => (clock.now += milliseconds),
    /** Enters a player who plays on no device of the test's. Resolves to their key. */
    async enter(name) {
      const secret = await newPlayer(name);
      expect((await client.enterContest(secret, id)).error).toBeUndefined();
      return secret;
    },
    async close() {
      await change({ action: 'end' });
      clock.now += MINUTE;
    },
  };
}

/** Waits until a data folder has a running attempt. Returns the cells that win it, its mines, and where it began. */
export async function attemptIn(home) {
  const find = async () => (await stored(home)).running.find(({ contest }) => contest);
  await expect.poll(find).toBeDefined();
  const recording = await find();
  const { board, layout, start } = recording;
  const { game } = new Playback(recording);
  const safe = clicksToWin(board, layout, start).filter((cell) => !game.obstacle('open', cell));
  return { start, safe, mines: [...layout.keys()].filter((cell) => layout[cell]) };
}
