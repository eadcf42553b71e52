/** Times the solver and the no-guess generator, on positions and boards made from fixed seeds. */
import { COACH_EFFORT } from '../src/coach/limits.js';
import { type Board, LEVELS, makeBoard, parseBoard } from '../src/engine/board.js';
import { countOpenCells, type Position } from '../src/engine/cell.js';
import { Grid } from '../src/engine/grid.js';
import { type Layout, minesOf, solutionOf } from '../src/engine/layout.js';
import { createRandom } from '../src/engine/random.js';
import { countThreeBV } from '../src/engine/three-bv.js';
import { dealNoGuess } from '../src/generator/generate.js';
import { analyse, bestMove, createBot, deal, explain } from '../src/index.js';
import { playGame } from '../src/solver/match.js';
import { loadPeers, type Peers } from './peers.js';
import { compare, cpuTime, heading, median, quantile, report, timed } from './report.js';

/** The positions of 100 seeded Expert games in which between a quarter and three quarters of the cells are open. */
function midGamePositions(): Position[] {
  const bot = createBot();
  const positions: Position[] = [];
  for (let game = 0; game < 100; game++) {
    playGame({ board: LEVELS.expert, firstClick: 'safe', seed: 'positions' }, game, (position) => {
      const open = countOpenCells(position.cells) / position.cells.length;
      if (open > 0.25 && open < 0.75) positions.push(position);
      return bot(position);
    });
  }
  return positions;
}

/** One position is too quick for the CPU clock, so each is timed by the wall clock. Two rounds warm up. */
function probabilities(positions: Position[], peers?: Peers): void {
  const medianMicroseconds = (prepare: Peers['prepare']): number =>
    1000 * median(positions.map((position) => timed(prepare(position))));
  const rounds = Array.from({ length: 7 }, () => ({
    ours: medianMicroseconds((position) => () => analyse(position)),
    theirs: peers ? medianMicroseconds(peers.prepare) : 0,
  })).slice(2);
  heading(`Probabilities of ${positions.length} mid-game Expert positions, median`);
  const theirs = peers && median(rounds.map((round) => round.theirs));
  compare('analyse', median(rounds.map((round) => round.ours)), theirs, 'µs');
}

function proofs(positions: Position[]): void {
  const times = positions.map((position) => timed(() => explain(position)));
  heading('A proof for each of those positions');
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

/** Times `bestMove` at each guess of some games, from the bare position, as a hint calls it. */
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

/** The two statistics that show the bias of repair: the mean 3BV, and the mean number of mines around a mine. */
function biasOf(board: Board, layouts: Layout[]): string {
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
    console.log(`    no-guess: ${biasOf(board, layouts)}; ordinary: ${biasOf(board, ordinary)}`);
  }
}

export async function benchSolver(): Promise<void> {
  const peers = await loadPeers();
  const positions = midGamePositions();
  probabilities(positions, peers);
  proofs(positions);
  await games(peers);
  hints();
  await generation(peers);
}
