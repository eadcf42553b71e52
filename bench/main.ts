// `npm run bench` runs every part; `npm run bench -- web` runs one.
import { cpus } from 'node:os';
import { benchEngine } from './engine.js';
import { benchHall } from './hall.js';
import { benchReplays } from './replays.js';
import { benchReview } from './review.js';
import { benchSolver } from './solver.js';
import { benchTerminal } from './terminal.js';
import { benchWeb } from './web.js';

const PARTS: Record<string, () => Promise<void>> = {
  engine: benchEngine,
  replays: benchReplays,
  review: benchReview,
  hall: benchHall,
  solver: benchSolver,
  terminal: benchTerminal,
  web: benchWeb,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();
