/**
 * Gives the pages of one explanation their letters. Each page is first laid out with letters of its own. Here a letter
 * is tied to one set of cells for all the pages, and A to the cells that the explanation is about.
 */
import type { CellGroup, Page, PageLine, PageMark } from './page.js';

/** The capitals that cannot be mistaken for a digit, a flag or another sign on the terminal's board. */
export const CELL_LETTERS = 'ABCDEGHJKLMNPQRSTUVWYZ';
/** The same for the small letters, which tell apart clues that show the same number. */
export const CLUE_LETTERS = 'xyzuvwpqrstkmnbcdegh';

const keyOf = (cells: readonly number[]): string => cells.toSorted((a, b) => a - b).join();

/** Hands out the letters of an alphabet. When all are taken, the one that has gone longest unused is handed out again. */
class Alphabet {
  readonly #unused: string[];
  /** By the key of their cells, from the least recently used. */
  readonly #letters = new Map<string, string>();

  constructor(letters: string) {
    this.#unused = [...letters];
  }

  /** A letter that had another meaning before is added to `reused`. */
  letterOf(key: string, reused: string[]): string {
    let letter = this.#letters.get(key) ?? this.#unused.shift();
    if (letter === undefined) {
      const [[oldKey, oldLetter]] = this.#letters;
      this.#letters.delete(oldKey);
      letter = oldLetter;
      reused.push(letter);
    }
    this.#letters.delete(key);
    this.#letters.set(key, letter);
    return letter;
  }
}

/** `renamed` gives, for each old letter, the letters that its cells now have. */
function renameLine(line: PageLine, renamed: ReadonlyMap<string, string[]>): PageLine {
  const letterOf = (old: string): string => renamed.get(old)?.[0] ?? '';
  if (line.kind !== 'deduction') return 'letter' in line ? { ...line, letter: letterOf(line.letter) } : line;
  const groupOf = ({ letters, size }: CellGroup): CellGroup => ({
    letters: letters.flatMap((old) => renamed.get(old) ?? []).sort(),
    size,
  });
  const { clue, given, room, cells } = line;
  return {
    ...line,
    clue: clue && { ...clue, letter: letterOf(clue.letter) },
    given: given && { ...given, cells: groupOf(given.cells) },
    room: room && groupOf(room),
    cells: groupOf(cells),
  };
}

/** Where a deduction settles the subject together with other cells, the subject is marked apart to keep its A. */
function splitOffSubject(mark: PageMark, subject: ReadonlySet<number>): PageMark[] {
  const others = mark.cells.filter((cell) => !subject.has(cell));
  const holdsSubject = mark.cells.length - others.length === subject.size;
  if ((mark.kind !== 'safe' && mark.kind !== 'mine') || !holdsSubject || others.length === 0) return [mark];
  return [
    { ...mark, cells: [...subject] },
    { ...mark, cells: others },
  ];
}

/** A proof so long that the letters run out says on each page which of them have a new meaning. */
export function withSteadyLetters(pages: readonly Page[], subject: readonly number[]): Page[] {
  const [subjectKey, subjectCells] = [keyOf(subject), new Set(subject)];
  const [cellLetters, clueLetters] = [new Alphabet(CELL_LETTERS.slice(1)), new Alphabet(CLUE_LETTERS)];
  return pages.map((page) => {
    const renamed = new Map<string, string[]>();
    const reused: string[] = [];
    const rename = (mark: PageMark): PageMark => {
      if (!mark.letter) return mark;
      const key = keyOf(mark.cells);
      const alphabet = mark.kind === 'clue' ? clueLetters : cellLetters;
      const letter = key === subjectKey ? 'A' : alphabet.letterOf(key, reused);
      renamed.set(mark.letter, [...(renamed.get(mark.letter) ?? []), letter]);
      return { ...mark, letter };
    };
    const canSplit = page.lines.some(({ kind }) => kind === 'deduction');
    const marks = page.marks
      .flatMap((mark) => (canSplit ? splitOffSubject(mark, subjectCells) : mark))
      .map(rename);
    const lines = page.lines.map((line) => renameLine(line, renamed));
    if (reused.length > 0) lines.push({ kind: 'reused', letters: reused });
    return { lines, marks };
  });
}
