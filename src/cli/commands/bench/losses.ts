/** Says why a bot lost a game, by the judge of `demine review`, and records the game so that it can be watched. */
import { Judge, type Judgement } from '../../../coach/review/judge.js';
import { botEvents } from '../../../replay/bot-game.js';
import { Playback } from '../../../replay/playback.js';
import type { Recording } from '../../../replay/recording.js';
import { type Match, matchLayout, modeOf } from '../../../solver/match.js';

export type LossKind = 'provableMine' | 'needlessGuess' | 'forcedGuess' | 'undecided';

const KINDS: Partial<Record<Judgement, LossKind>> = {
  blunder: 'provableMine',
  needless: 'needlessGuess',
  forced: 'forcedGuess',
};

export interface Loss {
  /** The game's number in the match, from 0. */
  readonly number: number;
  /** The cells that were opened. The last is the mine. */
  readonly moves: readonly number[];
  readonly kind: LossKind;
}

export function recordingOf(match: Match, number: number, moves: readonly number[]): Recording {
  return {
    id: crypto.randomUUID(),
    date: Date.now(),
    board: match.board,
    mode: modeOf(match),
    rules: {},
    origin: 'seeded',
    questionMarks: false,
    chording: 'left',
    layout: matchLayout(match, number, moves[0]),
    start: moves[0],
    events: botEvents(moves.map((cell) => ({ kind: 'open', cell }))),
  };
}

/** Only the fatal move is judged, so a loss costs one analysis. */
export function judgeLoss(match: Match, number: number, moves: readonly number[]): Loss {
  const { events, ...setup } = recordingOf(match, number, moves);
  const playback = new Playback({ ...setup, events: events.slice(0, -1) });
  const judge = new Judge(playback);
  // A new judge would take its first move for the game's first.
  judge.advance({ move: null, changed: [] });
  const { judgement } = judge.judge(playback.apply(events[events.length - 1]));
  return { number, moves, kind: KINDS[judgement] ?? 'undecided' };
}
