/** Keeps how a replay was being watched, for each entry of the browser's history, so that a reload or Back finds it. */
import * as v from 'valibot';
import { ReplayPlace } from '../../../play/coaching/replay-viewer.js';
import { SPEEDS } from '../../components/playback.js';
import { tabMap } from '../../platform/tab-state.js';

/** By the key of the history's entry. */
export const replayViews = tabMap(
  'replay views',
  v.object({ place: ReplayPlace, speed: v.picklist(SPEEDS), showsAllFigures: v.boolean() }),
);
