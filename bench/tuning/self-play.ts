/** Plays a game with the network, and gives each position with a better estimate than the network had. */
import type { Random } from '../../src/engine/random.js';
import { UNKNOWN } from '../../src/solver/deduction/knowledge.js';
import { solveEndgame } from '../../src/solver/endgame/endgame.js';
import type { Expectimax } from '../../src/solver/guessing/expectimax.js';
import type { Simulator } from './simulator.js';

/** So many guesses are compared, if they have this share of the best promise. */
const [MOVES, SHORTLIST] = [7, 0.9];
/** With more leads than this they are all opened at once, and the numbers that they show are luck. */
const FEW_LEADS = 3;
/** An endgame of no more layouts than this is solved. */
const SOLVED = 150;
/** How much of the next position's surprise belongs to this one. */
const [CARRY, CARRY_FROM_MANY] = [0.8, 0.85];

/** The positions that a move leads to, with their chances, and what its other outcomes are worth. */
export interface Outcomes {
  readonly parts: { readonly traits: Float32Array; readonly chance: number }[];
  rest: number;
}

export interface Example {
  readonly traits: Float32Array;
  /** The chance to win. */
  readonly worth: number;
  /** Less than 1 where that is noisy. */
  readonly weight: number;
  readonly outcomes?: Outcomes;
}

/** `searched` is what one move of search gave, if there was one. */
type Turn = Omit<Example, 'worth' | 'traits'> & { readonly searched?: number; readonly carry: number };

function tryMove(search: Expectimax, spot: number, safety: number): { searched: number; outcomes: Outcomes } {
  const { traits, shortlist } = search.survey;
  const outcomes: Outcomes = { parts: [], rest: 0 };
  const searched = search.after(spot, safety, 0, (chance, estimate) => {
    if (shortlist.length === 0) return;
    outcomes.parts.push({ traits: new Float32Array(traits), chance });
    outcomes.rest -= chance * estimate;
  });
  outcomes.rest += searched;
  return { searched, outcomes };
}

/** Moves on from the position just surveyed. Gives the chance to win if that can be solved. */
function takeTurn(table: Simulator, search: Expectimax, random: Random): Turn | number {
  const { knowledge, counter } = table.solver;
  const { leads, shortlist, chart } = search.survey;
  if (leads === 0 || leads > FEW_LEADS) search.since = table.openSafe(search.since);
  if (leads > FEW_LEADS) return { weight: 0.4, carry: CARRY_FROM_MANY };

  const moves = [...shortlist.spots.subarray(0, leads > 0 ? 1 : shortlist.length)]
    .filter((_, at) => shortlist.promises[at] >= SHORTLIST * shortlist.promises[0])
    .map((spot) => ({ spot, safety: 1 - chart.riskOf(spot) }));
  counter.update(Infinity);
  const { layouts } = counter;
  if (leads === 0 && layouts <= SOLVED) {
    const ending = solveEndgame(
      knowledge,
      knowledge.spotsThatAre(UNKNOWN),
      knowledge.minesLeft,
      layouts,
      1e6,
    );
    if (ending) return ending.winProbability;
  }
  const tried = moves.map((move) => ({ ...move, ...tryMove(search, move.spot, move.safety) }));
  const [best] = tried.toSorted((a, b) => b.searched - a.searched);
  const { spot } = random(4) === 0 ? tried[random(tried.length)] : best;
  // The game goes on as one of those in which the guess was safe.
  while (table.isMine(spot)) table.draw(random);
  table.reveal(spot);
  const { searched, outcomes, safety } = best;
  return {
    searched,
    outcomes,
    weight: layouts < 3000 ? 0.3 : 1,
    carry: spot === best.spot ? CARRY * safety : 0,
  };
}

export function selfPlay(table: Simulator, search: Expectimax, game: number, random: Random): Example[] {
  const { counter } = table.solver;
  const { survey } = search;
  table.deal(game);
  search.since = 0;
  const examples: Example[] = [];
  const playOn = (): { estimate: number; worth: number } => {
    counter.update(Infinity);
    counter.total();
    counter.prove();
    const estimate = search.estimate(MOVES);
    if (survey.shortlist.length === 0) return { estimate, worth: estimate };
    const traits = new Float32Array(survey.traits);
    // The middle of a game is full of positions with plenty of leads, and they are all much alike.
    const isKept = survey.leads <= 8 || table.known <= 60 || random(3) === 0;
    const turn = takeTurn(table, search, random);
    if (typeof turn === 'number') {
      examples.push({ traits, worth: turn, weight: 1 });
      return { estimate, worth: turn };
    }
    const next = playOn();
    const worth = (turn.searched ?? next.estimate) + turn.carry * (next.worth - next.estimate);
    if (isKept) examples.push({ traits, worth, weight: turn.weight, outcomes: turn.outcomes });
    return { estimate, worth };
  };
  playOn();
  return examples;
}
