/** The steps that a proof is made of, and what a step proves. */

export interface ProvenCells {
  safe: number[];
  mines: number[];
}

/** One deduction. It follows from its clues and the earlier steps, and it needs every one of those clues. */
export interface Step extends ProvenCells {
  clues: number[];
  usesMineCount: boolean;
}

/** A statement that a covered cell is a mine, or that it is safe. */
export interface Claim {
  readonly cell: number;
  readonly mine: boolean;
}

export function cellsIn({ safe, mines }: ProvenCells): number[] {
  return [...safe, ...mines];
}

export function claimedCells({ cell, mine }: Claim): ProvenCells {
  return mine ? { safe: [], mines: [cell] } : { safe: [cell], mines: [] };
}
