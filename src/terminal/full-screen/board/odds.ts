/** The odds overlay. Two digits fill a cell, so the cells that no number touches are given once, in the key. */
import type { Chances } from '../../../coach/chances.js';
import { isClue, MINE, START } from '../../../engine/cell.js';
import type { GameState } from '../../../engine/game.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import { chance } from '../../../i18n/numbers.js';
import { type Display, signOf } from '../../output/display.js';

export interface Odds extends Chances {
  /** The risk of the cells that are left blank, if there are any. */
  readonly elsewhere: number | null;
  /** Null for a cell that is left blank. */
  riskAt(cell: number): number | null;
}

export function oddsOf(chances: Chances, { grid, looks }: GameState): Odds {
  const { risks } = chances;
  const isFar = (cell: number): boolean =>
    risks[cell] > 0 && risks[cell] < 1 && !grid.neighbours(cell).some((next) => isClue(looks[next]));
  const elsewhere = risks.find((_, cell) => isFar(cell)) ?? null;
  return {
    ...chances,
    elsewhere,
    riskAt: (cell) => (risks[cell] === elsewhere && isFar(cell) ? null : risks[cell]),
  };
}

/** Two columns. Below ten it has a leading zero, so that it is not taken for a clue. */
export function riskSigns(risk: number, display: Display): string {
  if (risk === 0 || risk === 1) return `${signOf(risk === 0 ? START : MINE, display)} `;
  return chance(risk, 0).slice(0, -1).padStart(2, '0');
}

export function oddsKey(odds: Odds | null, display: Display, t: TerminalMessages): string {
  return [
    t.coach.oddsLegend(Boolean(odds?.approximate)),
    `${riskSigns(0, display)}${t.coach.marks.safe}`,
    `${riskSigns(1, display)}${t.coach.marks.mine}`,
    ...(odds?.elsewhere ? [t.riskElsewhere(chance(odds.elsewhere, 0))] : []),
  ].join('   ');
}
