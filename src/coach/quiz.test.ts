import { expect, test } from 'vitest';
import { readProof } from '../../tests/support/oracles/page-checker.js';
import { MINE } from '../engine/cell.js';
import { nextQuestion, QUIZ_SIDES } from './quiz.js';

const HARDEST_LEVEL = 4;

/** The questions of a round in which every answer is right. */
function round(side, seed, length) {
  const questions = [];
  for (let streak = 0; streak < length; streak++)
    questions.push(nextQuestion({ side, streak, seed: `${seed}/${streak}`, previous: questions.at(-1) }));
  return questions;
}

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test.each(QUIZ_SIDES)('on side %i every question is proven, fair, and harder than the first ones', (side) => {
  const rounds = [round(side, 'long', 30), ...[1, 2, 3, 4, 5, 6].map((seed) => round(side, seed, 14))];
  const questions = rounds.flat();
  for (const { position, solution, cell, mine, proof } of questions) {
    expect([position.width, position.cells[cell], solution[cell] === MINE]).toEqual([side, -1, mine]);
    expect(position.knownMines ?? []).not.toContain(cell);
    expect(readProof(position, proof)).toEqual({ mine, cells: expect.arrayContaining([cell]) });
  }
  expect(Math.abs(mean(questions.map(({ mine }) => mine)) - 0.5)).toBeLessThan(0.12);

  const levels = rounds[0].map(({ level }) => level);
  expect([levels[0], levels.at(-1), levels]).toEqual([1, HARDEST_LEVEL, levels.toSorted()]);
  const deductions = ({ proof }) =>
    proof.flatMap(({ lines }) => lines).filter(({ outcome }) => outcome).length;
  const effortAt = (level) => mean(questions.filter((one) => one.level === level).map(deductions));
  expect([effortAt(1), effortAt(2) > 1, effortAt(HARDEST_LEVEL) > 2]).toEqual([1, true, true]);

  const goingOn = rounds.flatMap((all) =>
    all.flatMap((one, at) => (one.isNewBoard ? [] : [[all[at - 1], one]])),
  );
  expect(goingOn.length / questions.length).toBeGreaterThan(side === 3 ? 0.15 : 0.5);
  for (const [before, { position, solution }] of goingOn) {
    expect(solution).toEqual(before.solution);
    expect(before.position.cells.every((clue, cell) => clue < 0 || clue === position.cells[cell])).toBe(true);
    expect(position.cells[before.cell] >= 0 || position.knownMines.includes(before.cell)).toBe(true);
  }
});
