/** What a screen reader is told of a board's cells, and of a move on it. */
import { COVERED, isClue } from '../../engine/cell.js';
import type { GameState } from '../../engine/game.js';
import type { EventEffect } from '../../replay/playback.js';
import type { FirstScreenMessages } from '../catalogues/web-first-screen.js';

/** In the order of the looks, from `COVERED` on. */
const STATES = [
  'covered',
  'flag',
  'question',
  'exploded',
  'mine',
  'wrongFlag',
  'start',
  'seenMine',
  'hiddenClue',
  'beyondEdge',
] as const;

export function describeLook(look: number, t: FirstScreenMessages): string {
  return isClue(look) ? t.clue(look) : t.cellStates[STATES[look - COVERED]];
}

/** The words in the form that a board's config takes. Its rows and columns count from 0. */
export function boardLabels(t: FirstScreenMessages): {
  board: string;
  cell(place: { row: number; column: number }, look: number, note: string): string;
} {
  return {
    board: t.minefield,
    cell: ({ row, column }, look, note) => t.cell(row + 1, column + 1, describeLook(look, t), note),
  };
}

export function describeMove(
  game: GameState,
  { move, changed }: EventEffect,
  t: FirstScreenMessages,
): string {
  if (changed.length === 0) return t.unchanged;
  const state = describeLook(game.looks[changed[0]], t);
  const marked = move?.kind === 'mark' && !isClue(game.looks[changed[0]]);
  return marked ? t.marked(state, game.minesLeft) : t.opened(changed.length, state);
}
