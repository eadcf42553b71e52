/** Contests on two real server processes that share a database: requests that race, and kills. */
import { describe, expect, test } from 'vitest';
import { accepted, contestOn, ORGANISER, recordingOf, rowCounts, winningCells } from './contest-setup.js';
import { DATABASES, host, secretOf, spawned } from './hosted.js';

const ANN = secretOf('Ann');

/** The servers' clock is real here, so a game must fit within the three seconds that a time may be off. */
const quickly = (deal, moves) => recordingOf('beginner', deal, moves, 100);

async function joinMany(client, count, prefix = 'Player') {
  const names = Array.from({ length: count }, (_, at) => `${prefix} ${at}`);
  await Promise.all(names.map((name) => accepted(client.join(secretOf(name), name))));
  return names.map(secretOf);
}

describe.each(DATABASES)('on %s', (_, createDatabase) => {
  async function twoServers() {
    const database = await createDatabase();
    const servers = await Promise.all([spawned(database), spawned(database)]);
    return { database, servers, clients: servers.map(({ client }) => client) };
  }

  test('a player who asks both servers at once gets one attempt and one result', async () => {
    const { clients } = await twoServers();
    const { id, view } = await contestOn({ client: clients[0] }, { penalty: undefined });
    const players = await joinMany(clients[0], 40);
    const race = async (secret) => {
      const deals = await Promise.all(
        [...clients, ...clients].map((to) => accepted(to.beginAttempt(secret, id, 1))),
      );
      const [deal] = deals;
      for (const other of deals) expect(other).toEqual({ ...deal, elapsed: other.elapsed });
      const [first, second] = await Promise.all([
        accepted(clients[0].finishAttempt(secret, deal.id, quickly(deal, [deal.start]))),
        accepted(clients[1].finishAttempt(secret, deal.id, quickly(deal, [deal.start, deal.mines[0]]))),
      ]);
      expect(second).toEqual(first);
      expect((await accepted(clients[1].contest(id, secret))).me.games).toEqual([first, null]);
    };
    // One player at a time, so that both servers are idle and take the requests at the same moment.
    for (const secret of players) await race(secret);
    expect((await view()).players).toBe(40);
  });

  test('of 270 players who enter through both servers at once, 250 get in, and one more for each who is removed', async () => {
    const { clients } = await twoServers();
    const { id, view, change } = await contestOn({ client: clients[0] });
    const players = await joinMany(clients[1], 270);
    const replies = await Promise.all(players.map((secret, at) => clients[at % 2].enterContest(secret, id)));
    expect(replies.filter(({ error }) => error)).toEqual(Array(20).fill({ error: 'full' }));
    const waiting = players.filter((_, at) => replies[at].error);
    for (const { player } of (await view(undefined, 10)).standings) {
      await change('remove', { player });
      const tries = await Promise.all(clients.map((client) => client.enterContest(waiting.pop(), id)));
      expect(tries.map(({ error }) => error).sort()).toEqual(['full', undefined]);
    }
    expect((await view()).players).toBe(250);
  });

  test('names and contests that are deleted in mid-race cause no deadlock, and leave no row behind', async () => {
    const { database, clients } = await twoServers();
    const { hall } = await host(database);
    for (let round = 0; round < 5; round++) {
      const contests = [await contestOn({ client: clients[0] }), await contestOn({ client: clients[0] })];
      const players = await joinMany(clients[0], 20, `Round ${round}`);
      const errors = [];
      const ask = async (request) => {
        const { value, error } = await request;
        errors.push(error);
        return value;
      };
      const race = async (secret, at, { id }, side) => {
        const client = clients[(at + side) % 2];
        for (const board of [1, 2]) {
          const deal = await ask(client.beginAttempt(secret, id, board));
          const deletions = [
            at % 2 === 0 && board === 1 && side === 0 && ask(clients[1].leave(secret)),
            at === 1 && board === 2 && side === 0 && ask(clients[round % 2].deleteContest(ORGANISER, id)),
          ];
          const report = deal && ask(client.sendMoves(secret, deal.id, quickly(deal, [deal.start])));
          await Promise.all([report, ...deletions]);
        }
      };
      await Promise.all(
        players.flatMap((secret, at) => contests.map((contest, side) => race(secret, at, contest, side))),
      );
      expect(
        errors.filter((error) => ![undefined, 'unknown-secret', 'no-contest', 'not-found'].includes(error)),
      ).toEqual([]);
      const rounds = round + 1;
      expect(await rowCounts(hall)).toEqual({
        contests: rounds,
        entries: 10 * rounds,
        attempts: 20 * rounds,
      });
    }
  });

  test('what was acknowledged outlives a kill, and the attempt goes on', async () => {
    const { database, servers, clients } = await twoServers();
    const { id, enter, change } = await contestOn({ client: clients[0] });
    await enter('Ann');
    const [ended, running] = await Promise.all(
      [1, 2].map((board) => accepted(clients[board - 1].beginAttempt(ANN, id, board))),
    );
    const moves = [running.start, running.mines[0], ...winningCells('beginner', running).slice(1)];
    const scores = await Promise.all([
      accepted(clients[1].finishAttempt(ANN, ended.id, quickly(ended, [ended.start]))),
      accepted(clients[0].sendMoves(ANN, running.id, quickly(running, moves.slice(0, 2)))),
    ]);
    await change('lock');
    await Promise.all(servers.map(({ stop }) => stop('SIGKILL')));

    const { client } = await spawned(database);
    expect(await accepted(client.contest(id, ANN))).toMatchObject({ locked: true, me: { games: scores } });
    expect(await accepted(client.beginAttempt(ANN, id, 2))).toMatchObject({
      ...running,
      elapsed: expect.toSatisfy((elapsed) => elapsed > 0),
      recording: { events: `0 open ${moves[0]};100 open ${moves[1]};` },
    });
    const result = await accepted(client.finishAttempt(ANN, running.id, quickly(running, moves)));
    expect(result).toMatchObject({ result: 'won', hits: 1 });
  });
});
