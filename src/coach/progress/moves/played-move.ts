/** What each move of a game was, and why the game was lost. These types and tests do not load the solver. */
import type { MoveKind } from '../../../engine/game.js';
import type { Judgement } from '../../review/judge.js';
import type { Technique } from '../../technique.js';

/** An effective move, which opens a cell or places a flag. Any other click is wasted, as it is in a review. */
export interface PlayedMove {
  /** The move's index among the review's moves, which include the wasted clicks. */
  readonly index: number;
  /** The game time, in milliseconds. It stands still during a pause, and never goes back. */
  readonly time: number;
  readonly kind: MoveKind;
  /** The cell that was clicked, which for a chord is the clue. */
  readonly cell: number;
  /** How many cells lie between this move and the last effective one. It is 0 for any of the eight neighbours. */
  readonly distance: number;
  /** The wasted clicks since the last effective move. */
  readonly wastedClicks: number;
  /** The review's judgement. It is never `wasted` or `unproven-flag`. */
  readonly judgement: Judgement;
  /**
   * For a `proven` move, the technique that proves it. For a `blunder` or a `wrong-flag`, the technique that proves
   * the opposite. For a `needless` guess that hit a mine, that of the coach's proof that another cell was safe. It is
   * null if there is none, if the budget ran out, or for a chord on a wrong flag that has already counted as a mistake.
   */
  readonly technique: Technique | null;
}

/** Whether the player could not know that the move was right. A flag that could not be proven is a guess too. */
export function isGuess({ judgement, technique }: PlayedMove): boolean {
  if (judgement === 'wrong-flag') return technique === null;
  return judgement === 'forced' || judgement === 'needless' || judgement === 'lucky-flag';
}

/** Whether the move counts against its technique. A needless guess that hit a mine is both a guess and a mistake. */
export function isMistake({ judgement, technique }: PlayedMove): boolean {
  return technique !== null && judgement !== 'proven';
}

export type LossCause =
  'provable-mine' | 'needless-guess' | 'wrong-flag' | 'forced-guess' | 'first-click' | 'undecided';

export interface GameLoss {
  readonly cause: LossCause;
  /** The index of the last click among the review's moves. */
  readonly index: number;
}

/** What the moves of a win are set against. */
export interface ClickEconomy {
  readonly zini: number;
  /** How many times a flag was placed. */
  readonly flags: number;
  /** The flags whose chords, if any, saved no more than the click that the flag took. */
  readonly uselessFlags: number;
}

export interface PlayedGame {
  /** In order, from the first open. Marks that were made before it are left out, as the clock was not running. */
  readonly moves: readonly PlayedMove[];
  readonly won: boolean;
  /** The game time, in milliseconds. */
  readonly duration: number;
  /** Null unless a mine ended the game. */
  readonly loss: GameLoss | null;
  /** Null unless the game was won, with no undo and under no house rule that changes how many clicks it takes. */
  readonly economy: ClickEconomy | null;
}
