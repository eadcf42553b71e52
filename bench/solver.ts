import { pathToFileURL } from 'node:url';
import { COACH_EFFORT } from '../src/coach/limits.js';
import { type Board, LEVELS, makeBoard, parseBoard } from '../src/engine/board.js';
import type { Position } from '../src/engine/cell.js';
import { Grid } from '../src/engine/grid.js';
import { type Layout, minesOf, solutionOf } from '../src/engine/layout.js';
import { createRandom } from '../src/engine/random.js';
import { countThreeBV } from '../src/engine/three-bv.js';
import { dealNoGuess } from '../src/generator/generate.js';
import { analyse, bestMove, createBot, deal, explain } from '../src/index.js';
import { playGame } from '../src/solver/match.js';
import { HAS_REFERENCES, references } from '../tests/support/positions.js';
import { heading, median, quantile, report } from './report.js';

/** What the module named in DEMINE_PEERS exports. It and the programs that it loads are not part of Demine. */
interface Peers {
  /** Sets a position up, and gives the work that finds its probabilities. */
  prepare(position: Position): () => void;
  /** Plays this many classic Expert games. */
  playExpert(games: number): Promise<void>;
  /** Deals this many no-guess boards, and gives the CPU time in milliseconds. */
  generate(board: Board, count: number): number;
}

async function cpuTime(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

function compare(what: string, ours: number, theirs: number | undefined, unit = 'ms'): void {
  report(what, ours, unit);
  if (theirs !== undefined)
    report(`  faster than the peer's ${theirs.toFixed(2)} ${unit} by`, theirs / ours, 'x');
}

/** Too short for the CPU clock, so each is timed by the wall; the first two rounds warm up. */
function probabilities(peers?: Peers): void {
  heading('Probabilities on timing.jsonl, median');
  if (!HAS_REFERENCES) {
    console.log('  skipped: ../shared is absent');
    return;
  }
  const positions = references('timing');
  const round = (prepare: Peers['prepare']): number =>
    median(
      positions.map((position) => {
        const work = prepare(position);
        const start = performance.now();
        work();
        return (performance.now() - start) * 1000;
      }),
    );
  const rounds = Array.from({ length: 7 }, () => [
    round((position) => () => analyse(position)),
    peers ? round(peers.prepare) : 0,
  ]).slice(2);
  compare(
    'analyse',
    median(rounds.map(([ours]) => ours)),
    peers && median(rounds.map(([, theirs]) => theirs)),
    'µs',
  );
}

function proofs(): void {
  if (!HAS_REFERENCES) return;
  const times = references('timing').map((position) => {
    const start = performance.now();
    explain(position);
    return performance.now() - start;
  });
  heading('A proof for each position of timing.jsonl');
  report('median', median(times), 'ms', 5);
  report('worst', quantile(times, 1), 'ms', 100);
}

async function games(peers?: Peers): Promise<void> {
  const efforts = ['normal', 'max'] as const;
  const ours = { normal: 0, max: 0 };
  let theirs = 0;
  for (let round = 0; round < 5; round++) {
    for (const effort of efforts) {
      const bot = createBot({ effort });
      ours[effort] += await cpuTime(() => {
        for (let game = 0; game < 1000; game++)
          playGame({ board: LEVELS.expert, firstClick: 'safe', seed: `${round}` }, game, bot);
      });
    }
    theirs += await cpuTime(() => peers?.playExpert(200));
  }
  heading('A classic Expert game, mean CPU time');
  for (const effort of efforts) compare(`effort ${effort}`, ours[effort] / 5000, peers && theirs / 1000);
}

/** As a hint asks for it: from the bare position, at each guess of some games. */
function hints(): void {
  heading(`The best guess at effort ${COACH_EFFORT}`);
  for (const [name, count] of Object.entries({ expert: 400, '40x25/280': 200, '100x100/2300': 40 })) {
    const bot = createBot({ effort: 'fast' });
    const times: number[] = [];
    for (let game = 0; game < count; game++) {
      playGame({ board: parseBoard(name), firstClick: 'safe', seed: 'hints' }, game, (position) => {
        const cells = bot(position);
        if (cells.length > 1) return cells;
        const start = performance.now();
        if (bestMove(position, { effort: COACH_EFFORT }).mineProbability > 0)
          times.push(performance.now() - start);
        return cells;
      });
    }
    report(`${name}, median of ${times.length}`, median(times), 'ms');
    report('  worst', quantile(times, 1), 'ms', 500);
  }
}

/** The two statistics in which repair shows: 3BV, and the mines that touch a mine. */
function textureOf(board: Board, layouts: Layout[]): string {
  const grid = new Grid(board);
  const mean = (measure: (layout: Layout) => number): number =>
    layouts.reduce((sum, layout) => sum + measure(layout), 0) / layouts.length;
  const touching = (layout: Layout): number =>
    minesOf(layout).reduce(
      (sum, mine) => sum + grid.neighbours(mine).filter((cell) => layout[cell]).length,
      0,
    ) / board.mines;
  return `3BV ${mean((layout) => countThreeBV(grid, solutionOf(grid, layout))).toFixed(1)}, ${mean(touching).toFixed(3)} mines around a mine`;
}

async function generation(peers?: Peers): Promise<void> {
  heading('A no-guess board from a random first click, mean CPU time');
  const work = {
    expert: 2000,
    master: 1000,
    '30x16/170': 200,
    '100x100/2000': 50,
    '500x500/37500': 5,
    '1000x1000/150000': 5,
  };
  for (const [name, count] of Object.entries(work)) {
    const board = parseBoard(name);
    const cells = board.width * board.height;
    const random = createRandom(name);
    const starts = Array.from({ length: count }, () => random(cells));
    const layouts: Layout[] = [];
    const ours = await cpuTime(() => {
      for (const start of starts) layouts.push(dealNoGuess(board, start, 'any', random).layout);
    });
    compare(
      makeBoard(board),
      ours / count,
      peers && cells <= 10_000 ? peers.generate(board, count) / count : undefined,
    );
    const ordinary = starts.map((start, seed) => {
      const layout = new Uint8Array(cells);
      for (const mine of deal(board, start, { seed })) layout[mine] = 1;
      return layout;
    });
    console.log(`    no-guess: ${textureOf(board, layouts)}; ordinary: ${textureOf(board, ordinary)}`);
  }
}

export async function benchSolver(): Promise<void> {
  const path = process.env.DEMINE_PEERS;
  const peers: Peers | undefined = path ? await import(pathToFileURL(path).href) : undefined;
  probabilities(peers);
  proofs();
  await games(peers);
  hints();
  await generation(peers);
}
