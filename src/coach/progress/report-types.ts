/** The report on one board and mode. It is plain data, which a worker can send and a front end puts into words. */
import type { Technique } from '../technique.js';
import type { LossCause } from './moves/played-move.js';
import type { Cause, TimeSplit } from './time/causes.js';

/** A move in one of the player's games. */
export interface Moment {
  readonly gameId: string;
  readonly date: number;
  /** The move's index among the review's moves. */
  readonly move: number;
  /** The gap before the move, if the move was picked for being slow. */
  readonly ms?: number;
}

/** The split of the mean time of some wins. */
export interface WinsSplit extends TimeSplit {
  readonly wins: number;
}

/** Consecutive wins. The dates are those of the first and the last that have one, or 0 if none has. */
export interface Period extends WinsSplit {
  readonly from: number;
  readonly to: number;
}

export interface TimeReport {
  readonly all: WinsSplit;
  /** The fastest fifth of the wins. It is null with fewer than ten. */
  readonly fastest: WinsSplit | null;
  /** The oldest first. It is empty if there are too few wins for two periods. */
  readonly periods: readonly Period[];
}

/** Means over the wins that have a ZiNi to compare with. */
export interface EconomyReport {
  readonly wins: number;
  /** Effective moves, with the first open. */
  readonly moves: number;
  readonly wastedClicks: number;
  readonly zini: number;
  readonly flags: number;
  /** The flags that saved no click. */
  readonly uselessFlags: number;
}

export interface LossReport {
  readonly cause: LossCause;
  readonly games: number;
  /** Of the games that a mine ended, from 0 to 1. */
  readonly share: number;
  readonly moments: readonly Moment[];
}

export interface TechniqueReport {
  readonly technique: Technique;
  /** The moves that called for it in all the games, won or lost, with its mistakes. */
  readonly moves: number;
  readonly mistakes: number;
  /** Its part of `timeSpent.logic`, in whole milliseconds a win. It is 0 for `single`. */
  readonly lostMsPerGame: number;
  /** How often it comes up in a win, or in any game if none was won. */
  readonly movesPerGame: number;
  /** Its latest mistakes, and then its slowest recent moves. */
  readonly moments: readonly Moment[];
}

/** A cause that takes more time than in the player's best games, or a large share of their time. */
export interface TimeFinding {
  readonly kind: 'time';
  readonly cause: Cause;
  readonly msPerGame: number;
  /** The same in the fastest fifth. It is null if the difference could be chance, and only the share stands out. */
  readonly fastestMsPerGame: number | null;
  /** Of the mean winning time, from 0 to 1. */
  readonly share: number;
  readonly moments: readonly Moment[];
}

/** An avoidable cause that ended `lost` of `games` games. */
export interface LossFinding {
  readonly kind: 'loss';
  readonly cause: Extract<LossCause, 'provable-mine' | 'needless-guess' | 'wrong-flag'>;
  readonly lost: number;
  readonly games: number;
  readonly moments: readonly Moment[];
}

/** A technique that went wrong in `mistakes` of the `moves` that called for it. */
export interface TechniqueFinding {
  readonly kind: 'technique';
  readonly technique: Technique;
  readonly mistakes: number;
  readonly moves: number;
  readonly moments: readonly Moment[];
}

export type Finding = TimeFinding | LossFinding | TechniqueFinding;

export interface Findings {
  /** At most three, the most important first. If there is none and no win is needed, nothing stands out. */
  readonly list: readonly Finding[];
  /** How many more wins it takes to say anything about time. Mistakes and losses may be found before that. */
  readonly winsNeeded: number;
  /** How many of the latest games were looked at. */
  readonly recentGames: number;
}

export interface BoardReport {
  readonly games: number;
  readonly wins: number;
  /** Null without a win. */
  readonly time: TimeReport | null;
  readonly economy: EconomyReport | null;
  /** The causes that occurred, the most frequent first. */
  readonly losses: readonly LossReport[];
  /** Every technique, from the easiest to the hardest. */
  readonly techniques: readonly TechniqueReport[];
  readonly findings: Findings;
}
