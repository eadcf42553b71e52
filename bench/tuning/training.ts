/** Trains the network by self-play, on the levels and on a few other boards so that it is at home on any. */
import { parseBoard } from '../../src/engine/board.js';
import { createRandom } from '../../src/engine/random.js';
import { TRAITS } from '../../src/solver/evaluation/features.js';
import { WEIGHTS } from '../../src/solver/evaluation/fitted/weights.js';
import { Network, parseWeights } from '../../src/solver/evaluation/network.js';
import { Expectimax } from '../../src/solver/guessing/expectimax.js';
import { BATCH, freshWeights, Learner } from './learner.js';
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

/** How often an example is learnt from, on average. */
const REPEATS = 3;

export function train(games: number, seed: string, afresh: boolean): Float64Array {
  const random = createRandom(seed);
  const learner = new Learner(afresh ? freshWeights(random) : parseWeights(WEIGHTS), random);
  const network = new Network(TRAITS, learner.steady);
  const seats = BOARDS.flatMap(([board, firstClick, share]) => {
    const table = new Simulator({ board: parseBoard(board), firstClick, seed });
    return Array<[Simulator, Expectimax]>(share).fill([table, new Expectimax(table.solver.counter, network)]);
  });
  for (let game = 0, owed = 0; game < games; game++) {
    const examples = selfPlay(...seats[random(seats.length)], game, random);
    for (const example of examples) learner.add(example);
    const rate = (afresh ? 0.002 : 0.001) * Math.max(0.02, 1 - game / games) ** 1.5;
    for (owed += REPEATS * examples.length; owed >= BATCH && game >= 100; owed -= BATCH) learner.step(rate);
  }
  return learner.steady;
}
