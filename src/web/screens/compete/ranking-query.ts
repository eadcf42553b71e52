/** Which page of which ranking Compete shows. A reload and Back keep it, until the player takes up another level or mode. */
import * as v from 'valibot';
import { levelOf } from '../../../engine/board.js';
import { PERIODS, RankingCategory } from '../../../protocol/schemas.js';
import type { Recording } from '../../../replay/recording.js';
import { tabMap } from '../../platform/tab-state.js';

const Query = v.object({ ...RankingCategory.entries, period: v.picklist(PERIODS), page: v.number() });
export type Query = v.InferOutput<typeof Query>;

const kept = tabMap('compete', Query, 1);

/** Returns the query, which at first is for the current game's ranking, and a function that changes it. */
export function rankingQuery({ board, mode }: Recording): [Query, (changes: Partial<Query>) => void] {
  const level = levelOf(board) ?? 'beginner';
  const playing = `${level} ${mode}`;
  const query: Query = kept.get(playing) ?? { level, mode, period: 'all', page: 1 };
  return [query, (changes) => kept.set(playing, { ...query, ...changes })];
}
