/**
 * An oracle for proofs, which tries layouts against each step's own clues and the earlier steps. It shares no
 * code with the coach.
 */
import { around, choices, coveredIn } from './brute-force.js';

/** Whether some layout meets these clues, and the mine total if that is used, with the cells in `known` as given. */
function fits(position, { clues, usesMineCount }, known) {
  const covered = (clue) => around(position, clue).filter((cell) => position.cells[cell] < 0);
  const near = clues.map(covered);
  const cells = [...new Set(near.flat())].filter((cell) => !known.has(cell));
  const elsewhere = coveredIn(position).length - known.size - cells.length;
  const given = new Map(known);
  const minesIn = (some) => some.filter((cell) => given.get(cell)).length;
  const meets = (some, at) => {
    const missing = position.cells[clues[at]] - minesIn(some);
    return missing >= 0 && missing <= some.filter((cell) => !given.has(cell)).length;
  };
  const tryFrom = (at) => {
    if (!near.every(meets)) return false;
    if (at === cells.length) {
      const left = position.mines - minesIn([...given.keys()]);
      return !usesMineCount || (left >= 0 && left <= elsewhere);
    }
    const found = [false, true].some((mine) => given.set(cells[at], mine) && tryFrom(at + 1));
    given.delete(cells[at]);
    return found;
  };
  return tryFrom(0);
}

const claimsOf = ({ safe, mines }) => [
  ...safe.map((cell) => [cell, false]),
  ...mines.map((cell) => [cell, true]),
];

/** Whether the step's conclusions hold in every layout that fits its clues and the known cells. */
export function follows(position, step, known) {
  const holds = ([cell, mine]) =>
    known.has(cell) ? known.get(cell) === mine : !fits(position, step, new Map([...known, [cell, !mine]]));
  return claimsOf(step).every(holds);
}

const givenIn = ({ knownMines = [] }) => new Map(knownMines.map((cell) => [cell, true]));

/**
 * Says what is wrong with a proof, or gives null. It must prove one of the claims or, without claims, any
 * safe cell.
 */
export function faultIn(position, steps, claims = null) {
  const known = givenIn(position);
  for (const [at, step] of steps.entries()) {
    if (!follows(position, step, known)) return `step ${at} does not follow`;
    const without = (spared) => ({ ...step, clues: step.clues.filter((clue) => clue !== spared) });
    if (step.clues.some((clue) => follows(position, without(clue), known)))
      return `step ${at} has a clue to spare`;
    for (const [cell, mine] of claimsOf(step)) known.set(cell, mine);
  }
  if (claims) return claims.some(({ cell, mine }) => known.get(cell) === mine) ? null : 'it proves no claim';
  return steps.at(-1).safe.length > 0 ? null : 'it names no safe cell';
}

/** Whether any number of steps, each of up to `most` clues, can prove some cell safe. */
export function provableWith(position, most) {
  const known = givenIn(position);
  const clues = [...position.cells.keys()].filter((cell) => position.cells[cell] >= 0);
  for (let before = -1; known.size > before; ) {
    before = known.size;
    for (const some of choices(clues, Math.min(most, clues.length))) {
      const proves = (safe, mines) => follows(position, { clues: some, safe, mines }, known);
      const unknown = coveredIn(position).filter((cell) => !known.has(cell));
      if (unknown.some((cell) => proves([cell], []))) return true;
      for (const cell of unknown) if (proves([], [cell])) known.set(cell, true);
    }
  }
  return false;
}
