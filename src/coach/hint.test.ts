import { describe, expect, test } from 'vitest';
import { COACH_MESSAGES } from '../../tests/support/coach-messages.js';
import { expertEndgames } from '../../tests/support/generators/endgames.js';
import { situationsFromPlay } from '../../tests/support/generators/situations.js';
import { checkMarks, readProof } from '../../tests/support/oracles/page-checker.js';
import { positionFromClues, positionFromLayout } from '../../tests/support/positions.js';
import { createRandom } from '../engine/random.js';
import { describePage } from '../i18n/sentences/coach.js';
import { analyse, explain } from '../index.js';
import { plan } from './bot-plan.js';
import { proofPages } from './explanation/proof-pages.js';
import { hint } from './hint.js';
import { study } from './study.js';

const inWords = (pages, language = 'en') => pages.map((page) => describePage(page, COACH_MESSAGES[language]));
const kindOf = ({ lines }) => lines[0].kind;

function* play() {
  yield* situationsFromPlay('5x5/7', 120);
  yield* situationsFromPlay('9x9/20', 40);
  yield* situationsFromPlay('12x12/45', 8);
  yield* situationsFromPlay('expert', 3);
}

function checkHint(situation, analysis) {
  const { position, flags } = situation;
  const pages = hint(situation);
  const [first, look, ...proof] = pages;
  const move = proof.pop();
  const safe = new Set(analysis.safe);
  const wrong = flags.some((flag) => safe.has(flag));
  expect([first, look, move].map(kindOf).join()).toBe(
    wrong ? 'flag-is-wrong,look,unflag' : 'safe-exists,look,open',
  );
  for (const page of [first, look, move]) checkMarks(position, page);
  const right = flags.filter((flag) => analysis.mineProbability[flag] === 1);
  const { cells, mine } = readProof(position, proof, right);
  const isMove = (cell) => safe.has(cell) && cells.includes(cell) && flags.includes(cell) === wrong;
  expect(!mine && move.marks[0].cells.every(isMove)).toBe(true);
  return pages;
}

test('every sentence of thousands of hints and proofs from play is true', () => {
  const said = new Set();
  let proofs = 0;
  const note = (pages) => {
    proofs++;
    for (const { kind, outcome, clue } of pages.flatMap(({ lines }) => lines))
      said.add(outcome ? `${clue ? 'clue' : 'count'} ${outcome}` : kind);
  };
  for (const { situation, analysis, pick } of play()) {
    const { position, flags } = situation;
    if (analysis.safe.length > 0) note(checkHint(situation, analysis));
    const cell = pick([-1, ...analysis.safe, ...analysis.mines]);
    if (cell < 0 || position.knownMines.includes(cell)) continue;
    const mine = analysis.mines.includes(cell);
    const { pages, cells } = proofPages(situation, analysis, [cell]);
    const right = flags.filter((flag) => flag !== cell && analysis.mines.includes(flag));
    expect(readProof(position, pages, right)).toEqual({ cells, mine });
    expect(cells).toContain(cell);
    note(pages);
  }
  expect(proofs).toBeGreaterThan(2000);
  const outcomes = ['safe', 'mines', 'exactly', 'at-most', 'at-least', 'too-many', 'too-few'];
  expect([...said]).toEqual(
    expect.arrayContaining([
      ...outcomes.map((outcome) => `clue ${outcome}`),
      ...['count safe', 'count mines', 'count exactly', 'pattern', 'plain-mines', 'refuted', 'unflag'],
    ]),
  );
});

