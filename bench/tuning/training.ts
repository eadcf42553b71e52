/** Trains the network by self-play, on the levels and on a few other boards so that it generalises. */
import { parseBoard } from '../../src/engine/board.js';
import { createRandom } from '../../src/engine/random.js';
import { WEIGHTS } from '../../src/solver/evaluation/fitted/weights.js';
import { Network, parseWeights } from '../../src/solver/evaluation/network.js';
import { Expectimax } from '../../src/solver/guessing/expectimax.js';
import { BATCH_SIZE, initialWeights, Learner } from './learner.js';
import { selfPlay } from './self-play.js';
import { Simulator } from './simulator.js';

/** Each board, its first click, and its share of the games. */
const BOARDS = [
  ['expert', 'safe', 18],
  ['expert', 'opening', 6],
  ['intermediate', 'safe', 6],
  ['intermediate', 'opening', 3],
  ['beginner', 'safe', 6],
  ...['master', '20x12/52', '12x12/30', '24x16/65', '16x16/60', '10x10/20'].map(
    (board) => [board, 'safe', 1] as const,
  ),
] as const;

/** How many times an example is learnt from, on average. */
const USES_PER_EXAMPLE = 3;
/** This many games fill the replay buffer before learning begins. */
const WARM_UP_GAMES = 100;

export function train({
  games,
  seed,
  afresh,
}: {
  games: number;
  seed: string;
  afresh: boolean;
}): Float64Array {
  const random = createRandom(seed);
  const learner = new Learner(afresh ? initialWeights(random) : parseWeights(WEIGHTS), random);
  const network = new Network(learner.averagedWeights);
  const players = BOARDS.flatMap(([board, firstClick, share]) => {
    const simulator = new Simulator({ board: parseBoard(board), firstClick, seed });
    return Array<[Simulator, Expectimax]>(share).fill([
      simulator,
      new Expectimax(simulator.solver.counter, network),
    ]);
  });
  for (let game = 0, usesDue = 0; game < games; game++) {
    const examples = selfPlay(...players[random(players.length)], game, random);
    for (const example of examples) learner.add(example);
    usesDue += USES_PER_EXAMPLE * examples.length;
    const rate = (afresh ? 0.002 : 0.001) * Math.max(0.02, 1 - game / games) ** 1.5;
    for (; usesDue >= BATCH_SIZE && game >= WARM_UP_GAMES; usesDue -= BATCH_SIZE) learner.step(rate);
  }
  return learner.averagedWeights;
}
