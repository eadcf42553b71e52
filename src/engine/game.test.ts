import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gameOf, picture } from '../../tests/support/boards.js';
import { ReferenceGame } from '../../tests/support/oracles/reference-game.js';
import { createGame } from '../index.js';
import { GameState } from './game.js';
import { HOUSE_RULES, toggleRule } from './rules.js';
import { countThreeBV } from './three-bv.js';

test('agrees with the reference model after every move, under every mix of house rules', () => {
  const games = fc
    .record({ width: fc.integer({ min: 1, max: 6 }), height: fc.integer({ min: 1, max: 6 }) })
    .chain(({ width, height }) => {
      const cells = width * height;
      const cell = fc.nat(cells - 1);
      return fc.record({
        size: fc.constant({ width, height }),
        mines: fc.uniqueArray(cell, { maxLength: Math.min(cells - 1, 7) }),
        rules: fc.shuffledSubarray(['quickFlag', 'cascade', 'lastFlag', 'flagWin', 'flagLimit', 'noFlood']),
        questionMarks: fc.boolean(),
        // "careful" opens a safe cell or marks a mine, so that games run long enough to be won.
        moves: fc.array(
          fc.tuple(fc.constantFrom('careful', 'careful', 'careful', 'open', 'mark', 'chord'), cell),
          { size: 'max', maxLength: 50 },
        ),
      });
    });
  const endings = { ready: 0, playing: 0, won: 0, lost: 0 };

  fc.assert(
    fc.property(games, ({ size, mines, rules: names, questionMarks, moves }) => {
      const rules = names.reduce(toggleRule, {});
      const game = createGame({ ...size, mines: mines.length }, { layout: mines, rules, questionMarks });
      const model = new ReferenceGame(size.width, size.height, mines, rules, questionMarks);
      const shown = (one) => model.cells.map((cell) => one.at(cell));
      for (const [chosen, cell] of [...moves, ['giveUp', 0]]) {
        if (chosen === 'giveUp') endings[game.status]++;
        const move = chosen !== 'careful' ? chosen : mines.includes(cell) ? 'mark' : 'open';
        const before = shown(game);
        const changed = game[move](cell);
        model[move](cell);
        const after = shown(game);
        expect({ status: game.status, after }).toEqual({ status: model.status, after: shown(model) });
        expect(game.minesLeft).toBe(model.status === 'won' ? 0 : mines.length - model.flags().length);
        expect(changed.toSorted((a, b) => a - b)).toEqual(
          model.cells.filter((one) => before[one] !== after[one]),
        );
      }
    }),
    { numRuns: 2000 },
  );
  expect(Math.min(endings.won, endings.lost, endings.playing)).toBeGreaterThan(100);
});

describe('plain rules', () => {
  const ROWS = ['....', '.*..', '....', '...*'];

  test('a flag survives inside an opening, and a question mark does not', () => {
    const game = gameOf(['.....', '.....', '....*', '...*.']);
    game.questionMarks = true;
    for (const cell of [1, 2, 2]) game.mark(cell);
    game.open(0);
    expect(picture(game)).toEqual(['0F000', '00011', '0012#', '001##']);
  });

  test('a chord needs exactly its flags, and with a wrong one opens every neighbour', () => {
    const game = gameOf(ROWS);
    game.open(0);
    expect(game.chord(0)).toEqual([]);
    game.mark(1);
    game.mark(4);
    expect(game.chord(0)).toEqual([]);
    game.mark(4);
    game.chord(0);
    expect(picture(game)).toEqual(['1X##', '1!##', '####', '###*']);
    expect(game.position().knownMines).toEqual([5]);
  });

  test('flags on every mine neither win nor tell anything', () => {
    const game = gameOf(ROWS);
    game.open(0);
    expect([game.mark(5), game.mark(15), game.status]).toEqual([[5], [15], 'playing']);
  });

  test('the whole board can be seen only once the game is over', () => {
    const game = gameOf(ROWS);
    game.open(0);
    expect(game.revealedLook(10)).toBe(game.looks[10]);
    game.giveUp();
    expect(game.revealedLook(10)).toBe(2);
  });

  test('a million cells flood without recursion', () => {
    const game = createGame('1000x1000/0');
    expect(game.open(0)).toHaveLength(1_000_000);
    expect(game.status).toBe('won');
  });
});

describe('house rules', () => {
  const ROWS = ['.*..', '....', '..*.'];

  test('a flag sets off a cascade', () => {
    const game = gameOf(ROWS, { cascade: true });
    game.open(0);
    game.mark(1);
    expect(picture(game)).toEqual(['1F##', '12##', '01##']);
  });

  test.each([
    [10, 'won'],
    [11, 'lost'],
  ])('with the last flag on cell %i, the game is %s', (cell, status) => {
    const game = gameOf(ROWS, { lastFlag: true });
    game.open(0);
    game.mark(1);
    game.mark(cell);
    expect(game.status).toBe(status);
  });

  test('the flag rules wait for the game to begin', () => {
    const game = gameOf(ROWS, { lastFlag: true, flagLimit: true });
    for (const cell of [1, 2, 3]) game.mark(cell);
    expect([game.status, game.minesLeft]).toEqual(['ready', -1]);
    game.open(0);
    expect(game.mark(7)).toEqual([]);
  });
});

