/** What the Progress screen shows. A reload and Back keep it, until the player takes up another board or mode. */
import * as v from 'valibot';
import { makeBoard } from '../../../engine/board.js';
import { MODES } from '../../../engine/rules.js';
import { SORT_KEYS } from '../../../play/progress/history-query.js';
import type { Recording } from '../../../replay/recording.js';
import { tabMap } from '../../platform/tab-state.js';

export const FIRST_ROWS = 10;

const View = v.object({
  /** Missing until the player has chosen a board and mode, or done something with one. */
  category: v.optional(v.object({ board: v.string(), mode: v.picklist(MODES) })),
  filter: v.partial(
    v.object({
      won: v.boolean(),
      noFlags: v.boolean(),
      hideQuickRestarts: v.boolean(),
      program: v.string(),
      from: v.number(),
      to: v.number(),
    }),
  ),
  order: v.object({ by: v.picklist(SORT_KEYS), descending: v.boolean() }),
  /** The length of the history list. */
  rows: v.number(),
  /** The id of the game that is selected in each chart. */
  trendGame: v.optional(v.string()),
  threeBVGame: v.optional(v.string()),
});

export type View = v.InferOutput<typeof View>;

export interface ViewProps {
  readonly view: View;
  onChange(changes: Partial<View>): void;
}

const FIRST_VIEW: View = { filter: {}, order: { by: 'date', descending: true }, rows: FIRST_ROWS };

const kept = tabMap('progress', View, 1);

/** Returns the view that goes with the current game, and a function that changes it. */
export function progressView({ board, mode }: Recording): [View, ViewProps['onChange']] {
  const playing = `${makeBoard(board)} ${mode}`;
  const read = (): View => kept.get(playing) ?? FIRST_VIEW;
  return [read(), (changes) => kept.set(playing, { ...read(), ...changes })];
}
