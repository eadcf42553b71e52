import { expect, test } from 'vitest';
import { situationsFromPlay } from '../../../tests/support/generators/situations.js';
import { faultIn, provableWith } from '../../../tests/support/oracles/proof-checker.js';
import { HAS_REFERENCES, positionFromClues, references } from '../../../tests/support/positions.js';
import { analyse, bestMove, explain, parseBoard } from '../../index.js';
import { playGame } from '../../solver/match.js';
import { simplestProof } from './simplest-proof.js';

/**
 * Plays games by opening only what `explain` proves, or else the best guess, and gives each proof with its
 * position.
 */
function proofsFromPlay(name, games) {
  const proofs = [];
  for (let number = 0; number < games; number++) {
    playGame({ board: parseBoard(name), firstClick: 'opening', seed: 'proofs' }, number, (position) => {
      const { kind, steps } = explain(position);
      const { safe } = analyse(position);
      expect(kind).toBe(safe.length > 0 ? 'proof' : 'none');
      if (kind === 'none') return [bestMove(position, { effort: 'fast' }).cell];
      proofs.push({ position, steps });
      return steps.at(-1).safe;
    });
  }
  return proofs;
}

const widthOf = (steps) => Math.max(...steps.map(({ clues }) => clues.length));

test('every step of thousands of proofs from play follows, and needs all its clues', () => {
  const proofs = [...proofsFromPlay('9x9/16', 150), ...proofsFromPlay('expert', 8)];
  expect(proofs.map(({ position, steps }) => faultIn(position, steps)).filter(Boolean)).toEqual([]);
  expect(proofs.length).toBeGreaterThan(3000);
  expect([...new Set(proofs.map(({ steps }) => widthOf(steps)))]).toEqual(
    expect.arrayContaining([1, 2, 3, 4, 5]),
  );
  expect(proofs.filter(({ steps }) => steps.at(-1).usesMineCount).length).toBeGreaterThan(10);
});

test('no proof needs fewer clues together', () => {
  const wide = proofsFromPlay('5x5/6', 150).filter(
    ({ steps }) => widthOf(steps) > 1 && !steps.at(-1).usesMineCount,
  );
  const tried = wide.filter(({ position }) => position.cells.filter((clue) => clue >= 0).length <= 12);
  expect(
    tried.filter(({ position, steps }) => provableWith(position, Math.min(4, widthOf(steps) - 1))),
  ).toEqual([]);
  expect(tried.filter(({ steps }) => widthOf(steps) > 2).length).toBeGreaterThan(5);
});

test('the options choose among proofs, and a wrong flag changes no fact', () => {
  const position = positionFromClues(['1.1.......1.1', '111.......111'], 3);
  const lastSafe = (options) => explain(position, options).steps.at(-1).safe;
  expect([lastSafe({ near: 0 }), lastSafe({ near: 12 })]).toEqual([
    [3, 16],
    [9, 22],
  ]);
  expect(lastSafe({ near: 0, flags: [11] })).toEqual([9, 22]);
  expect(faultIn(position, explain(position, { flags: [3, 9] }).steps)).toBeNull();
});

test('a known mine needs no step', () => {
  expect(explain({ ...positionFromClues(['.1.'], 1), knownMines: [0] })).toEqual({
    kind: 'proof',
    steps: [{ clues: [1], usesMineCount: false, safe: [2], mines: [] }],
  });
});

test('any cell that is safe or a mine has a proof of its own', () => {
  let proofs = 0;
  for (const { situation, analysis, pick } of situationsFromPlay('7x7/12', 80)) {
    const { position } = situation;
    const cell = pick([-1, ...analysis.safe, ...analysis.mines]);
    if (cell < 0 || position.knownMines.includes(cell)) continue;
    const claims = [{ cell, mine: analysis.mines.includes(cell) }];
    expect(faultIn(position, simplestProof(situation, analysis, [cell]).steps, claims)).toBeNull();
    proofs++;
  }
  expect(proofs).toBeGreaterThan(500);
});

test.skipIf(!HAS_REFERENCES).each(['positions', 'hard', 'endgames', 'timing'])(
  'there is a proof wherever a cell of %s.jsonl is safe',
  (name) => {
    for (const position of references(name)) {
      const { kind, steps } = explain(position);
      expect(kind).toBe(analyse(position).safe.length > 0 ? 'proof' : 'none');
      if (steps) expect(faultIn(position, steps)).toBeNull();
    }
  },
);