describe('Quick flag', () => {
  /** The 2 at cell 1 has only its two mines left around it. */
  function opened(rules) {
    const game = gameOf(['..*..', '..*..', '.....', '....*'], { quickFlag: true, ...rules });
    game.open(0);
    return game;
  }

  test.each(['open', 'mark', 'chord'])('%s on the number flags its mines, in one move', (kind) => {
    const game = opened();
    game.questionMarks = true;
    for (const cell of [2, 2]) game.mark(cell);
    const before = picture(game);
    expect([game.obstacle(kind, 1), game[kind](1), game.minesLeft]).toEqual([null, [2, 7], 1]);
    expect(game[kind](1)).toEqual([]);
    game.undo();
    expect([picture(game), game.minesLeft]).toEqual([before, 3]);
  });

  test('does nothing where a neighbour could be safe, or without the rule', () => {
    expect([opened().chord(13), opened({ quickFlag: false }).chord(1)]).toEqual([[], []]);
  });

  test('places no flag unless Flag limit allows them all', () => {
    const game = opened({ flagLimit: true });
    for (const cell of [3, 4]) game.mark(cell);
    expect([game.obstacle('chord', 1), game.chord(1)]).toEqual(['flag-limit', []]);
  });

  test.each([
    [{ lastFlag: true }, 19, 'won'],
    [{ lastFlag: true }, 4, 'lost'],
    [{ flagWin: true }, 19, 'won'],
    [{ flagWin: true }, 4, 'playing'],
  ])('with %j and a flag on %i, the last flags leave the game %s', (rules, flag, status) => {
    const game = opened(rules);
    game.mark(flag);
    game.chord(1);
    expect(game.status).toBe(status);
  });
});

test.each([
  [['...', '.*.', '...'], 8],
  [['*..', '...', '...'], 1],
  [['..*..', '..*..', '.....'], 3],
  [['*.*.*'], 2],
])('the 3BV of %j is %i', (rows, total) => {
  const game = gameOf(rows);
  game.open(1);
  expect(countThreeBV(game.grid, game.solution)).toBe(total);
});

test('undo leaves the game as if the move had never been made, under every mix of house rules', () => {
  const board = { width: 5, height: 4, mines: 4 };
  const kinds = fc.constantFrom('careful', 'careful', 'open', 'mark', 'chord', 'unflagAll', 'undo', 'undo');
  const stateOf = (game) => [game.status, game.minesLeft, game.canUndo, game.exploded, picture(game)];
  const undone = { playing: 0, lost: 0 };
  fc.assert(
    fc.property(
      fc.uniqueArray(fc.nat(19), { minLength: 4, maxLength: 4 }),
      fc.shuffledSubarray([...HOUSE_RULES]),
      fc.boolean(),
      fc.array(fc.tuple(kinds, fc.nat(19)), { size: 'max', maxLength: 40 }),
      (mines, names, questionMarks, moves) => {
        const layout = Uint8Array.from({ length: 20 }, (_, cell) => mines.includes(cell));
        const replayed = (kept) => {
          const game = Object.assign(new GameState(board, names.reduce(toggleRule, {}), () => layout), {
            questionMarks,
          });
          for (const [kind, cell] of kept) game[kind](cell);
          return game;
        };
        const [game, kept, seen] = [replayed([]), [], new Set()];
        // Winning at the end shows that undo also restored the private counts of flags and covered cells.
        const ending = [...layout.keys()].map((cell) => ['careful', cell]);
        for (const [chosen, cell] of [...moves, ...ending]) {
          const kind = chosen !== 'careful' ? chosen : layout[cell] ? 'mark' : 'open';
          const before = game.looks.slice();
          if (kind === 'undo' && game.canUndo) {
            undone[game.status]++;
            for (const mine of game.exploded) seen.add(mine);
            expect(game.looksBefore()).toEqual(replayed(kept.slice(0, -1)).looks);
            kept.pop();
          }
          const changed = game[kind](cell);
          if (kind !== 'undo' && changed.length > 0) kept.push([kind, cell]);
          expect(JSON.stringify(stateOf(game))).toBe(JSON.stringify(stateOf(replayed(kept))));
          expect(changed.toSorted((a, b) => a - b).join()).toBe(
            [...before.keys()].filter((one) => before[one] !== game.looks[one]).join(),
          );
        }
        expect(game.minesSeen).toEqual(seen);
      },
    ),
    { numRuns: 500 },
  );
  expect(Math.min(undone.playing, undone.lost)).toBeGreaterThan(100);
});

test('a game cannot take back losses without end', () => {
  const layout = new Uint8Array(1_000_000).fill(1, 1, 2);
  const game = new GameState({ width: 1000, height: 1000, mines: 1 }, {}, () => layout);
  game.open(0);
  let undone = 0;
  for (game.open(1); game.undo().length > 0; game.open(1)) undone++;
  expect([undone, game.status]).toEqual([20, 'lost']);
});
