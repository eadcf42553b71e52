/**
 * What tells guesses apart that are about as likely to be survived: how much each would show, and what it would
 * leave. A trait of an outcome is averaged over the numbers that the cell can show.
 */
import { isDead } from './block.js';
import type { Counter } from './counter.js';
import { BLANK, type Knowledge, MINED, OPEN, SAFE, UNKNOWN } from './knowledge.js';

/** In the order of their places in a list of traits. A lead is a cell that is proven safe, and is not dead. */
export const TRAITS = [
  'log of the safety',
  'no lead',
  'no lead: the lowest risk',
  'no lead: the second lowest risk',
  'one lead',
  'one lead: the lowest risk',
  'one lead: its unknown neighbours',
  'two leads',
  'two leads: the lowest risk',
  'two leads: the fewer unknown neighbours',
  'three or four leads',
  'three or four leads: the lowest risk',
  'shows no new mine',
  'mines proven',
  'risk in dead cells',
  'doubt beside clues',
  'small components',
  'surprise',
  'log of the credit for unavoidable risk',
  'touches no clue',
  'on an edge',
  'in a corner',
  'beside an edge',
  'sea around',
] as const;

const FIRST_OF_CELL = TRAITS.indexOf('log of the credit for unavoidable risk');

/** Stands in where there is no living cell to have a risk. */
const COIN_FLIP = 0.5;
/** A cell with more unknown neighbours than this is seldom dead, and not worth testing. */
const CRAMPED = 3;

/** What has been proven since the trail had this length. */
function gainsOf(
  knowledge: Knowledge,
  block: Int32Array,
  since: number,
): Record<'leads' | 'mines' | 'room', number> {
  let [leads, mines, room] = [0, 0, 8];
  for (let at = since; at < knowledge.trailLength; at++) {
    const spot = knowledge.trail[at];
    const state = spot < 0 ? OPEN : knowledge.state[spot];
    if (state === MINED) mines++;
    else if (state === SAFE && !isDead(knowledge, block, spot)) {
      leads++;
      room = Math.min(room, knowledge.free[spot]);
    }
  }
  return { leads, mines, room };
}

/** Adds one outcome, which has been counted and has this share of all in which the cell is safe. */
export function addOutcome(
  traits: Float64Array,
  counter: Counter,
  block: Int32Array,
  since: number,
  share: number,
  isZero: boolean,
): void {
  const { knowledge, sea, seaRisk } = counter;
  const { spots, groupEnd, risk: risks } = counter.diagrams;
  let lowest = sea > 0 && seaRisk > 0 ? seaRisk : COIN_FLIP;
  let second = sea > 1 ? lowest : COIN_FLIP;
  let [deadRisk, doubt, small] = [0, 0, 0];
  for (const { cellsFrom, cellsTo, groupsFrom, groupsTo } of counter.components) {
    small += Number(cellsTo - cellsFrom <= 4);
    for (let group = groupsFrom, at = cellsFrom; group < groupsTo; at = groupEnd[group++]) {
      const risk = risks[group];
      for (; at < groupEnd[group] && risk > 0 && risk < 1; at++) {
        doubt += risk * (1 - risk);
        if (risk >= second && knowledge.free[spots[at]] > CRAMPED) continue;
        if (isDead(knowledge, block, spots[at])) deadRisk += Math.min(risk, 1 - risk);
        else if (risk < second) [lowest, second] = [Math.min(lowest, risk), Math.max(lowest, risk)];
      }
    }
  }

  const { leads, mines, room } = gainsOf(knowledge, block, since);
  const add = (first: number, ...values: number[]): void => {
    for (let at = 0; at < values.length; at++) traits[first + at] += share * values[at];
  };
  add(0, 1);
  if (leads <= 2) add(1 + 3 * leads, 1, lowest, leads === 0 ? second : room);
  else if (leads <= 4) add(10, 1, lowest);
  add(12, Number(isZero), Math.min(mines, 4), deadRisk, doubt, small, -Math.log(share));
}

/** Completes the traits, with those of the cell as it is now. */
export function addCell(
  traits: Float64Array,
  knowledge: Knowledge,
  risks: Float64Array,
  seaRisk: number,
  spot: number,
  credit: number,
): void {
  const { state, steps } = knowledge;
  let [walls, clues, nearEdge, sea] = [0, 0, 0, 0];
  for (const step of steps) {
    const near = state[spot + step];
    walls += Number(near === BLANK);
    clues += Number(near === OPEN);
    if (near !== UNKNOWN) continue;
    nearEdge |= Number(state[spot + 2 * step] === BLANK);
    sea += Number(risks[spot + step] === seaRisk);
  }
  // Until now the first place held the sum of the shares, which leaves out the rarest numbers.
  for (let at = 1; at < FIRST_OF_CELL; at++) traits[at] /= traits[0];
  traits[0] = Math.log(1 - risks[spot]);
  const place = [clues === 0, walls === 3, walls > 3, walls === 0 && nearEdge].map(Number);
  traits.set([Math.log(credit), ...place, sea], FIRST_OF_CELL);
}
