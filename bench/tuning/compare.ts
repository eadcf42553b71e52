/** Two ways of guessing on the same layouts. A game is played twice only from where they first disagree. */
import { guess, type Means } from '../../src/solver/guess.js';
import type { Table } from './table.js';

/** The differences, their squares, the games with a disagreement, and the games. */
export const COMPARE_SUMS = 4;

export function compareGame(table: Table, game: number, sums: number[], ways: readonly Means[]): void {
  const { solver } = table;
  sums[3]++;
  for (let going = table.begin(game); going; ) {
    const place = table.place();
    const [old, tried] = ways.map((means) => {
      const move = guess(solver, means);
      table.back(place);
      return { ...move, means };
    });
    if (old.winProbability !== null && tried.winProbability !== null) return;
    if (old.spot !== tried.spot) {
      const [before, after] = [old, tried].map(({ spot, winProbability, means }) => {
        table.back(place);
        solver.findRisks();
        return (
          winProbability ?? table.worthOf(spot, solver.risks[spot], () => guess(solver, means), new Map())
        );
      });
      sums[0] += after - before;
      sums[1] += (after - before) ** 2;
      sums[2]++;
      return;
    }
    going = !table.isMine(old.spot) && table.open(old.spot);
  }
}

export function comparisonFrom([sum, squares, differing, games]: readonly number[]): string {
  const reach = 1.96 * Math.sqrt((squares / games - (sum / games) ** 2) / games);
  const points = (share: number): string => (100 * share).toFixed(3);
  return `${points(sum / games)} ± ${points(reach)} points over ${games} games, ${differing} of them played differently`;
}
