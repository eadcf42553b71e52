/**
 * An oracle for the coach's pages. It reads a proof as a player would, using only what the pages so far show and the
 * flags that are given as right, and checks each line by trying every count of mines. It shares no logic with the coach.
 */
import assert from 'node:assert/strict';
import { describePage } from '../../../src/i18n/sentences/coach.js';
import { COACH_MESSAGES } from '../coach-messages.js';
import { around, coveredIn } from './brute-force.js';
import { follows } from './proof-checker.js';

const upTo = (most) => Array.from({ length: most + 1 }, (_, count) => count);
const holds = (bound, mines, count) =>
  ({ exactly: count === mines, 'at-most': count <= mines, 'at-least': count >= mines })[bound];
const cellsOf = (page, kind) => page.marks.filter((mark) => mark.kind === kind).flatMap(({ cells }) => cells);
const sorted = (items) => [...new Set(items)].sort();

/**
 * Checks that the marks are well formed, and that each language uses exactly their letters, apart from any
 * `explained` earlier.
 */
export function checkMarks(position, page, explained = []) {
  const cells = page.marks.flatMap((mark) => mark.cells);
  assert.equal(new Set(cells).size, cells.length, 'a cell is in two marks');
  for (const { kind, cells } of page.marks) {
    assert(cells.length > 0, 'a mark is empty');
    for (const cell of cells) assert.equal(position.cells[cell] >= 0, kind === 'clue' || kind === 'pattern');
  }
  const letters = page.marks.flatMap(({ letter }) => letter || []);
  assert.equal(new Set(letters).size, letters.length, 'two marks have one letter');
  for (const messages of Object.values(COACH_MESSAGES)) {
    const words = describePage(page, messages);
    assert.doesNotMatch(words, /undefined|NaN|null| {2}| [,.，。]|[，。] |-\d+ mine|零/);
    const used = words.match(/\b[A-Zb-z]\b/g) ?? [];
    assert.deepEqual(sorted([...used, ...explained]), sorted(letters), `the letters of: ${words}`);
  }
}

/** Whether the bounds that earlier lines put on parts of these cells add up to this bound on all of them. */
function addsUp(said, cells, bound, mines) {
  if (cells.length === 0) return holds(bound, mines, 0);
  return said.some(
    (part) =>
      part.cells.includes(cells[0]) &&
      part.cells.every((cell) => cells.includes(cell)) &&
      (part.bound === 'exactly' || part.bound === bound) &&
      addsUp(
        said,
        cells.filter((cell) => !part.cells.includes(cell)),
        bound,
        mines - part.mines,
      ),
  );
}

/** Has a method for each kind of line, which asserts that the line is true. */
class Reader {
  /** The bounds of the argument that is being made. */
  said = [];
  /** During a proof by contradiction: the supposed cell, the facts from before it, and whether it has been refuted. */
  supposition = null;
  conclusion = null;

  constructor(position, mines) {
    this.position = position;
    this.facts = new Map(mines.map((cell) => [cell, true]));
  }

  read(page) {
    const [{ kind, mine, letter = this.supposition?.letter }] = page.lines;
    const named = page.marks.find((mark) => mark.letter === letter);
    if (kind === 'suppose') {
      this.supposition = { cell: named.cells[0], letter, mine, before: new Map(this.facts), failed: false };
      this.facts.set(named.cells[0], mine);
    }
    if (kind === 'refuted') {
      const { cell, mine: supposed, before, failed } = this.supposition;
      assert(failed, 'the supposition met no contradiction');
      assert.deepEqual([named.cells, mine], [[cell], !supposed]);
      Object.assign(this, { facts: before, supposition: null });
    }
    checkMarks(this.position, page, this.supposition ? [letter] : []);
    if (this.supposition) assert.deepEqual(named.cells, [this.supposition.cell]);
    const shown = this.shownOn(page);
    for (const line of page.lines) this[line.kind](line, page, shown);
  }

  /** The cells that the page marks as known. Earlier pages must have proven each to be what it is marked as. */
  shownOn(page) {
    const shown = new Map();
    for (const { kind, cells } of page.marks) {
      const [, standing, what] = kind.match(/^(known|supposed)-(.*)/) ?? [];
      for (const cell of standing ? cells : []) {
        const facts = standing === 'known' ? (this.supposition?.before ?? this.facts) : this.facts;
        assert.equal(facts.get(cell), what === 'mine', `cell ${cell} is not ${kind}`);
        shown.set(cell, what === 'mine');
      }
    }
    return shown;
  }

  conclude(page, cells, mine) {
    for (const cell of cells) this.facts.set(cell, mine);
    this.said = [];
    if (this.supposition) return;
    assert.deepEqual(sorted(cellsOf(page, mine ? 'mine' : 'safe')), sorted(cells));
    assert.deepEqual(cellsOf(page, mine ? 'safe' : 'mine'), []);
    this.conclusion = { cells, mine };
  }

  covered(clue) {
    return around(this.position, clue).filter((cell) => this.position.cells[cell] < 0);
  }

  suppose() {}

  reused() {}

