/** Times the start of a contest, when every player asks for the first board while every screen polls the lobby. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { CreateDatabase } from '../hall/databases.js';
import { reportFailures, reportTimes } from './figures.js';
import { PLAYERS, Room } from './room.js';

/** Each round has new servers, since a real start is the first time that they run this code. */
const ROUNDS = 3;
const LOBBY_MS = 2000;

/** The load is open-loop: a request is timed from when it was due, however late it was sent. */
async function timeStart(room: Room, withinMs: number): Promise<number[]> {
  await room.enterAll();
  room.watch();
  const opens = performance.now() + LOBBY_MS;
  return Promise.all(
    PLAYERS.map(async (player) => {
      const due = opens + Math.random() * withinMs;
      while (performance.now() < due) await sleep(due - performance.now());
      await room.askUntilAnswered(player, 'POST', `${room.path}/games`, { board: 1 });
      return performance.now() - due;
    }),
  );
}

export async function benchStart(createDatabase: CreateDatabase): Promise<void> {
  for (const [when, withinMs, p99] of [
    ['within one second', 1000, 200],
    ['at the same instant', 0, undefined],
  ] as const) {
    console.log(`  ${PLAYERS.length} players begin an Expert board ${when}`);
    const times: number[] = [];
    const failures = { limited: 0, unanswered: 0 };
    for (let round = 0; round < ROUNDS; round++) {
      await Room.with(await createDatabase(), { level: 'expert', boards: 10 }, async (room) => {
        times.push(...(await timeStart(room, withinMs)));
        failures.limited += room.failures.limited;
        failures.unanswered += room.failures.unanswered;
      });
    }
    reportTimes(times, { p99 });
    reportFailures(failures);
  }
}
