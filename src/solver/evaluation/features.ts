/** Feature extraction: describes a counted position as the network's inputs, which `feature-layout.ts` lists. */
import type { Component } from '../counting/decision-diagram.js';
import type { LayoutCounter } from '../counting/layout-counter.js';
import { SAFE, UNKNOWN } from '../deduction/knowledge.js';
import type { PaddedIndex } from '../padded-grid.js';
import {
  BESIDE_MINE_BINS_START,
  COMPONENTS_START,
  ComponentFeature,
  DESCRIBED_MOVES,
  FEATURE_COUNT,
  FRONTIER_BINS_START,
  FRONTIER_START,
  FrontierFeature,
  MOVES_START,
  MoveFeature,
  PositionFeature,
} from './feature-layout.js';
import { FiftyFiftyEstimate } from './fifty-fifty-estimate.js';
import { FrontierMap } from './frontier-map.js';
import { MoveOrdering, type RatedMove } from './move-ordering.js';

/** In an interior of up to this many cells, every cell is considered as a guess. */
const SMALL_INTERIOR = 24;
/** Once this many live safe cells are found, further safe cells are assumed to be live. */
const MAX_CHECKED_SAFE_CELLS = 8;
/** An interior cell is considered as a guess if it is likelier than this to be in a 50/50. */
const LIKELY_FIFTY_FIFTY = 0.04;
/** The forecast that a safe cell's number will prove another cell safe is rough, so its chance is scaled by this. */
const FORECAST_TRUST = 0.8;

export class FeatureExtractor {
  readonly features = new Float64Array(FEATURE_COUNT);
  /** The number of cells that are proven safe, still covered, and not dead. */
  liveSafeCells = 0;

  readonly #map: FrontierMap;
  readonly #fiftyFifties: FiftyFiftyEstimate;
  readonly #moves: MoveOrdering;
  readonly #besideLiveSafe: Uint8Array;

  constructor(counter: LayoutCounter) {
    this.#map = new FrontierMap(counter);
    this.#fiftyFifties = new FiftyFiftyEstimate(this.#map);
    this.#moves = new MoveOrdering(this.#map, this.#fiftyFifties);
    this.#besideLiveSafe = new Uint8Array(counter.knowledge.grid.length);
  }

  /** The best moves of the position last described. There are none if every cell is dead. */
  get moves(): readonly RatedMove[] {
    return this.#moves.best;
  }

  /** Describes the counter's position. `safe` are its cells that are proven safe and still covered. */
  extract(safe: readonly PaddedIndex[], moveCount = DESCRIBED_MOVES): void {
    this.features.fill(0);
    this.#map.update();
    this.#fiftyFifties.update();
    this.#moves.reset(moveCount);
    this.#offerSafeCells(safe);
    if (this.liveSafeCells < moveCount) this.#offerGuesses();
    this.#describePosition();
    this.#describeFrontier();
    this.#describeBesideMines();
    for (const component of this.#map.counter.components) this.#describeComponent(component);
    for (let rank = 0; rank < Math.min(DESCRIBED_MOVES, this.moves.length); rank++) this.#describeMove(rank);
  }

  #offerSafeCells(safe: readonly PaddedIndex[]): void {
    const { features } = this;
    this.liveSafeCells = 0;
    this.#besideLiveSafe.fill(0);
    features[PositionFeature.stallChance] = 1;
    for (const index of safe) {
      if (this.liveSafeCells < MAX_CHECKED_SAFE_CELLS) {
        const forecast = this.#moves.offer(index);
        if (!forecast) continue;
        features[PositionFeature.usefulSafeCells] += forecast.progressChance / 2;
        features[PositionFeature.freedCells] += forecast.freedCells / 4;
        features[PositionFeature.stallChance] *= 1 - FORECAST_TRUST * forecast.progressChance;
      }
      this.liveSafeCells++;
      for (const step of this.#map.knowledge.grid.steps) this.#besideLiveSafe[index + step] = 1;
    }
  }

  /** Offers the frontier, and of a large interior only the cells that are likeliest to be useful. */
  #offerGuesses(): void {
    const map = this.#map;
    const moves = this.#moves;
    for (const index of map.frontier) moves.offer(index);
    if (map.interiorSize === 0) return;
    if (map.interiorSize > SMALL_INTERIOR) {
      for (const index of map.besideFrontier) this.#offerIfPromising(index);
      for (const index of map.besideMine) {
        if (map.contacts[index] === 0) this.#offerIfPromising(index);
      }
      for (const index of map.corners) {
        if (map.isInterior(index) && map.contacts[index] === 0 && !map.onBoundary[index]) moves.offer(index);
      }
      if (moves.best.length > 0) return;
    }
    for (let index = 0; index < map.classOf.length; index++) {
      if (map.isInterior(index)) moves.offer(index);
    }
  }

