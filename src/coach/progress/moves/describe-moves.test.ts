import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { recordingOf } from '../../../../tests/support/boards.js';
import { replays } from '../../../../tests/support/generators/random-games.js';
import { styledGame } from '../../../../tests/support/generators/styled-games.js';
import { plainTechniques } from '../../../../tests/support/oracles/plain-techniques.js';
import { Playback } from '../../../replay/playback.js';
import { fatalMoveOf } from '../../game-situation.js';
import { TECHNIQUES } from '../../technique.js';
import { verdict } from '../../verdict.js';
import { describeMoves } from './describe-moves.js';
import { isGuess, isMistake } from './played-move.js';

/** Opening the bottom row shows 1 1 2 1 1 under a wall, which proves all of the wall. */
const WALL = ['*....', '.*.*.', '.....', '.....'];
const BOARD = { width: 12, height: 10, mines: 24 };

/** Moves are `kind cell`, a second apart unless they give a time. */
function described(rows, moves, changes = {}) {
  const events = moves.map((move, at) => {
    const [kind, cell, time = at * 1000] = move.split(' ');
    return { kind, time: Number(time), ...(cell && { cell: Number(cell) }) };
  });
  return describeMoves(recordingOf(rows, { events, ...changes }));
}

const techniquesIn = ({ moves }) =>
  moves.map(({ index, judgement, technique }) => ({ index, judgement, technique }));

const CAUSE_OF_VERDICT = {
  'fatal-flag': 'wrong-flag',
  'first-click': 'first-click',
  'was-known': 'provable-mine',
  'was-mine': 'provable-mine',
  needless: 'needless-guess',
  forced: 'forced-guess',
};

/** Checks a game against a plain proof for each move, the review and the verdict. */
function checked(recording) {
  const game = describeMoves(recording);
  expect(techniquesIn(game)).toEqual(plainTechniques(recording));
  const playback = new Playback(recording);
  if (playback.game.exploded.length === 0) expect(game.loss).toBeNull();
  else {
    const cause = CAUSE_OF_VERDICT[verdict(fatalMoveOf(playback))[0].lines[0].kind];
    expect(game.loss).toEqual({ cause, index: playback.clickCount - 1 });
  }
  return game;
}

describe('moves', () => {
  test('each has its place in the review, its time, its distance and the wasted clicks before it', () => {
    const moves = ['mark 0', 'open 15', 'open 15', 'chord 10', 'open 5', 'open 9', 'mark 8'];
    expect(described(WALL, moves).moves).toMatchObject([
      { index: 1, time: 0, kind: 'open', cell: 15, distance: 0, wastedClicks: 0, judgement: 'first' },
      { index: 4, time: 3000, kind: 'open', cell: 5, distance: 1, wastedClicks: 2 },
      { index: 5, time: 4000, kind: 'open', cell: 9, distance: 3, wastedClicks: 0 },
      { index: 6, time: 5000, kind: 'mark', cell: 8, distance: 0, wastedClicks: 0 },
    ]);
  });

  test('times stay in order and within the game, though the clock steps backwards', () => {
    const game = described(WALL, ['open 15 0', 'open 7 900', 'open 5 400', 'open 9 2000', 'open 9 1500']);
    expect([game.moves.map(({ time }) => time), game.duration]).toEqual([[0, 900, 900, 1500], 1500]);
  });

  test('a game that never began has none', () => {
    expect(described(WALL, ['mark 0'])).toEqual({
      moves: [],
      won: false,
      duration: 0,
      loss: null,
      economy: null,
    });
  });

  test.each([
    [['open 7'], '1-1', false, false],
    [['mark 6', 'open 5'], 'single', false, false],
    [['mark 6', 'mark 6', 'open 7'], '1-1', false, false],
    [['mark 6', 'undo', 'open 7'], '1-1', false, false],
    [['mark 7'], '1-1', false, true],
    [['open 4'], null, true, false],
    [['open 0'], '1-2-1', true, true],
    [['mark 0'], null, true, false],
    [['mark 1'], null, true, false],
    [['mark 5', 'chord 10'], null, false, false],
    [['open 6', 'undo', 'open 6'], null, false, false],
  ])('the last of %j has the technique %s (guess: %s, mistake: %s)', (moves, ...expected) => {
    const last = described(WALL, ['open 15', ...moves]).moves.at(-1);
    expect([last.technique, isGuess(last), isMistake(last)]).toEqual(expected);
  });
});

