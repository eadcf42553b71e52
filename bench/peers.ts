/** Loads other programs' solvers, to compare with. */
import { pathToFileURL } from 'node:url';
import type { Board } from '../src/engine/board.js';
import type { Position } from '../src/engine/cell.js';

/** Set DEMINE_PEERS to the path of a module of your own that exports these. */
export interface Peers {
  /** Sets a position up, and returns the function to time, which finds its probabilities. */
  prepare(position: Position): () => void;
  /** Likewise, for a function that lists an endgame's layouts and searches them. It gives null if it gives up. */
  prepareEndgame(position: Position): () => Promise<{ cell: number; winProbability: number } | null>;
  /** Plays this many classic Expert games. */
  playExpert(games: number): Promise<void>;
  /** Deals this many no-guess boards, and gives the CPU time in milliseconds. */
  generate(board: Board, count: number): number;
}

export async function loadPeers(): Promise<Peers | undefined> {
  const path = process.env.DEMINE_PEERS;
  return path ? import(pathToFileURL(path).href) : undefined;
}