  /** An interior cell is promising if its number is likely to prove something, or if it may need a guess anyway. */
  #offerIfPromising(index: PaddedIndex): void {
    const unknown = this.#map.knowledge.unknownNeighbours[index];
    const isConstrained = unknown <= 3 || this.#map.contacts[index] >= (unknown <= 5 ? 2 : 3);
    if (isConstrained || this.#fiftyFifties.chances[index] > LIKELY_FIFTY_FIFTY) this.#moves.offer(index);
  }

  #countInterior(cells: readonly PaddedIndex[]): number {
    let count = 0;
    for (const index of cells) if (this.#map.isInterior(index)) count++;
    return count;
  }

  #describePosition(): void {
    const { features, liveSafeCells } = this;
    const { interiorSize, counter } = this.#map;
    const fiftyFifties = this.#fiftyFifties;
    const corners = this.#countInterior(this.#map.corners);
    const edgeCells = this.#countInterior(this.#map.edgeCells);
    const size = Math.min(interiorSize, 700) / 400;
    const density = interiorSize > 0 ? 5 * counter.interiorRisk : 0;
    const capped = Math.min(density, 2);
    const densityCubed = capped * capped * capped;
    const logLayouts = Math.log(counter.layouts);
    features[PositionFeature.bias] = 1;
    features[PositionFeature.interiorSize] = size;
    features[PositionFeature.excessDensity] = density - 1;
    features[PositionFeature.interiorMines] = size * density;
    features[PositionFeature.interiorClusters] = size * densityCubed;
    features[PositionFeature.outlineClusters] = Math.sqrt(size) * densityCubed;
    features[PositionFeature.smallInterior] = 4 / (4 + interiorSize);
    features[PositionFeature.noInterior] = Number(interiorSize === 0);
    features[PositionFeature.fewInteriorMines] = Math.max(0, 1 - (interiorSize * density) / 15);
    features[PositionFeature.veryFewLayouts] = Math.max(0, 1 - logLayouts / 6);
    features[PositionFeature.fewLayouts] = Math.max(0, 1 - logLayouts / 16);
    features[PositionFeature.interiorCorners] = corners / 2;
    features[PositionFeature.cornerClusters] = (corners * densityCubed) / 2;
    features[PositionFeature.edgeClusters] = (edgeCells * densityCubed) / 80;
    features[PositionFeature.fewLiveSafeCells] = 2 / (2 + liveSafeCells);
    features[PositionFeature.liveSafeCells] = Math.min(liveSafeCells, 16) / 8;
    features[PositionFeature.components] = Math.min(counter.components.length, 8) / 4;
    features[PositionFeature.fiftyFiftyPairs] = 2 * fiftyFifties.pairs;
    features[PositionFeature.enclosedPairs] = fiftyFifties.enclosedPairs;
    features[PositionFeature.interiorPairs] = 2 * fiftyFifties.interiorPairs;
    features[PositionFeature.fiftyFiftyBlocks] = 2 * fiftyFifties.blocks;
  }

  #describeFrontier(): void {
    const { features } = this;
    const map = this.#map;
    const { frontier, contacts, edgeDistance, knowledge } = map;
    features[FRONTIER_START + FrontierFeature.size] = frontier.length / 30;
    features[FRONTIER_START + FrontierFeature.small] = 8 / (8 + frontier.length);
    for (const index of frontier) {
      const risk = map.riskOf(index);
      const besideLiveSafe = this.#besideLiveSafe[index];
      features[FRONTIER_START + FrontierFeature.mines] += risk / 10;
      features[FRONTIER_START + FrontierFeature.interiorContacts] += contacts[index] / 80;
      if (edgeDistance[index] === 1) features[FRONTIER_START + FrontierFeature.minesNearEdge] += risk / 2;
      if (edgeDistance[index] === 0) features[FRONTIER_START + FrontierFeature.minesOnEdge] += risk / 2;
      if (contacts[index] === 0 && !besideLiveSafe && knowledge.isDead(index))
        features[FRONTIER_START + FrontierFeature.deadCellRisk] += Math.min(risk, 1 - risk);

      // A histogram of the frontier's variance, in 3 x 3 x 2 x 2 bins by the kind of cell.
      const byContacts = Math.min(2, Math.ceil(contacts[index] / 2));
      const byUnknown = Math.min(2, Math.floor(knowledge.unknownNeighbours[index] / 2));
      const bin = 12 * byContacts + 4 * byUnknown + 2 * besideLiveSafe + Number(edgeDistance[index] === 0);
      features[FRONTIER_BINS_START + bin] += risk * (1 - risk);
    }
  }

  /** A histogram of the risk in the interior's cells beside a known mine, in 6 x 2 bins by the kind of cell. */
  #describeBesideMines(): void {
    const { besideMine, edgeDistance, knowledge, counter } = this.#map;
    for (const index of besideMine) {
      const byUnknown = Math.max(0, Math.min(5, knowledge.unknownNeighbours[index] - 1));
      const bin = 2 * byUnknown + Number(edgeDistance[index] === 0);
      this.features[BESIDE_MINE_BINS_START + bin] += counter.interiorRisk;
    }
  }

  #describeComponent({ groups, clues, leastMines, mostMines }: Component): void {
    const { features } = this;
    const { contacts, knowledge } = this.#map;
    const { state, need, unknownNeighbours } = knowledge;
    let lowestRisk = 1;
    let size = 0;
    let interiorContacts = 0;
    let besideLiveSafe = 0;
    for (const { cells, risk } of groups) {
      if (state[cells[0]] !== UNKNOWN) continue;
      lowestRisk = Math.min(lowestRisk, risk);
      size += cells.length;
      for (const index of cells) {
        interiorContacts += contacts[index];
        besideLiveSafe |= this.#besideLiveSafe[index];
      }
    }
    if (size === 0) return;

    const start = COMPONENTS_START + besideLiveSafe * ComponentFeature.COUNT;
    if (interiorContacts === 0) {
      const kind = leastMines === mostMines ? ComponentFeature.isolatedRisk : ComponentFeature.enclosedRisk;
      features[start + kind] += 2 * lowestRisk;
    } else {
      features[start + ComponentFeature.openRisk] += 2 * lowestRisk;
      features[start + ComponentFeature.openSize] += size / 20;
      if (interiorContacts < size) features[start + ComponentFeature.narrowRisk] += 2 * lowestRisk;
    }
    for (const clue of clues) {
      if (need[clue] < 1 || unknownNeighbours[clue] < 2) continue;
      const bin = 3 * Math.min(3, unknownNeighbours[clue] - 2) + Math.min(2, need[clue] - 1);
      features[start + ComponentFeature.clues + bin] += 1 / 4;
    }
  }

  #describeMove(rank: number): void {
    const { features, moves } = this;
    const map = this.#map;
    const { state, grid } = map.knowledge;
    const { index, risk, unavoidableRisk, forecast } = moves[rank];
    const start = MOVES_START + rank * MoveFeature.COUNT;
    features[start + MoveFeature.isGuess] = Number(risk > 0);
    features[start + MoveFeature.isSafe] = Number(risk === 0);
    features[start + MoveFeature.risk] = 4 * risk;
    features[start + MoveFeature.unavoidableRisk] = 4 * unavoidableRisk;
    features[start + MoveFeature.lowNumberChance] = 2 * forecast.lowNumberChance;
    features[start + MoveFeature.highNumberChance] = 2 * forecast.highNumberChance;
    features[start + MoveFeature.zeroChance] = 2 * forecast.zeroChance;
    features[start + MoveFeature.uncountedNeighbours] = forecast.uncountedNeighbours / 4;
    features[start + MoveFeature.tightClues] = Math.min(forecast.tightClues, 2) / 2;
    features[start + MoveFeature.onEdge] = Number(map.edgeDistance[index] === 0);
    features[start + MoveFeature.nearEdge] = Number(map.edgeDistance[index] === 1);
    features[start + MoveFeature.inInterior] = Number(map.isInterior(index));
    features[start + MoveFeature.linkedCells] = Math.min(map.linkedCells(index), 4) / 2;
    features[start + MoveFeature.freedCells] = forecast.freedCells;
    features[start + MoveFeature.unknownNeighbours] = map.knowledge.unknownNeighbours[index] / 4;
    const distance = grid.distance(index, moves[0].index);
    if (rank > 0 && distance <= 3) features[start + MoveFeature.nearBestMove] = 1 / distance;
    for (const step of grid.steps) {
      const neighbour = index + step;
      if (state[neighbour] === SAFE) features[start + MoveFeature.safeNeighbours] += 1 / 2;
      if (state[neighbour] !== UNKNOWN) continue;
      const neighbourRisk = map.riskOf(neighbour);
      if (map.isInterior(neighbour)) features[start + MoveFeature.interiorNeighbours] += 1 / 4;
      features[start + MoveFeature.neighbourMines] += neighbourRisk / 2;
      features[start + MoveFeature.neighbourVariance] += neighbourRisk * (1 - neighbourRisk);
      features[start + MoveFeature.neighbourFiftyFifties] += 2 * this.#fiftyFifties.chances[neighbour];
    }
  }
}