describe('a hint', () => {
  const position = positionFromClues(['....', '11..'], 2);

  test('gives more with each page, in both languages', () => {
    const pages = hint({ position, flags: [] });
    expect(inWords(pages)).toEqual([
      'There is a safe move. You do not have to guess.',
      'Look at the outlined numbers.',
      'This is the 1-1 pattern. The 1 at x puts exactly one mine in B. That satisfies the 1 at y, so every A is safe.',
      'Open every A: they are all safe.',
    ]);
    expect(inWords(pages, 'zh')[2]).toBe(
      '这是 1-1 定式。x 处的数字 1 周围有一颗雷，只能在 B 里。这样 y 处的数字 1 的雷就够了，所以 A 都是安全的。',
    );
  });

  test.each([
    ['a bound', (page) => page.lines[1].mines++],
    ['a count', (page) => page.lines[2].known++],
    ['an outcome', (page) => Object.assign(page.lines[2], { outcome: 'mines' })],
    ['a pattern', (page) => Object.assign(page.lines[0], { name: '1-2' })],
    ['a letter', (page) => page.marks.push({ kind: 'group', letter: 'C', cells: [3] })],
    ['a known mine', (page) => page.marks.push({ kind: 'known-mine', letter: '', cells: [3] })],
  ])('is refused by the checker if %s is false', (_, spoil) => {
    const page = structuredClone(hint({ position, flags: [] })[2]);
    spoil(page);
    expect(() => readProof(position, [page])).toThrow();
  });

  test('skips what is flagged rightly, and points out a wrong flag', () => {
    const row = positionFromClues(['1.1..'], 2);
    expect([[], [1], [3]].map((flags) => inWords(hint({ position: row, flags })).slice(2))).toEqual([
      [
        'The 1 touches only one covered cell, so B is a mine.',
        'The 1 already has its mine, so A is safe.',
        'Open A: it is safe.',
      ],
      ['The 1 already has its mine, so A is safe.', 'Open A: it is safe.'],
      [expect.any(String), expect.any(String), 'Take the flag off A, and open it.'],
    ]);
  });

  test('gives the best guess where nothing is safe, and its odds as approximate under Spread', () => {
    const situation = { position: positionFromClues(['.1.'], 1), flags: [] };
    expect(inWords([...hint(situation), ...hint({ ...situation, spread: true })])).toEqual([
      'No cell is provably safe. The best guess is A, where the chance of a mine is 50%. Perfect play from here wins 50% of the time.',
      'No cell is provably safe. The best guess is A, where the chance of a mine is about 50%.',
    ]);
  });
});

test.each([
  [['.1..'], 1, 'open'],
  [['.1.'], 1, 'nothing-safe'],
  [['1.1'], 1, 'cleared'],
  [['2.1'], 1, 'impossible-clues'],
  [['1.1.'], 2, 'impossible-count'],
])('the study of %j with %i mines begins with %s', (rows, mines, kind) => {
  const position = positionFromClues(rows, mines);
  const { pages } = study({ position, flags: [] });
  expect(kindOf(pages[0])).toBe(kind);
  checkMarks(position, pages[0]);
});

test('a study says so when its best guess is not the safest cell', () => {
  const outcomes = expertEndgames('riskier', 30, [10, 300]).map((position) => {
    const { pages, chances } = study({ position, flags: [] });
    const safest = Math.min(...chances.risks.filter((risk) => risk > 0));
    const isRiskier = chances.risks[pages[0].marks[0].cells[0]] > safest + 0.005;
    expect(pages[0].lines.some(({ kind }) => kind === 'not-the-safest')).toBe(isRiskier);
    return isRiskier;
  });
  expect(new Set(outcomes)).toEqual(new Set([true, false]));
});

describe('a large board', () => {
  const random = createRandom('large');
  const side = 200;
  const rowsOf = (signAt) =>
    Array.from({ length: side }, (_, row) =>
      Array.from({ length: side }, (_, column) => signAt(row, column)).join(''),
    );

  test('with clues all over it has a hint and a plan near the last move', () => {
    const position = positionFromLayout(rowsOf(() => '**....oooo'[random(10)]));
    const situation = { position, flags: [], near: 150 * side + 150 };
    const [move] = checkHint(situation, analyse(position)).at(-1).marks[0].cells;
    for (const cell of [move, plan(situation)[0].cell])
      expect(Math.hypot((cell % side) - 150, Math.floor(cell / side) - 150)).toBeLessThan(20);
  });

  test('has a proof that counts thousands of mines', () => {
    const corner = ['.*', '**'];
    const position = positionFromLayout(
      rowsOf((row, column) => corner[row]?.[column] ?? (row % 3 || column % 3 ? 'o' : '*')),
    );
    expect(explain(position).steps.at(-1)).toEqual({ clues: [], usesMineCount: true, safe: [0], mines: [] });
    expect(hint({ position, flags: [] }).map(kindOf).slice(2)).toEqual(['plain-mines', 'deduction', 'open']);
  });

  test('has a hint where the count clears nearly all of it', () => {
    const position = positionFromLayout(rowsOf((row, column) => (row === 0 && '*o'[column]) || '.'));
    expect(kindOf(checkHint({ position, flags: [] }, analyse(position))[2])).toBe('every-way');
  });
});
