/** Times each click that solves 3BV, from when a player makes it until the last of all the screens shows it. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Contest } from '../../src/protocol/contests.js';
import { shortestTime } from '../../tests/server/winning.js';
import { reportFailures, reportTimes } from './figures.js';
import { CLICK_EVERY_MS, Racer } from './racer.js';
import { PLAYERS, Room } from './room.js';

const BOARDS = 10;
const FIRST_BOARD_MS = 15_000;
/** The wins on the last board are spread over this long. */
const FINISH_MS = 8000;
/** How long the screens get to show the last clicks. */
const CATCH_UP_MS = 20_000;

interface Click {
  readonly at: number;
  /** The player's 3BV on all boards, once it is made. */
  readonly solved: number;
  screensLeft: number;
}

class Stopwatch {
  readonly #clicks: Click[][] = PLAYERS.map(() => []);
  /** For each screen, how many of each player's clicks it has shown. */
  readonly #shown = PLAYERS.map(() => PLAYERS.map(() => 0));
  readonly #playerNamed = new Map(PLAYERS.map((player) => [`Player ${player}`, player]));
  readonly #times: number[] = [];
  #running = 0;

  start(player: number, solved: number): void {
    this.#clicks[player].push({ at: performance.now(), solved, screensLeft: PLAYERS.length });
    this.#running++;
  }

  show(screen: number, { standings }: Contest): void {
    const shown = this.#shown[screen];
    for (const { name, solved } of standings) {
      const player = this.#playerNamed.get(name) ?? Number.NaN;
      const clicks = this.#clicks[player];
      while (shown[player] < clicks.length && clicks[shown[player]].solved <= solved) {
        const click = clicks[shown[player]++];
        if (--click.screensLeft === 0) this.#times.push(performance.now() - click.at);
      }
    }
  }

  /** Waits until every screen has shown every click, and gives the times since it was last called. */
  async collect(): Promise<number[]> {
    const deadline = performance.now() + CATCH_UP_MS;
    while (this.#times.length < this.#running) {
      if (performance.now() > deadline) throw new Error('Some clicks never reached every screen.');
      await sleep(50);
    }
    this.#running = 0;
    return this.#times.splice(0);
  }
}

/** The players begin within one second. */
function beginAll(room: Room, board: number, play: (racer: Racer) => Promise<void>): Promise<unknown> {
  return Promise.all(
    PLAYERS.map(async (player) => {
      await sleep(Math.random() * 1000);
      await play(await Racer.begin(room, player, 'expert', board));
    }),
  );
}

/** Skips ahead, so that a short measurement has recordings of full length, and ends in a win that is not too fast. */
function skipAhead(racer: Racer): void {
  const playMs = 1.25 * shortestTime(racer.clicksLeft) + Math.random() * FINISH_MS;
  while (racer.clicksLeft * CLICK_EVERY_MS > playMs) racer.click();
}

export function benchProgress(database: string): Promise<void> {
  return Room.with(database, { level: 'expert', boards: BOARDS }, async (room) => {
    const stopwatch = new Stopwatch();
    const solvedEarlier = PLAYERS.map(() => 0);
    const playTimed = async (racer: Racer, ends = Number.POSITIVE_INFINITY): Promise<void> => {
      let { solved } = racer;
      await racer.play(() => {
        if (racer.solved > solved) stopwatch.start(racer.player, solvedEarlier[racer.player] + racer.solved);
        solved = racer.solved;
        return performance.now() < ends;
      });
      solvedEarlier[racer.player] += solved;
    };
    await room.enterAll();
    room.watch((screen, contest) => stopwatch.show(screen, contest));

    console.log(`  From a click to the last of ${PLAYERS.length} screens, on the first Expert board`);
    await beginAll(room, 1, (racer) => playTimed(racer, performance.now() + FIRST_BOARD_MS));
    reportTimes(await stopwatch.collect(), { longest: 2000 });

    for (let board = 2; board < BOARDS; board++) {
      await beginAll(room, board, async (racer) => {
        await racer.skipBoard();
        solvedEarlier[racer.player] += racer.solved;
      });
    }
    console.log(`  The same late in board ${BOARDS}, until everyone has won it`);
    await beginAll(room, BOARDS, async (racer) => {
      skipAhead(racer);
      await playTimed(racer);
      if (racer.acknowledged.result?.result !== 'won') throw new Error('A win was not counted.');
    });
    reportTimes(await stopwatch.collect(), { longest: 2000 });
    reportFailures(room.failures);
  });
}
