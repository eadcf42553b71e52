/** What the Progress screen shows. A reload and Back keep it, until the player takes up another board or mode. */
import * as v from 'valibot';
import { makeBoard } from '../../../engine/board.js';
import { MODES } from '../../../engine/rules.js';
import type { Recording } from '../../../replay/recording.js';
import { tabMap } from '../../platform/tab-state.js';

export const FIRST_ROWS = 10;

/** `rows` is the length of the history list. */
const View = v.object({ board: v.string(), mode: v.picklist(MODES), rows: v.number() });
type View = v.InferOutput<typeof View>;

const kept = tabMap('progress', View, 1);

/** Returns the view, which at first is that of the current game, and a function that changes it. */
export function progressView({ board, mode }: Recording): [View, (changes: Partial<View>) => void] {
  const playing = `${makeBoard(board)} ${mode}`;
  const view = kept.get(playing) ?? { board: makeBoard(board), mode, rows: FIRST_ROWS };
  return [view, (changes) => kept.set(playing, { ...view, ...changes })];
}
