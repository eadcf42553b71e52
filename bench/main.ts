/** The entry point of `npm run bench`, which runs every benchmark, or those that are named: `npm run bench -- web`. */
import { cpus } from 'node:os';
import { benchBots } from './bots.js';
import { benchContests } from './contests.js';
import { benchEndgames } from './endgames.js';
import { benchEngine } from './engine.js';
import { benchHall } from './hall.js';
import { benchAnalysis } from './history/analysis.js';
import { benchImport } from './history/import.js';
import { benchLongHistory } from './history/long-history.js';
import { benchPuzzles } from './puzzles.js';
import { benchReplays } from './replays.js';
import { benchReview } from './review.js';
import { benchSolver } from './solver.js';
import { benchTerminal } from './terminal.js';
import { benchScreenshots } from './vision/screenshots.js';
import { benchWeb } from './web.js';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  engine: benchEngine,
  replays: benchReplays,
  import: benchImport,
  review: benchReview,
  puzzles: benchPuzzles,
  screenshots: benchScreenshots,
  analysis: benchAnalysis,
  history: benchLongHistory,
  hall: benchHall,
  contests: benchContests,
  solver: benchSolver,
  endgames: benchEndgames,
  bots: benchBots,
  terminal: benchTerminal,
  web: benchWeb,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". The benchmarks are ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(BENCHMARKS)) await BENCHMARKS[name]();
