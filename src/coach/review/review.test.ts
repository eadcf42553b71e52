import { expect, test } from 'vitest';
import { recordingOf } from '../../../tests/support/boards.js';
import { COACH_MESSAGES } from '../../../tests/support/coach-messages.js';
import { choices, coveredIn } from '../../../tests/support/oracles/brute-force.js';
import { deal } from '../../engine/deal.js';
import { Grid } from '../../engine/grid.js';
import { createRandom } from '../../engine/random.js';
import { describePage } from '../../i18n/sentences/coach.js';
import { Playback } from '../../replay/playback.js';
import { situationOf } from '../game-situation.js';
import { commentOn } from './comment.js';
import { review } from './review.js';

/** Opening the bottom row shows 1 1 2 1 1 under a wall, which proves all of the wall. */
const WALL = ['*....', '.*.*.', '.....', '.....'];

/** Moves are `kind cell`, a second apart unless they give a time. */
function played(rows, moves, changes = {}) {
  const events = moves.map((move, at) => {
    const [kind, cell, time = at * 1000] = move.split(' ');
    return { kind, time: Number(time), ...(cell && { cell: Number(cell) }) };
  });
  return recordingOf(rows, { events, ...changes });
}

const judgementsOf = (...game) => review(played(...game)).moves.map(({ judgement }) => judgement);

function comment(recording, index, hesitated = false) {
  const reviewed = review(recording).moves[index];
  const before = new Playback({ ...recording, events: recording.events.slice(0, reviewed.event) });
  return commentOn({ ...situationOf(before), reviewed, hesitated }).map((page) =>
    describePage(page, COACH_MESSAGES.en),
  );
}

test.each([
  [
    ['open 7', 'mark 6', 'chord 10'],
    ['proven', 'proven', 'proven'],
  ],
  [['open 4'], ['needless']],
  [['open 6'], ['blunder']],
  [
    ['mark 5', 'mark 5', 'open 15', 'chord 11'],
    ['wrong-flag', 'wasted', 'wasted', 'wasted'],
  ],
  [['mark 0'], ['lucky-flag']],
  [
    ['mark 5', 'chord 10'],
    ['wrong-flag', 'blunder'],
  ],
])('after the first click, %j is %j', (moves, judgements) => {
  expect(judgementsOf(WALL, ['open 15', ...moves])).toEqual(['first', ...judgements]);
});

test('a forced guess has its odds, and the survival is that of all the guesses', () => {
  const recording = played(['*..*', '....', '....'], ['open 8', 'open 1']);
  expect(review(recording)).toMatchObject({ survival: 1, approximate: false });
  const toss = played(['*.', '..', '..'], ['open 4', 'open 1']);
  expect(review(toss)).toMatchObject({ moves: [{}, { judgement: 'forced', risk: 0.5 }], survival: 0.5 });
  expect(comment(toss, 1)).toEqual([expect.stringMatching(/had to guess.*50%/)]);
  expect(review({ ...toss, rules: { spread: 5 } }).approximate).toBe(true);
});

test('a needless guess and a hesitation come with the proof that was there', () => {
  const recording = played(WALL, ['open 15 0', 'open 15 100', 'open 4 5000', 'open 7 5100']);
  expect(review(recording).hesitations).toEqual([{ move: 2, duration: 5000, safe: 3 }]);
  expect(comment(recording, 2)).toEqual([
    'There was no need to guess: the numbers showed that A was safe.',
    expect.stringContaining('is safe'),
  ]);
  expect(comment(recording, 2, true)[0]).toBe('The numbers showed that A was safe.');
});

test('what a move showed proves nothing once it is taken back', () => {
  const moves = ['open 15', 'open 9', 'open 4', 'undo', 'undo', 'open 4'];
  expect(judgementsOf(WALL, moves).at(-1)).toBe('needless');
});

test('a cascade that relies on an unproven flag is not called proven', () => {
  const moves = ['open 15', 'mark 0', 'mark 6'];
  expect(judgementsOf(WALL, moves, { rules: { cascade: true } }).at(-1)).toBe('undecided');
});

test('the solved 3BV runs from the first open to the whole 3BV', () => {
  const { solved } = review(played(['*.', '..', '..'], ['open 4', 'open 1']));
  expect([solved[0], solved.at(-2), solved.at(-1)]).toEqual([1, 1, 2]);
});

test('every open and chord of random games is judged as counting all layouts would', () => {
  const board = { width: 5, height: 4, mines: 4 };
  const grid = new Grid(board);
  const seen = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const random = createRandom(seed);
    const layout = deal({ board, mode: 'modern', rules: {} }, 0, random);
    const recording = { ...recordingOf(['.']), board, layout, events: [{ kind: 'open', cell: 0, time: 0 }] };
    const playback = new Playback(recording);
    const expected = new Map();
    for (let time = 1; !playback.game.over && time < 200; time++) {
      const cell = random(20);
      const look = playback.game.looks[cell];
      const event = { kind: look < 9 ? 'chord' : layout[cell] && random(8) ? 'mark' : 'open', cell, time };
      const position = playback.game.position();
      const cells = look < 9 ? grid.neighbours(cell).filter((one) => playback.game.looks[one] === 9) : [cell];
      recording.events.push(event);
      if (playback.apply(event).changed.length === 0 || event.kind === 'mark') continue;
      const fits = (mines) =>
        position.cells.every(
          (clue, at) => clue < 0 || grid.neighbours(at).filter((one) => mines.includes(one)).length === clue,
        );
      const layouts = [...choices(coveredIn(position), board.mines)].filter(fits);
      const riskOf = (some) =>
        layouts.filter((mines) => some.some((one) => mines.includes(one))).length / layouts.length;
      const guess = coveredIn(position).some((one) => riskOf([one]) === 0) ? 'needless' : 'forced';
      const judgement =
        riskOf(cells) === 0 ? 'proven' : cells.some((one) => riskOf([one]) === 1) ? 'blunder' : guess;
      expected.set(time, { judgement, risk: expect.closeTo(riskOf(cells), 9) });
      seen.add(`${cells.length > 1 ? 'several' : 'one'} ${judgement}`);
    }
    const moves = review(recording).moves.filter(({ event }) => expected.has(event));
    expect(moves).toMatchObject([...expected.values()]);
  }
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'one forced',
      'one needless',
      'one blunder',
      'several proven',
      'several needless',
    ]),
  );
});