  refuted({ mine }, page) {
    this.conclude(page, cellsOf(page, mine ? 'mine' : 'safe'), mine);
  }

  'plain-mines'(_, page) {
    const clues = cellsOf(page, 'clue');
    for (const clue of clues) assert.equal(this.covered(clue).length, this.position.cells[clue]);
    this.conclude(page, sorted(clues.flatMap((clue) => this.covered(clue))), true);
  }

  'every-way'({ mine, clues, minesLeft }, page, shown) {
    const cells = cellsOf(page, mine ? 'mine' : 'safe');
    const step = { clues: cellsOf(page, 'clue'), usesMineCount: minesLeft !== null, safe: [], mines: [] };
    assert.equal(step.clues.length, clues);
    if (step.usesMineCount) assert.equal(minesLeft, this.position.mines - cellsOf(page, 'known-mine').length);
    assert(follows(this.position, { ...step, [mine ? 'mines' : 'safe']: cells }, shown));
    this.conclude(page, cells, mine);
  }

  pattern({ name, reduced }, page, shown) {
    const { width, cells } = this.position;
    const clues = [...cellsOf(page, 'clue'), ...cellsOf(page, 'pattern')].sort((a, b) => a - b);
    const step = clues[1] - clues[0];
    assert(clues.every((clue, at) => clue === clues[0] + at * step));
    assert(step === width || (step === 1 && clues.at(-1) % width > clues[0] % width), 'not in a row');
    const needs = clues.map(
      (clue) => cells[clue] - this.covered(clue).filter((one) => shown.get(one)).length,
    );
    assert([needs.join('-'), needs.toReversed().join('-')].includes(name), `${needs} is not ${name}`);
    assert.equal(reduced, needs.join() !== clues.map((clue) => cells[clue]).join());
  }

  deduction(line, page, shown) {
    const { position } = this;
    const { clue, given, room, outcome, mines } = line;
    const meant = page.marks.filter(
      ({ kind, letter, cells }) =>
        kind === 'clue' && letter === clue?.letter && position.cells[cells[0]] === clue.number,
    );
    assert.equal(meant.length, clue ? 1 : 0, 'the sentence must fit just one clue');
    const covered = clue ? this.covered(meant[0].cells[0]) : coveredIn(position);
    const known = covered.filter((cell) => shown.get(cell)).length;
    const needs = (clue?.number ?? position.mines) - known;
    assert.deepEqual([line.known, line.needs], [known, needs]);
    assert.equal(line.narrowed, Boolean(clue) && covered.some((cell) => shown.get(cell) === false));
    assert.equal(line.supposed, Boolean(this.supposition));

    const rest = new Set(covered.filter((cell) => !shown.has(cell)));
    const take = (mention) => {
      const cells = (mention?.letters ?? []).flatMap((one) => page.marks.find((m) => m.letter === one).cells);
      assert.equal(cells.length, mention?.size ?? 0);
      for (const cell of cells) assert(rest.delete(cell), `cell ${cell} is not the clue's to speak of`);
      return cells;
    };
    const [from, full, cells] = [given?.cells, room, outcome === 'too-many' ? null : line.cells].map(take);
    if (given) assert(addsUp(this.said, from, given.bound, given.mines), 'it was not said before');
    if (given?.justSaid) assert.deepEqual(sorted(this.said.at(-1).cells), sorted(from));
    if (outcome !== 'at-most' && outcome !== 'too-many') assert.equal(rest.size, 0, 'cells are passed over');

    const counts = upTo(cells.length).filter((count) =>
      upTo(from.length).some((held) => {
        const elsewhere = needs - count - held;
        const allowed = !given || holds(given.bound, given.mines, held);
        return allowed && elsewhere >= 0 && elsewhere <= full.length + rest.size;
      }),
    );
    if (outcome === 'too-many' || outcome === 'too-few') {
      const excess = (given?.mines ?? 0) - needs;
      assert(counts.length === 0 && (outcome === 'too-many' ? excess > 0 : excess + cells.length < 0));
      this.supposition.failed = true;
      this.said = [];
      return;
    }
    assert(cells.length > 0 && (this.supposition || counts.length > 0), 'the line says nothing');
    const settled = { safe: 0, mines: cells.length };
    const fits = (count) => (outcome in settled ? count === settled[outcome] : holds(outcome, mines, count));
    assert(counts.every(fits), 'it does not follow');
    if (outcome === 'safe' || outcome === 'mines') this.conclude(page, cells, outcome === 'mines');
    else this.said.push({ cells, bound: outcome, mines });
  }
}

/** Throws at the first fault. Gives the cells that the last page proves, and whether they are mines. */
export function readProof(position, pages, rightFlags = []) {
  const reader = new Reader(position, [...(position.knownMines ?? []), ...rightFlags]);
  for (const page of pages) {
    reader.conclusion = null;
    try {
      reader.read(page);
    } catch (error) {
      error.message += `\n${describePage(page, COACH_MESSAGES.en)}\n${JSON.stringify({ page, position })}`;
      throw error;
    }
  }
  assert(reader.conclusion, 'the last page proves nothing');
  return reader.conclusion;
}
