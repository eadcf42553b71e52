/** Lays an argument out as pages: letters for its cells, a line for each of its clues. */

import { patternOf } from '../proof/pattern.js';
import type { Known } from '../proof/proof-graph.js';
import { isContradiction, type Link, linksOf, MINE_COUNT } from './argument.js';
import type { CellGroup, Deduction, Page, PageLine, PageMark } from './page.js';
import type { Turn } from './proof-by-contradiction.js';

/** Without those that are taken for a digit, a flag or a sign of the terminal's board. */
const LETTERS = 'ABCDEGHJKLMNPQRSTUVWYZ';
const CLUE_LETTERS = 'xyz';

/** A longer argument gets a page for each line. */
const MAX_LINES = CLUE_LETTERS.length;

/** The cell that is supposed to be what it is not, which is A, and what was known before that. */
export interface Supposition {
  readonly mark: PageMark;
  readonly certain: Known;
}

/** Cells bear the same letter where every line speaks of them alike. */
function lettersOf(links: readonly Link[], first: number): Map<number, string> {
  const groupsOf = new Map<number, string>();
  links
    .flatMap(({ room, cells, outcome }) => (outcome === 'too-many' ? [] : [room, cells]))
    .forEach((group, at) => {
      for (const cell of group) groupsOf.set(cell, `${groupsOf.get(cell) ?? ''} ${at}`);
    });
  const kinds = [...new Set(groupsOf.values())];
  const letterOf = (groups: string): string => LETTERS[first + kinds.indexOf(groups)];
  return new Map([...groupsOf].map(([cell, groups]) => [cell, letterOf(groups)]));
}

/** The cells that are settled around these clues. */
export function knownMarks(known: Known, clues: readonly number[], supposition?: Supposition): PageMark[] {
  const around = clues.flatMap((clue) =>
    clue === MINE_COUNT ? [...known.cells.keys()] : known.covered(clue),
  );
  const settled = [...new Set(around)].filter(
    (cell) => known.cells.has(cell) && !supposition?.mark.cells.includes(cell),
  );
  const kindOf = (cell: number): PageMark['kind'] =>
    `${supposition?.certain.cells.has(cell) === false ? 'supposed' : 'known'}-${known.cells.get(cell) ? 'mine' : 'safe'}`;
  return [...new Set(settled.map(kindOf))].map((kind) => ({
    kind,
    letter: '',
    cells: settled.filter((cell) => kindOf(cell) === kind),
  }));
}

export function tell({ root, known }: Turn, supposition?: Supposition): Page[] {
  const all = linksOf(root);
  const numbers = known.position.cells;
  const letters = lettersOf(all, supposition ? 1 : 0);
  const mention = (cells: readonly number[]): CellGroup => ({
    letters: [...new Set(cells.flatMap((cell) => letters.get(cell) ?? []))].sort(),
    size: cells.length,
  });

  const pageOf = (links: readonly Link[]): Page => {
    const clues = links.map(({ source }) => source.clue).filter((clue) => clue !== MINE_COUNT);
    const confusable = new Set(clues.map((clue) => numbers[clue])).size < clues.length;
    const letterOf = (clue: number): string => (confusable ? CLUE_LETTERS[clues.indexOf(clue)] : '');
    const lines: PageLine[] = links.map(({ source, given, room, outcome, cells, mines }, at): Deduction => {
      const { clue } = source;
      const counts = clue === MINE_COUNT;
      return {
        kind: 'deduction',
        clue: counts ? null : { number: numbers[clue], letter: letterOf(clue) },
        known: (counts ? known.position.mines : numbers[clue]) - source.mines,
        needs: source.mines,
        narrowed: !counts && known.covered(clue).some((cell) => known.cells.get(cell) === false),
        given:
          given.length === 0
            ? null
            : {
                cells: mention(given.flatMap((link) => link.cells)),
                bound: (given.find((link) => link.outcome !== 'exactly') ?? given[0]).outcome as 'exactly',
                mines: given.reduce((sum, link) => sum + link.mines, 0),
                justSaid: given.length === 1 && given[0] === links[at - 1],
              },
        room: room.length > 0 ? mention(room) : null,
        outcome,
        cells: mention(cells),
        mines,
        supposed: Boolean(supposition),
      };
    });

    const spokenOf = links
      .flatMap((link) => [link, ...link.given])
      .flatMap(({ cells, outcome }) => (outcome === 'too-many' ? [] : cells));
    const groups = [...spokenOf, ...links.flatMap(({ room }) => room)];
    const decides = links.includes(root) && !supposition && !isContradiction(root);
    const marks: PageMark[] = [
      ...clues.map((clue): PageMark => ({ kind: 'clue', letter: letterOf(clue), cells: [clue] })),
      ...mention(groups).letters.map((letter): PageMark => {
        const cells = [...letters.keys()].filter((cell) => letters.get(cell) === letter);
        const outcome = root.outcome === 'safe' ? 'safe' : 'mine';
        return { kind: decides && root.cells.includes(cells[0]) ? outcome : 'group', letter, cells };
      }),
      ...(supposition ? [supposition.mark] : []),
    ];

    const pattern = !supposition && all.length === 2 && patternOf(known, clues);
    const others = pattern ? pattern.clues.filter((clue) => !clues.includes(clue)) : [];
    if (pattern) lines.unshift({ kind: 'pattern', name: pattern.name, reduced: pattern.reduced });
    if (others.length > 0) marks.push({ kind: 'pattern', letter: '', cells: others });
    marks.push(...knownMarks(known, [...links.map(({ source }) => source.clue), ...others], supposition));
    return { lines, marks };
  };
  return all.length <= MAX_LINES ? [pageOf(all)] : all.map((link) => pageOf([link]));
}
