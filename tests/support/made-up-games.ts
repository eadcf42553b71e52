/** Finished Beginner games with chosen times and dates. They are real recordings, so they can be stored and watched. */
import { LEVELS } from '../../src/engine/board.js';
import { deal } from '../../src/engine/deal.js';
import { minesOf } from '../../src/engine/layout.js';
import { createRandom } from '../../src/engine/random.js';
import type { Source } from '../../src/formats/native/source.js';
import { finishedGame } from '../../src/play/history/finished-game.js';
import type { FinishedGame } from '../../src/play/store/store.js';
import { Playback } from '../../src/replay/playback.js';
import type { Move, Recording } from '../../src/replay/recording.js';
import { clicksToWin } from './clicks-to-win.js';

const VARIANT = { board: LEVELS.beginner, mode: 'modern', rules: {} } as const;
const START = 40;

export interface GamePlan {
  /** This also seeds the layout. */
  readonly id: string;
  readonly date: number;
  readonly time: number;
  readonly lost?: boolean;
  readonly flags?: boolean;
  readonly name?: string;
  readonly source?: Source;
}

export function madeUpGame({ id, date, time, lost, flags, name = '', source }: GamePlan): FinishedGame {
  const random = createRandom(id);
  let layout: Uint8Array;
  let safe: number[];
  // A game that its first click wins could take no time.
  do {
    layout = deal(VARIANT, START, random);
    safe = clicksToWin(VARIANT.board, layout, START);
  } while (safe.length < 2);
  const [firstMine, secondMine] = minesOf(layout);
  const moves: Move[] = (lost ? [START, firstMine] : safe).map((cell) => ({ kind: 'open', cell }));
  if (flags) moves.splice(1, 0, { kind: 'mark', cell: secondMine });
  const recording: Recording = {
    ...VARIANT,
    id,
    date,
    origin: source ? 'imported' : 'dealt',
    questionMarks: false,
    chording: 'left',
    layout,
    start: START,
    events: moves.map((move, at) => ({ ...move, time: Math.round((time * at) / (moves.length - 1)) })),
  };
  return finishedGame({ recording, playback: new Playback(recording) }, { name, listed: true }, source);
}

/** The games as rows of the browser's database. */
export function tablesOf(games: readonly FinishedGame[]): Record<string, [string, unknown][]> {
  return {
    summaries: games.map(({ summary }) => [summary.id, summary]),
    recordings: games.map(({ summary, recording }) => [summary.id, recording]),
  };
}