describe('agreement with a plain proof for each move, the review and the verdict', () => {
  const gamesOf = (style, count) =>
    Array.from({ length: count }, (_, seed) => checked(styledGame(BOARD, style, seed)));

  test.each([{ flags: false }, { flags: true }])('wins with %j, which take every technique', (style) => {
    const moves = gamesOf({ ...style, lucky: true }, 30).flatMap((game) => game.moves);
    expect(new Set(moves.map(({ technique }) => technique))).toEqual(new Set([...TECHNIQUES, null]));
  });

  test('careless games, which are lost in every way', () => {
    const games = [false, true].flatMap((flags) => gamesOf({ flags, slipsOneIn: 15 }, 30));
    expect(games.map(({ loss }) => loss?.cause)).toEqual(
      expect.arrayContaining(['provable-mine', 'needless-guess', 'wrong-flag', 'forced-guess']),
    );
  });

  test.each([{}, { cascade: true }, { quickFlag: true, lastFlag: true }, { noFlood: true, flagWin: true }])(
    'games with undo, under the rules %j',
    (rules) => {
      expect(gamesOf({ flags: true, slipsOneIn: 10, undoes: true, rules }, 6)).toHaveLength(6);
    },
  );

  test('random input from any device, under any rules', () => {
    fc.assert(fc.property(replays(), ({ recording }) => void checked(recording)));
  });
});

describe('losses', () => {
  test.each([
    [['open 6'], { cause: 'first-click', index: 0 }],
    [['open 15', 'open 15', 'open 6'], { cause: 'provable-mine', index: 2 }],
    [['open 15', 'open 0'], { cause: 'needless-guess', index: 1 }],
    [['open 15', 'mark 5', 'chord 10'], { cause: 'wrong-flag', index: 2 }],
    [['open 15', 'give-up'], null],
    [['open 15', 'open 6', 'undo', 'give-up'], null],
  ])('%j gives %j', (moves, loss) => {
    expect(described(WALL, moves).loss).toEqual(loss);
  });

  test('under Cascade, taking a flag off can be the fatal move', () => {
    const rows = ['*.', '..', '..'];
    const moves = ['mark 0', 'mark 1', 'open 4', 'mark 0'];
    expect(described(rows, moves, { rules: { cascade: true } }).loss).toEqual({
      cause: 'wrong-flag',
      index: 3,
    });
  });
});

describe('clicks against ZiNi', () => {
  /** Every safe cell is a 1 that no opening uncovers. */
  const RING = ['...', '.*.', '...'];
  const opens = (...cells) => cells.map((cell) => `open ${cell}`);

  test.each([
    [opens(0, 1, 2, 3, 5, 6, 7, 8), 0, 0],
    [['open 1', 'mark 4', ...opens(0, 2, 3, 5, 6, 7, 8)], 1, 1],
    [['open 0', 'mark 4', 'chord 0', ...opens(2, 5, 6, 7, 8)], 1, 1],
    [['open 1', 'mark 4', 'chord 1', ...opens(6, 7, 8)], 1, 0],
    [['open 0', 'open 8', 'mark 4', 'chord 0', 'chord 8', ...opens(2, 6)], 1, 0],
    [['open 1', 'mark 4', 'mark 4', 'mark 4', 'chord 1', ...opens(6, 7, 8)], 2, 1],
  ])('%j has %i flags, of which %i saved no click', (moves, flags, uselessFlags) => {
    expect(described(RING, moves).economy).toEqual({ zini: 5, flags, uselessFlags });
  });

  test('there is no comparison after a loss or an undo, or under a rule that changes the clicks', () => {
    const win = opens(0, 1, 2, 3, 5, 6, 7, 8);
    expect(described(RING, opens(0, 4)).economy).toBeNull();
    expect(described(RING, ['open 0', 'open 1', 'undo', ...win])).toMatchObject({ won: true, economy: null });
    expect(described(RING, win, { rules: { cascade: true } })).toMatchObject({ won: true, economy: null });
  });
});

test('the budget ends the proof searches of an endless game, and one clue still proves moves', () => {
  const rows = [...Array(995).fill('.....'), ...WALL];
  const at = (cell) => 995 * 5 + cell;
  const toggles = Array(4000).fill(`mark ${at(7)}`);
  const { moves } = described(rows, [`open ${at(15)}`, ...toggles, `open ${at(7)}`, `mark ${at(6)}`]);
  expect([moves[1], ...moves.slice(-2)]).toMatchObject([
    { judgement: 'wrong-flag', technique: '1-1' },
    { judgement: 'proven', technique: null },
    { judgement: 'proven', technique: 'single' },
  ]);
});
