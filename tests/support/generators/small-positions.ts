/** Generates positions that are small enough for the brute-force oracle. */
import fc from 'fast-check';
import { FULL_COUNTING_BUDGET } from '../../../src/solver/effort.js';
import { withSolver } from '../../../src/solver/solver.js';
import { clueIn } from '../oracles/brute-force.js';

/** A layout with some of its safe cells shown. */
export function shown(size, mines, isOpen) {
  const layout = new Set(mines);
  const show = (_, cell) => (!layout.has(cell) && isOpen(cell) ? clueIn(size, layout, cell) : -1);
  return { ...size, mines: mines.length, cells: new Int8Array(size.width * size.height).map(show) };
}

export const smallPositions = (mostCovered) =>
  fc
    .record({ width: fc.integer({ min: 2, max: 6 }), height: fc.integer({ min: 1, max: 5 }) })
    .chain((size) => {
      const cells = size.width * size.height;
      const covered = fc.shuffledSubarray([...Array(cells).keys()], {
        minLength: Math.min(cells, mostCovered - 3),
        maxLength: Math.min(cells, mostCovered),
      });
      return fc.tuple(fc.constant(size), covered, fc.nat(6));
    })
    .map(([size, covered, count]) => {
      const mines = covered.slice(0, Math.min(count, covered.length - 1));
      return { position: shown(size, mines, (cell) => !covered.includes(cell)), mines };
    });

/** Runs on a solver that has proven all that it can of the position, and has its risks. */
export const settled = (position, work) =>
  withSolver(position, (solver) => {
    solver.proveByCounting(position, { budget: FULL_COUNTING_BUDGET });
    solver.findRisks();
    return work(solver);
  });
