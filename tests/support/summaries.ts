/** Made-up summaries, for tests of what is computed from a list of games. */
import { LEVELS } from '../../src/engine/board.js';
import { History } from '../../src/play/history/history.js';
import { MemoryStore } from '../../src/play/store/memory-store.js';

let count = 0;

/** A ranked Beginner win that was played here, after every summary that was made before it. */
export const summaryWith = (changes = {}) => ({
  version: 2,
  id: `game-${++count}`,
  date: Date.UTC(2024, 0, 1) + count * 60_000,
  board: LEVELS.beginner,
  mode: 'classic',
  result: 'won',
  time: 10_000,
  threeBV: 20,
  solved: 20,
  clicks: 25,
  noFlags: false,
  unranked: [],
  name: '',
  listed: true,
  ...changes,
});

/** A history of games that have these summaries and no moves. */
export async function historyOf(summaries, store = new MemoryStore()) {
  await store.addGames(summaries.map((summary) => ({ summary, recording: {} })));
  return new History(store);
}
