/**
 * The network's inputs, by name and in order. Each is scaled so that its usual size is about 1. Any change here,
 * or in how a feature is computed, needs new weights: see docs/tuning.md.
 */

/** The features of the position as a whole. The interior is the unknown cells that touch no clue. */
export enum PositionFeature {
  /** Always 1. */
  bias,
  /** The number of cells in the interior. */
  interiorSize,
  /** How far the interior's density of mines is above 20%. */
  excessDensity,
  /** The number of mines to expect in the interior. */
  interiorMines,
  /** The interior's size times its density cubed, since it takes several mines side by side to force a guess. */
  interiorClusters,
  /** The same with the square root of its size, for the clusters along its outline. */
  outlineClusters,
  /** Near 1 when the interior has only a few cells. */
  smallInterior,
  /** 1 if there is no interior. */
  noInterior,
  /** Rises to 1 as the interior's last three mines go. */
  fewInteriorMines,
  /** Rises to 1 as the number of layouts falls from about 400 to 1. */
  veryFewLayouts,
  /** The same, from about 9 million. */
  fewLayouts,
  /** The number of the board's corners that are in the interior. */
  interiorCorners,
  /** That number times the density cubed. */
  cornerClusters,
  /** The number of the interior's cells on the board's edge, times the density cubed. */
  edgeClusters,
  /** 1 if a guess is needed now, and less for each live safe cell: one that is proven safe and is not dead. */
  fewLiveSafeCells,
  /** The number of live safe cells. */
  liveSafeCells,
  /** Roughly, how many of them will prove another cell safe. */
  usefulSafeCells,
  /** Roughly, how many cells they will prove safe. */
  freedCells,
  /** Roughly, the chance that none of them will. */
  stallChance,
  /** The number of components in the frontier. */
  components,
  /** The number of two-cell 50/50s to expect. */
  fiftyFiftyPairs,
  /** Of those, the ones whose surrounding mines are all proven. */
  enclosedPairs,
  /** Of those pairs, the ones in the interior. */
  interiorPairs,
  /** The number of 2x2 50/50s to expect. */
  fiftyFiftyBlocks,
  COUNT,
}

/** Sums over the frontier, which is the unknown cells beside a clue. */
export enum FrontierFeature {
  /** Its number of cells. */
  size,
  /** Near 1 when it has only a few cells. */
  small,
  /** The number of mines to expect in it. */
  mines,
  /** The number of contacts between its cells and the interior's. */
  interiorContacts,
  /** The number of mines to expect in it one cell in from the board's edge. */
  minesNearEdge,
  /** The number to expect on the edge itself. */
  minesOnEdge,
  /** The risk in its dead cells that touch neither the interior nor a live safe cell. */
  deadCellRisk,
  COUNT,
}

/**
 * Sums over the frontier's components. Each appears twice: for those that touch no live safe cell, and then for those
 * that touch one.
 */
export enum ComponentFeature {
  /** The lowest risk in a component that touches no interior cell, if its number of mines can vary. */
  enclosedRisk,
  /** The same, if that number is fixed. */
  isolatedRisk,
  /** The lowest risk in a component that touches the interior. */
  openRisk,
  /** The same, if it has fewer such contacts than cells. */
  narrowRisk,
  /** The number of cells in a component that touches the interior. */
  openSize,
  /** The first of a histogram of the clues, in 4 x 3 bins by their unknown cells and the mines that they need. */
  clues,
  COUNT = clues + 12,
}

/** The features of one of the best moves. */
export enum MoveFeature {
  /** 1 if the cell may be a mine. */
  isGuess,
  /** 1 if it is proven safe. */
  isSafe,
  /** Its chance of being a mine. */
  risk,
  /** The part of that risk that lies in 50/50s, and so has to be taken anyway. */
  unavoidableRisk,
  /** Roughly, the chance that its number is low enough to prove another cell safe. */
  lowNumberChance,
  /** Roughly, the chance that its number is high enough to do so. */
  highNumberChance,
  /** Roughly, the chance that none of its unknown neighbours is a mine. */
  zeroChance,
  /** The number of its unknown neighbours whose mines other clues do not already count. */
  uncountedNeighbours,
  /** The number of its neighbours in the interior. */
  interiorNeighbours,
  /** The sum of risk times safety over its unknown neighbours. */
  neighbourVariance,
  /** The number of clues whose other cells are all mines if it is safe. */
  tightClues,
  /** The number of its neighbours that are proven safe and still covered. */
  safeNeighbours,
  /** 1 if it is on the board's edge. */
  onEdge,
  /** The reciprocal of its distance from the best move, if that is 1 to 3 cells. */
  nearBestMove,
  /** The number of other cells that are likely to be proven safe if it is safe. */
  linkedCells,
  /** Roughly, the number of cells that its number will prove safe. */
  freedCells,
  /** The number of its unknown neighbours. */
  unknownNeighbours,
  /** 1 if it is one cell in from the board's edge. */
  nearEdge,
  /** 1 if it is in the interior. */
  inInterior,
  /** The number of mines to expect among its unknown neighbours. */
  neighbourMines,
  /** The number of its neighbours to expect in 50/50s. */
  neighbourFiftyFifties,
  COUNT,
}

/** The number of moves that are described. */
export const DESCRIBED_MOVES = 4;

/** Where each part starts. The position's features come first, and two histograms lie between the others. */
export const FRONTIER_START = PositionFeature.COUNT;
export const FRONTIER_BINS_START = FRONTIER_START + FrontierFeature.COUNT;
export const BESIDE_MINE_BINS_START = FRONTIER_BINS_START + 36;
export const COMPONENTS_START = BESIDE_MINE_BINS_START + 12;
export const MOVES_START = COMPONENTS_START + 2 * ComponentFeature.COUNT;
export const FEATURE_COUNT = MOVES_START + DESCRIBED_MOVES * MoveFeature.COUNT;
