// `npm run tune -- fit` and `npm run tune -- compare OLD NEW`. docs/solver.md describes them.
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseBoard } from '../../src/engine/board.js';
import { type Effort, type Means, meansOf } from '../../src/solver/guess.js';
import { COMPARE_SUMS, compareGame, comparisonFrom } from './compare.js';
import { FIT_SUMS, fitGame, weightsFrom } from './fit.js';
import { Table } from './table.js';

const GAMES_A_SAVE = 1000;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    board: { type: 'string', default: 'expert' },
    opening: { type: 'boolean' },
    seed: { type: 'string', default: 'tuning' },
    games: { type: 'string', default: '100000' },
    /** Holds the sums so far, so that a run can be stopped and taken up again. */
    state: { type: 'string' },
  },
});

/** An effort, and any changes to its means: `normal,layouts=5000`. */
function wayOf(text: string): Means {
  const [effort, ...changes] = text.split(',');
  const means: Record<keyof Means, number> = { ...meansOf(effort as Effort) };
  for (const [name, value] of changes.map((change) => change.split('='))) {
    if (!(name in means) || !(Number(value) >= 0))
      throw new Error(`${name}=${value} is not one of the means.`);
    means[name as keyof Means] = Number(value);
  }
  return means;
}

const [task, ...named] = positionals;
const fits = task === 'fit';
if (!fits && (task !== 'compare' || named.length !== 2)) throw new Error('Give "fit", or "compare OLD NEW".');
const ways = named.map(wayOf);
const { board, opening, seed, games, state } = values;
const table = new Table({ board: parseBoard(board), firstClick: opening ? 'opening' : 'safe', seed });

const run = JSON.stringify([positionals, board, opening, seed]);
const fresh = { run, played: 0, sums: Array<number>(fits ? FIT_SUMS : COMPARE_SUMS).fill(0) };
const progress: typeof fresh = state && existsSync(state) ? JSON.parse(readFileSync(state, 'utf8')) : fresh;
if (progress.run !== run) throw new Error(`${state} is of another run: ${progress.run}`);

while (progress.played < Number(games)) {
  if (fits) fitGame(table, progress.played++, progress.sums);
  else compareGame(table, progress.played++, progress.sums, ways);
  if (!state || (progress.played % GAMES_A_SAVE !== 0 && progress.played < Number(games))) continue;
  writeFileSync(`${state}.part`, JSON.stringify(progress));
  renameSync(`${state}.part`, state);
}
console.log(fits ? weightsFrom(progress.sums) : comparisonFrom(progress.sums));
