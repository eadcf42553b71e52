/** Puts the figures of a board and a game, such as 3BV and IOE, into words. */

import type { ShownFigures } from '../../play/coaching/replay-viewer.js';
import type { BoardFigures } from '../../replay/board-figures.js';
import { measures as en } from '../en/measures.js';
import type { Language } from '../language.js';
import { decimal, percent, seconds } from '../numbers.js';
import { measures as zh } from '../zh/measures.js';

export type MeasureKey = keyof typeof en;

export const MEASURES: Record<Language, typeof en> = { en, zh };

/** The measures that are shown until the player asks for the rest. */
export const DEFAULT_MEASURES: readonly MeasureKey[] = ['time', 'threeBV', 'speed', 'ioe', 'clicks'];

export interface Measure {
  readonly key: MeasureKey;
  readonly label: string;
  readonly value: string;
  /** One sentence that explains it. */
  readonly about: string;
}

function gameValues(game: ShownFigures): Partial<Record<MeasureKey, string | number>> {
  return {
    ...game,
    time: seconds(game.time),
    threeBV: game.solved === game.threeBV ? game.threeBV : `${game.solved}/${game.threeBV}`,
    speed: decimal(game.speed),
    ioe: decimal(game.ioe),
    effectiveClicks: game.effectiveClicks ?? decimal(null),
    correctness: percent(game.correctness),
    throughput: decimal(game.throughput),
    path: Math.round(game.path),
    rqp: decimal(game.rqp),
    stnb: decimal(game.stnb),
  };
}

/** Returns the same keys in the same order at every moment of a game. An undefined figure reads as a dash. */
export function describeMeasures(
  board: BoardFigures | null,
  game: ShownFigures | null,
  language: Language,
): Measure[] {
  const values = { ...board, ...(game && gameValues(game)) };
  return (Object.keys(en) as MeasureKey[])
    .filter((key) => key in values)
    .map((key) => ({ key, ...MEASURES[language][key], value: String(values[key]) }));
}
