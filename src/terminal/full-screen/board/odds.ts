/**
 * The odds on the full screen's board. Two digits fill a cell, so to keep the board readable, the cells that touch no
 * clue stay blank, and their common risk is given once in the caption.
 */
import type { Chances } from '../../../coach/chances.js';
import { isClue, MINE, START } from '../../../engine/cell.js';
import type { GameState } from '../../../engine/game.js';
import { chance } from '../../../i18n/numbers.js';
import { glyphOf } from '../../board/glyphs.js';
import type { Display } from '../../output/display.js';
import type { Printer } from '../../output/printer.js';

export interface OddsOverlay extends Chances {
  /** The risk of the cells that stay blank, if there are any. */
  readonly interiorRisk?: number;
  /** Undefined for a cell that stays blank. */
  shownRisk(cell: number): number | undefined;
}

export function oddsOverlay({ risks, approximate }: Chances, { grid, looks }: GameState): OddsOverlay {
  const isInterior = (cell: number): boolean =>
    risks[cell] > 0 && risks[cell] < 1 && !grid.neighbours(cell).some((next) => isClue(looks[next]));
  const interiorRisk = risks.find((_, cell) => isInterior(cell));
  const shownRisk = (cell: number) =>
    risks[cell] === interiorRisk && isInterior(cell) ? undefined : risks[cell];
  return { risks, approximate, interiorRisk, shownRisk };
}

/** A risk as two characters. A percentage below ten has a leading zero, so that it is not taken for a clue. */
export function riskDigits(risk: number, display: Display): string {
  if (risk === 0 || risk === 1) return `${glyphOf(risk === 0 ? START : MINE, display)} `;
  return chance(risk, 0).slice(0, -1).padStart(2, '0');
}

export function explainOdds(odds: OddsOverlay | null | undefined, { display, t }: Printer): string {
  return [
    t.coach.oddsLegend(Boolean(odds?.approximate)),
    riskDigits(0, display) + t.coach.marks.safe,
    riskDigits(1, display) + t.coach.marks.mine,
    ...(odds?.interiorRisk ? [t.riskElsewhere(chance(odds.interiorRisk, 0))] : []),
  ].join('   ');
}
