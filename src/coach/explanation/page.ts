/** What the coach says, as data. A front end draws a page's marks on the board and puts its lines into words. */
import type { PatternName } from '../proof/pattern.js';
import type { Technique } from '../technique.js';

export interface Page {
  readonly lines: readonly PageLine[];
  readonly marks: readonly PageMark[];
  /** On the first page of a verdict: the technique that would have avoided the mine. */
  readonly technique?: Technique;
  /** To be shown in place of the odds: each cell's chance to win if it is guessed, or NaN where there is none. */
  readonly winChances?: Float64Array;
}

/** Cells to highlight. No cell is in two marks of one page. */
export interface PageMark {
  /**
   * `clue` is a clue that the lines mention, and `pattern` one that only completes a named pattern. `group` is covered
   * cells that the lines mention, and `safe` or `mine` such cells that the page settles. `known-` cells were settled
   * earlier. `supposed-` cells were settled only under a supposition that will prove false.
   */
  readonly kind: 'clue' | 'pattern' | 'group' | `${'' | 'known-' | 'supposed-'}${'safe' | 'mine'}`;
  /** A capital for covered cells, a small letter for a clue that could be confused with another, or empty. */
  readonly letter: string;
  readonly cells: readonly number[];
}

/** Covered cells as a sentence names them: by the letters of their marks. */
export interface CellGroup {
  readonly letters: readonly string[];
  readonly size: number;
}

export type Bound = 'exactly' | 'at-most' | 'at-least';

/** What one clue, or the mine count, adds to an argument. */
export interface Deduction {
  readonly kind: 'deduction';
  /** Null for the mine count. */
  readonly clue: { readonly number: number; readonly letter: string } | null;
  /** How many known mines the clue touches, and how many more it needs. */
  readonly known: number;
  readonly needs: number;
  /** Whether some of the clue's covered cells are known to be safe. */
  readonly narrowed: boolean;
  /** The bound that earlier lines put on some of the clue's cells. `justSaid` if it is from the previous line alone. */
  readonly given: { cells: CellGroup; bound: Bound; mines: number; justSaid: boolean } | null;
  /** The clue's remaining cells, which a lower bound assumes to be all mines. */
  readonly room: CellGroup | null;
  /** A bound of `mines` on `cells`, or that they are all safe or all mines, or that the clue cannot be met. */
  readonly outcome: Bound | 'safe' | 'mines' | 'too-many' | 'too-few';
  readonly cells: CellGroup;
  readonly mines: number;
  /** Whether the line depends on a supposition. */
  readonly supposed: boolean;
}

export interface GuessRisk {
  /** The chance of a mine. */
  readonly risk: number;
  readonly approximate: boolean;
}

/** A sentence or two, which `i18n/en/coach.ts` puts into words. A line without a `letter` calls its mark A. */
export type PageLine =
  | Deduction
  | { readonly kind: 'pattern'; readonly name: PatternName; readonly reduced: boolean }
  | { readonly kind: 'suppose' | 'refuted'; readonly letter: string; readonly mine: boolean }
  | {
      readonly kind: 'every-way';
      readonly letter: string;
      readonly mine: boolean;
      readonly clues: number;
      readonly minesLeft: number | null;
    }
  | { readonly kind: 'look'; readonly clues: number; readonly mineCount: boolean }
  | { readonly kind: 'plain-mines' | 'no-short-proof'; readonly letter: string }
  | { readonly kind: 'reused'; readonly letters: readonly string[] }
  | { readonly kind: 'open' | 'unflag'; readonly letter: string; readonly cells: number }
  | { readonly kind: 'fatal-flag' | 'open-it' | 'flag-it' | 'forced-hit'; readonly cells: number }
  /** Introduces a layout in which A is a mine, or is safe. */
  | { readonly kind: 'could-be'; readonly mine: boolean }
  | { readonly kind: 'riskier'; readonly risk: number }
  | { readonly kind: 'least-risk'; readonly risk: number; readonly cells: number }
  /** How many cells A are flagged, outlined clues are chorded, and cells B are opened. */
  | { readonly kind: 'click-plan'; readonly flags: number; readonly chords: number; readonly opens: number }
  | ({ readonly kind: 'best-guess' | 'bot-guess' } & GuessRisk)
  | { readonly kind: 'chance-to-win'; readonly chance: number }
  /** The exact chances to win after the best few guesses, which have the `GUESS_LETTERS`. */
  | { readonly kind: 'best-chances'; readonly chances: readonly number[] }
  /** The best guess is not proven. `layouts` is how many fit the position, or null if too many to search. */
  | { readonly kind: 'estimate'; readonly layouts: number | null }
  /** The board shows the page's `winChances`, which come from searching this many layouts. Some are missing unless `complete`. */
  | { readonly kind: 'every-chance'; readonly layouts: number; readonly complete: boolean }
  /** The chances to win after the player's guess and after A. */
  | { readonly kind: 'compare-chances'; readonly yours: number; readonly best: number }
  /** `bestRisk` is null if the player's guess was the best one. */
  | ({ readonly kind: 'forced'; readonly bestRisk: number | null } & GuessRisk)
  | { readonly kind: Remark };

/** The lines whose words are always the same. */
export type Remark =
  | 'begin'
  | 'begin-at-start'
  | 'safe-exists'
  | 'flag-is-wrong'
  | 'nothing-safe'
  | 'nothing-safe-by-clues'
  | 'too-tangled'
  | 'not-the-safest'
  | 'was-mine'
  | 'was-safe'
  | 'was-known'
  | 'some-flag-wrong'
  | 'needless'
  | 'first-click'
  | 'undecided'
  | 'cleared'
  | 'impossible-clues'
  | 'impossible-count'
  | 'is-mine'
  | 'is-safe'
  | 'compare-risks'
  | 'equal-risks'
  | 'chord-here'
  | 'no-chord-pays'
  | 'out-of-clicks'
  | 'stopped-guess'
  | 'stopped-mine'
  | 'stopped-start'
  | 'chord-trusts-flags'
  | 'pattern-places-mines'
  | 'failed';

export function linePage(line: PageLine, ...marks: PageMark[]): Page {
  return { lines: [line], marks };
}

export function remarkPage(kind: Remark, ...marks: PageMark[]): Page {
  return linePage({ kind }, ...marks);
}

/** The letters of the best guesses of a solved endgame. */
export const GUESS_LETTERS = ['A', 'B', 'C'];

export function letteredMark(kind: PageMark['kind'], cells: readonly number[], letter = 'A'): PageMark {
  return { kind, letter, cells };
}

/** A mark that outlines these clues, or no mark if there are none. */
export function clueMarks(clues: readonly number[]): PageMark[] {
  return clues.length > 0 ? [{ kind: 'clue', letter: '', cells: clues }] : [];
}
