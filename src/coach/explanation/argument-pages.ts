/** Lays a counting argument out as pages, with a line for each of its clues and letters for the cells that it names. */
import { type KnownCells, MINE_COUNT } from '../proof/known-cells.js';
import { patternOf } from '../proof/pattern.js';
import { type Argument, type Inference, inferencesOf, isContradiction } from './argument.js';
import { CELL_LETTERS, CLUE_LETTERS } from './letters.js';
import { type Bound, type CellGroup, letteredMark, type Page, type PageLine, type PageMark } from './page.js';

/** An argument with more clues than this gets a page for each clue. */
const MAX_CLUES_ON_PAGE = 3;

/** The start of a proof by contradiction. */
interface Supposition {
  /** Marks the cell that is supposed to be what it is not. Its letter is A. */
  readonly mark: PageMark;
  /** What was known before anything was supposed. */
  readonly certain: KnownCells;
}

/** Gives two cells the same letter if every line treats them alike. */
function assignLetters(inferences: readonly Inference[], alphabet: string): Map<number, string> {
  const groups = inferences.flatMap(({ room, cells, outcome }) =>
    outcome === 'too-many' ? [] : [room, cells],
  );
  const memberships = new Map<number, string>();
  for (const [at, group] of groups.entries()) {
    for (const cell of group) memberships.set(cell, `${memberships.get(cell) ?? ''} ${at}`);
  }
  const distinct = [...new Set(memberships.values())];
  return new Map(
    [...memberships].map(([cell, membership]) => [cell, alphabet[distinct.indexOf(membership)]]),
  );
}

/** Marks the known cells around these clues. */
export function knownMarks(
  known: KnownCells,
  clues: readonly number[],
  supposition?: Supposition,
): PageMark[] {
  const around = clues.flatMap((clue) =>
    clue === MINE_COUNT ? [...known.cells.keys()] : known.knownAround([clue]),
  );
  const cells = [...new Set(around)].filter((cell) => !supposition?.mark.cells.includes(cell));
  const kindOf = (cell: number): PageMark['kind'] => {
    const certainty = !supposition || supposition.certain.cells.has(cell) ? 'known' : 'supposed';
    return `${certainty}-${known.cells.get(cell) ? 'mine' : 'safe'}`;
  };
  const kinds = [...new Set(cells.map(kindOf))];
  return kinds.map((kind) => ({ kind, letter: '', cells: cells.filter((cell) => kindOf(cell) === kind) }));
}

export function argumentPages({ root, known }: Argument, supposition?: Supposition): Page[] {
  const all = inferencesOf(root);
  const letters = assignLetters(all, supposition ? CELL_LETTERS.slice(1) : CELL_LETTERS);
  const groupOf = (cells: readonly number[]): CellGroup => ({
    letters: [...new Set(cells.flatMap((cell) => letters.get(cell) ?? []))].sort(),
    size: cells.length,
  });

  /** `previous` is the inference of the line before, on the same page. */
  const lineOf = (inference: Inference, clueLetter: string, previous?: Inference): PageLine => {
    const { constraint, given, room, outcome, cells, mines } = inference;
    const { clue, mines: needs } = constraint;
    const isClue = clue !== MINE_COUNT;
    const combinedBound = {
      cells: groupOf(given.flatMap((bound) => bound.cells)),
      bound: (given.find((bound) => bound.outcome !== 'exactly')?.outcome ?? 'exactly') as Bound,
      mines: given.reduce((sum, bound) => sum + bound.mines, 0),
      justSaid: given.length === 1 && given[0] === previous,
    };
    return {
      kind: 'deduction',
      clue: isClue ? { number: known.numberOf(clue), letter: clueLetter } : null,
      known: known.numberOf(clue) - needs,
      needs,
      narrowed: isClue && known.coveredAround(clue).some((cell) => known.cells.get(cell) === false),
      given: given.length > 0 ? combinedBound : null,
      room: room.length > 0 ? groupOf(room) : null,
      outcome,
      cells: groupOf(cells),
      mines,
      supposed: supposition !== undefined,
    };
  };

  /** A mark for each letter that the lines use. The cells that the page settles are marked as safe or as mines. */
  const groupMarks = (inferences: readonly Inference[]): PageMark[] => {
    const named = inferences
      .flatMap((inference) => [inference, ...inference.given])
      .flatMap(({ cells, outcome }) => (outcome === 'too-many' ? [] : cells));
    const settles = inferences.includes(root) && !supposition && !isContradiction(root);
    const settledKind = root.outcome === 'safe' ? 'safe' : 'mine';
    return groupOf([...named, ...inferences.flatMap(({ room }) => room)]).letters.map((letter) => {
      const cells = [...letters.keys()].filter((cell) => letters.get(cell) === letter);
      return letteredMark(settles && root.cells.includes(cells[0]) ? settledKind : 'group', cells, letter);
    });
  };

  const pageOf = (inferences: readonly Inference[]): Page => {
    const sources = inferences.map(({ constraint }) => constraint.clue);
    const clues = sources.filter((clue) => clue !== MINE_COUNT);
    const haveSameNumber = new Set(clues.map((clue) => known.numberOf(clue))).size < clues.length;
    const letterOf = (clue: number): string => (haveSameNumber ? CLUE_LETTERS[clues.indexOf(clue)] : '');
    const lines = inferences.map((one, at) => lineOf(one, letterOf(sources[at]), inferences[at - 1]));
    const marks = [
      ...clues.map((clue) => letteredMark('clue', [clue], letterOf(clue))),
      ...groupMarks(inferences),
    ];
    if (supposition) marks.push(supposition.mark);

    const pattern = !supposition && all.length === 2 ? patternOf(known, clues) : null;
    const restOfPattern = pattern?.clues.filter((clue) => !clues.includes(clue)) ?? [];
    if (pattern) lines.unshift({ kind: 'pattern', name: pattern.name, reduced: pattern.reduced });
    if (restOfPattern.length > 0) marks.push({ kind: 'pattern', letter: '', cells: restOfPattern });
    return { lines, marks: [...marks, ...knownMarks(known, [...sources, ...restOfPattern], supposition)] };
  };
  return all.length <= MAX_CLUES_ON_PAGE ? [pageOf(all)] : all.map((inference) => pageOf([inference]));
}
