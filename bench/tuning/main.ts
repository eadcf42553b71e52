/** The command line of `npm run tune`. docs/tuning.md describes its tasks. */
import { appendFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { parseBoard } from '../../src/engine/board.js';
import type { Effort, SearchLimits } from '../../src/solver/effort.js';
import { type Appraisal, appraiseGame } from './appraisals.js';
import { addAppraisal, emptyEquations, solveEquations } from './blend.js';
import { describeGains, gainIn, type Player } from './compare.js';
import { describeLosses, sampleGuesses } from './losses.js';
import { buildBook } from './opening-book.js';
import { Rollouts } from './rollouts.js';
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
    state: { type: 'string' },
    'old-build': { type: 'string' },
    'new-build': { type: 'string' },
    afresh: { type: 'boolean', default: false },
  },
});
const { seed, state, afresh } = values;
const games = Number(values.games);
const firstClick = values.opening ? 'opening' : 'safe';

/**
 * Reads an effort and any changes to its limits, such as `normal,endgameLayouts=5000,book=1`. The player guesses with
 * the solver in the `build` folder of another checkout, if one is given.
 */
async function loadPlayer(text: string, build?: string): Promise<Player> {
  const root = build ? pathToFileURL(`${build}/`) : new URL('../../', import.meta.url);
  const { limitsOf } = await import(new URL('src/solver/effort.js', root).href);
  const { chooseGuess } = await import(new URL('src/solver/guessing/best-move.js', root).href);
  const [effort, ...changes] = text.split(',');
  const limits: SearchLimits = { ...limitsOf(effort as Effort) };
  for (const [name, value] of changes.map((change) => change.split('='))) {
    const number = Number(value);
    if (!(name in limits && number >= 0)) throw new Error(`${name}=${value} is not one of the limits.`);
    Object.assign(limits, { [name]: name === 'book' ? number > 0 : number });
  }
  return (solver) => chooseGuess(solver, limits).index;
}

/** A state file has a line that names its run, and then a line for each game. An unfinished last line is dropped. */
function readStateFile(file: string): string[] {
  return readFileSync(file, 'utf8').split('\n').slice(0, -1);
}

/** Plays each game that the state file does not already hold, and returns the results of them all. */
function playGames<Result>(
  play: (simulator: Simulator, rollouts: Rollouts, game: number) => Result,
): Result[] {
  const simulator = new Simulator({ board: parseBoard(values.board), firstClick, seed });
  const rollouts = new Rollouts(simulator);
  const builds = [values['old-build'], values['new-build']];
  const run = JSON.stringify([positionals, values.board, firstClick, seed, ...builds]);
  const [heading, ...lines] = state && existsSync(state) ? readStateFile(state) : [run];
  if (heading !== run) throw new Error(`${state} is of another run: ${heading}`);
  if (state) writeFileSync(state, [heading, ...lines, ''].join('\n'));
  const results: Result[] = lines.map((line) => JSON.parse(line));
  while (results.length < games) {
    results.push(play(simulator, rollouts, results.length));
    if (state) appendFileSync(state, `${JSON.stringify(results.at(-1))}\n`);
  }
  return results;
}

const TASKS: Record<string, (words: string[]) => void | Promise<void>> = {
  async compare(words) {
    if (words.length !== 2) throw new Error('Give the old limits and the new ones.');
    const players = [
      await loadPlayer(words[0], values['old-build']),
      await loadPlayer(words[1], values['new-build']),
    ];
    console.log(
      describeGains(playGames((simulator, rollouts, game) => gainIn(simulator, rollouts, game, players))),
    );
  },
  losses: () => console.log(describeLosses(playGames(sampleGuesses))),
  train: () => writeWeights(train({ games, seed, afresh })),
  appraise() {
    if (!state) throw new Error('Give --state, the file for the appraisals.');
    console.log(`${playGames(appraiseGame).flat().length} positions`);
  },
  blend(files) {
    if (files.length === 0) throw new Error('Give the files of appraisals.');
    const equations = emptyEquations();
    for (const file of files) {
      const [, ...lines] = readStateFile(file);
      const appraisals: Appraisal[] = lines.flatMap((line) => JSON.parse(line));
      const simulator = new Simulator(appraisals[0].match);
      for (const appraisal of appraisals) addAppraisal(equations, simulator, appraisal);
    }
    writeBlend(solveEquations(equations));
  },
  book() {
    const boards = ['beginner', 'intermediate', 'expert'].map((name) => parseBoard(name));
    writeOpenings(boards.flatMap((board) => buildBook(new Simulator({ board, firstClick: 'safe', seed }))));
  },
};

const [task, ...words] = positionals;
if (!Object.hasOwn(TASKS, task)) throw new Error(`Give a task: ${Object.keys(TASKS).join(', ')}.`);
await TASKS[task](words);
