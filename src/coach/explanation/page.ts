/** What the coach says, as data: a front end draws a page's marks on the board and puts its lines into words. */

export interface PageMark {
  /**
   * `clue`: a clue that the lines speak of, and `pattern` one that only completes a named pattern.
   * `group`: covered cells that they speak of; `safe` and `mine` such a group with its outcome.
   * `known-…`: settled earlier. `supposed-…`: the same, in a line of thought that will prove false.
   */
  readonly kind:
    | 'clue'
    | 'pattern'
    | 'group'
    | 'safe'
    | 'mine'
    | 'known-safe'
    | 'known-mine'
    | 'supposed-safe'
    | 'supposed-mine';
  /** Capitals for covered cells, and small letters for clues that would be confused. Empty for no letter. */
  readonly letter: string;
  /** No cell is in two marks of a page. */
  readonly cells: readonly number[];
}

/** Covered cells, by the letters that they bear. */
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
  /** The mines that are known around it, and those that it still needs. */
  readonly known: number;
  readonly needs: number;
  /** Whether some of its covered cells are known to be safe. */
  readonly narrowed: boolean;
  /** What earlier lines said of some of its cells. `justSaid` if that was the line before, and no other. */
  readonly given: { cells: CellGroup; bound: Bound; mines: number; justSaid: boolean } | null;
  /** Its other cells, which are taken to be full of mines. */
  readonly room: CellGroup | null;
  /** A bound on the mines in `cells`, or all that they are, or that the clue cannot be met. */
  readonly outcome: Bound | 'safe' | 'mines' | 'too-many' | 'too-few';
  readonly cells: CellGroup;
  readonly mines: number;
  /** Whether it rests on a supposition. */
  readonly supposed: boolean;
}

export type PatternName = '1-1' | '1-2' | '1-2-1' | '1-2-2-1';

export interface GuessRisk {
  readonly risk: number;
  /** Under the Spread rule, or where the position was too tangled to count. */
  readonly approximate: boolean;
}

/** Lines that name one cell call it A, and a second one B. */
export type PageLine =
  | Deduction
  | { readonly kind: 'pattern'; readonly name: PatternName; readonly reduced: boolean }
  /** Several clues, each with no more covered cells than mines. */
  | { readonly kind: 'plain-mines' }
  | { readonly kind: 'suppose' | 'refuted'; readonly mine: boolean }
  /** Nothing short of trying every way shows it. */
  | {
      readonly kind: 'every-way';
      readonly mine: boolean;
      readonly clues: number;
      readonly minesLeft: number | null;
    }
  | { readonly kind: 'look'; readonly clues: number; readonly mineCount: boolean }
  | { readonly kind: 'open' | 'unflag' | 'fatal-flag'; readonly cells: number }
  | ({ readonly kind: 'best-guess' | 'bot-guess' } & GuessRisk)
  | { readonly kind: 'chance-to-win'; readonly chance: number }
  | ({ readonly kind: 'forced'; readonly bestRisk: number | null } & GuessRisk)
  | { readonly kind: Remark };

/** The lines that have nothing to fill in. */
export type Remark =
  | 'begin'
  | 'begin-at-start'
  | 'safe-exists'
  | 'flag-is-wrong'
  | 'nothing-safe'
  | 'too-tangled'
  | 'no-short-proof'
  | 'was-mine'
  | 'was-safe'
  | 'was-known'
  | 'needless'
  | 'first-click'
  | 'undecided'
  | 'cleared'
  | 'impossible-clues'
  | 'impossible-count'
  | 'failed';

export interface Page {
  readonly lines: readonly PageLine[];
  readonly marks: readonly PageMark[];
}

export function remarkPage(kind: Remark, ...marks: PageMark[]): Page {
  return { lines: [{ kind }], marks };
}

export function letteredMark(kind: PageMark['kind'], cells: readonly number[], letter = 'A'): PageMark {
  return { kind, letter, cells };
}

/** Clues without letters, or no mark if there are none. */
export function clueMarks(clues: readonly number[]): PageMark[] {
  return clues.length > 0 ? [letteredMark('clue', clues, '')] : [];
}
