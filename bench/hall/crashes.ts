/** Kills the server or restarts PostgreSQL under load, and checks that no acknowledged game is lost. */
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import type { StoredRecording } from '../../src/formats/native/recording.js';
import type { Acceptance, Deal, NewGameRequest } from '../../src/protocol/schemas.js';
import type { Postgres } from '../../tests/server/postgres.js';
import { serve } from '../../tests/server/server-process.js';
import { winning } from '../../tests/server/winning.js';
import { report } from '../report.js';
import { call, joinPlayers } from './caller.js';

const PLAYERS = 600;
const AT_ONCE = 16;

/** A win is sent as soon as it is dealt, so its time can be at most the 3 s tolerance. Only Beginner is that quick. */
const BEGINNER: NewGameRequest = { level: 'beginner', mode: 'classic', start: 40 };

interface Acknowledged {
  readonly player: number;
  readonly id: string;
  readonly recording: StoredRecording;
  readonly answer: Acceptance;
}

/**
 * Plays as fast as the servers answer while `disturb` runs, and then looks for every game that was
 * acknowledged. `disturb` is given a way to wait for a number of further acknowledgements.
 */
async function playThrough(
  addresses: () => string[],
  disturb: (acknowledgements: (count: number) => Promise<void>) => Promise<void>,
): Promise<void> {
  await joinPlayers(addresses()[0], PLAYERS);
  const acknowledged: Acknowledged[] = [];
  let [playing, turn, interrupted] = [true, 0, 0];
  const anyServer = (): string => addresses()[Math.floor(Math.random() * addresses().length)];
  const play = async (): Promise<void> => {
    const player = turn++ % PLAYERS;
    const { status, answer: deal } = await call<Deal>(
      anyServer(),
      player,
      'POST',
      'games',
      JSON.stringify(BEGINNER),
    );
    if (status !== 200) return sleep(20);
    const recording = winning(BEGINNER, deal, 3000 - (turn % 499), 1000);
    const sent = await call<Acceptance>(
      anyServer(),
      player,
      'PUT',
      `games/${deal.id}`,
      JSON.stringify(recording),
    );
    if (sent.status === 200) acknowledged.push({ player, id: deal.id, recording, answer: sent.answer });
    else if (sent.status !== 422) interrupted++;
  };
  const players = Array.from({ length: AT_ONCE }, async () => {
    while (playing) await play();
  });
  try {
    await disturb(async (count) => {
      const [goal, deadline] = [acknowledged.length + count, performance.now() + 30_000];
      while (acknowledged.length < goal) {
        if (performance.now() > deadline) throw new Error('The servers did not recover.');
        await sleep(5);
      }
    });
  } finally {
    playing = false;
    await Promise.all(players);
  }

  let lost = 0;
  for (const { player, id, recording, answer } of acknowledged) {
    const replay = await call<{ recording?: StoredRecording }>(anyServer(), player, 'GET', `games/${id}`);
    const resent = await call(anyServer(), player, 'PUT', `games/${id}`, JSON.stringify(recording));
    if (replay.answer?.recording?.events !== recording.events || !isDeepStrictEqual(resent.answer, answer))
      lost++;
  }
  report('  games acknowledged', acknowledged.length, '');
  report('  games cut off before an answer', interrupted, '');
  report('  acknowledged games lost', lost, '', 1);
}

export async function benchKills(database: string): Promise<void> {
  console.log('  Twenty kill -9s of the server under load');
  const start = (): ReturnType<typeof serve> => serve(['--database', database, '--trust-proxy']);
  let server = await start();
  await playThrough(
    () => [server.address],
    async (acknowledgements) => {
      for (let kill = 0; kill < 20; kill++) {
        await acknowledgements(100);
        await server.stop('SIGKILL');
        server = await start();
      }
    },
  ).finally(() => server.stop());
}

export async function benchRestart(postgres: Postgres): Promise<void> {
  console.log('  An orderly restart and a crash of PostgreSQL, under two servers and load');
  const flags = ['--database', await postgres.createDatabase(), '--trust-proxy'];
  const servers = await Promise.all([serve(flags), serve(flags)]);
  await playThrough(
    () => servers.map(({ address }) => address),
    async (acknowledgements) => {
      for (const signal of ['SIGINT', 'SIGQUIT'] as const) {
        await acknowledgements(500);
        await postgres.stop(signal);
        await postgres.start();
      }
      await acknowledgements(500);
    },
  ).finally(() => Promise.all(servers.map(({ stop }) => stop())));
}
