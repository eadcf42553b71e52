import { expect, test } from 'vitest';
import { positionOf } from '../../tests/positions.js';
import { favourite } from './favourite.js';
import { Lookahead } from './lookahead.js';
import { FULL_BUDGET, withSolver } from './solver.js';
import { TRAITS } from './traits.js';
import { WEIGHTS } from './weights.js';

test('a far corner has the traits that counting by hand gives', () => {
  const position = positionOf(['1....', '.....', '.....', '.....', '.....'], 4);
  const { traits } = withSolver(position, (solver) => {
    const { knowledge, counter, risks } = solver;
    solver.count(position, FULL_BUDGET);
    solver.findRisks();
    const prospects = new Lookahead(counter, risks, FULL_BUDGET).prospects(knowledge.spotsThatAre(0), 0.5);
    return prospects.find(({ spot }) => knowledge.cellOf(spot) === 24);
  });
  // Three mines lie in a sea of 21. If the corner is safe, they miss its three neighbours in 17·16·15 of 20·19·18 ways.
  const opens = (17 * 16 * 15) / (20 * 19 * 18);
  expect(Object.fromEntries(TRAITS.map((name, at) => [name, traits[at]]))).toMatchObject({
    'log of the safety': expect.closeTo(Math.log(18 / 21), 9),
    'shows no new mine': expect.closeTo(opens, 2),
    'three or four leads': expect.closeTo(opens, 2),
    'touches no clue': 1,
    'in a corner': 1,
    'on an edge': 0,
    'sea around': 3,
  });
});

test('traits decide between close scores, and not between far ones', () => {
  const plain = new Float64Array(TRAITS.length);
  const good = plain.map((_, at) => Number(WEIGHTS[at] === Math.max(...WEIGHTS)) / 100);
  const choice = (score) =>
    favourite([
      { spot: 1, score: 0.8, traits: plain },
      { spot: 2, score, traits: good },
    ]);
  expect([choice(0.7999), choice(0.7), WEIGHTS.length]).toEqual([2, 1, TRAITS.length]);
});
