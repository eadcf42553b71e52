// `npm run tune`. docs/tuning.md describes its tasks.
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { parseBoard } from '../../src/engine/board.js';
import { type Effort, limitsOf, type SearchLimits } from '../../src/solver/effort.js';
import { type Appraisal, appraiseGame, quickRollouts } from './appraisals.js';
import { addAppraisal, freshEquations, solved } from './blend.js';
import { comparisonFrom, gainIn } from './compare.js';
import { openingsOf } from './opening-book.js';
import { Simulator } from './simulator.js';
import { train } from './training.js';
import { writeBlend, writeOpenings, writeWeights } from './write-fitted.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    board: { type: 'string', default: 'expert' },
    opening: { type: 'boolean' },
    seed: { type: 'string', default: 'tuning' },
    games: { type: 'string', default: '20000' },
    /** Holds a line for each game so far, so that a run can be stopped and taken up again. */
    state: { type: 'string' },
    /** To train from random weights, as is needed after a change to the traits. */
    afresh: { type: 'boolean' },
  },
});
const { seed, state } = values;
const games = Number(values.games);
const firstClick = values.opening ? 'opening' : 'safe';

const tableOf = (match: Pick<Appraisal, 'board' | 'firstClick' | 'seed'>): Simulator =>
  new Simulator({ ...match, board: parseBoard(match.board) });

/** An effort, and any changes to its means: `normal,narrow=5000`. */
function wayOf(text: string): SearchLimits {
  const [effort, ...changes] = text.split(',');
  const means: Record<keyof SearchLimits, number> = { ...limitsOf(effort as Effort) };
  for (const [name, value] of changes.map((change) => change.split('='))) {
    if (!(name in means) || !(Number(value) >= 0))
      throw new Error(`${name}=${value} is not one of the means.`);
    means[name as keyof SearchLimits] = Number(value);
  }
  return means;
}

/** A state file's first line names its run. */
function linesOf(file: string): string[] {
  return readFileSync(file, 'utf8').split('\n').slice(0, -1);
}

function eachGame<Result>(play: (game: number) => Result): Result[] {
  const run = JSON.stringify([positionals, values.board, firstClick, seed]);
  const [heading, ...lines] = state && existsSync(state) ? linesOf(state) : [run];
  if (heading !== run) throw new Error(`${state} is of another run: ${heading}`);
  if (state) writeFileSync(state, [heading, ...lines, ''].join('\n'));
  const results: Result[] = lines.map((line) => JSON.parse(line));
  while (results.length < games) {
    results.push(play(results.length));
    if (state) appendFileSync(state, `${JSON.stringify(results.at(-1))}\n`);
  }
  return results;
}

const TASKS: Record<string, (words: string[]) => void> = {
  compare(words) {
    if (words.length !== 2) throw new Error('Give the old way and the new one.');
    const [ways, table] = [words.map(wayOf), tableOf({ board: values.board, firstClick, seed })];
    const rollouts = quickRollouts(table);
    console.log(comparisonFrom(eachGame((game) => gainIn(table, rollouts, game, ways))));
  },
  train: () => writeWeights(train(games, seed, Boolean(values.afresh))),
  appraise() {
    if (!state) throw new Error('Give --state, the file for the appraisals.');
    const table = tableOf({ board: values.board, firstClick, seed });
    const rollouts = quickRollouts(table);
    console.log(`${eachGame((game) => appraiseGame(table, rollouts, game)).flat().length} positions`);
  },
  blend(files) {
    if (files.length === 0) throw new Error('Give the files of appraisals.');
    const equations = freshEquations();
    for (const file of files) {
      const appraisals: Appraisal[] = linesOf(file).flatMap((line, at) => (at === 0 ? [] : JSON.parse(line)));
      const table = tableOf(appraisals[0]);
      for (const appraisal of appraisals) addAppraisal(equations, table, appraisal);
    }
    writeBlend(solved(equations));
  },
  book() {
    const tables = ['beginner', 'intermediate', 'expert'].map((board) =>
      tableOf({ board, firstClick: 'safe', seed }),
    );
    writeOpenings(tables.flatMap(openingsOf));
  },
};

const [task, ...words] = positionals;
if (!Object.hasOwn(TASKS, task)) throw new Error(`Give a task: ${Object.keys(TASKS).join(', ')}.`);
TASKS[task](words);
