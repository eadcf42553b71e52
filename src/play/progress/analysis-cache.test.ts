import { expect, test, vi } from 'vitest';
import { finish, playerOn } from '../../../tests/support/player.js';
import { listGames } from '../history/listing/listing.js';
import { AnalysisCache } from './analysis-cache.js';
import { countsForAnalysis } from './counted-games.js';

/** A player who has won a game in each of these times. */
async function playerWith(...times) {
  const setup = await playerOn();
  for (const time of times) {
    setup.controller.newGame();
    await finish(setup, 'won', time);
  }
  const { games } = await listGames(setup.history);
  return { ...setup, games, reads: vi.spyOn(setup.store, 'readRecording') };
}

const idsRead = (reads) => reads.mock.calls.map(([id]) => id);

test('each game is analysed once, the newest first, and a later cache gives the same report', async () => {
  const { history, games, reads } = await playerWith(1000, 2000, 6000);
  const [first, later] = [new AnalysisCache(history), new AnalysisCache(history)];
  const done = [];
  const progress = await first.fill(games, { onProgress: (now) => done.push(now.done) });
  expect([progress, done]).toEqual([{ total: 3, done: 3, unreadable: 0, unsaved: false }, [0, 1, 2, 3]]);
  expect(await later.fill(games)).toEqual(progress);
  expect(idsRead(reads)).toEqual(games.map(({ id }) => id).reverse());
  expect(later.report(games)).toEqual(first.report(games));
  expect(later.report(games)).toMatchObject({ wins: 3, time: { all: { totalMs: 3000 } } });
});

test('a cancelled fill keeps what it has done, and the next goes on from there', async () => {
  const { history, games, reads } = await playerWith(1000, 2000, 6000);
  const cache = new AnalysisCache(history);
  const signal = { aborted: false };
  const onProgress = ({ done }) => (signal.aborted = done === 1);
  expect(await cache.fill(games, { signal, onProgress })).toMatchObject({ total: 3, done: 1 });
  expect(cache.report(games).time.all.totalMs).toBe(6000);
  expect(await new AnalysisCache(history).fill(games)).toMatchObject({ done: 3 });
  expect(reads).toHaveBeenCalledTimes(3);
});

test('a long fill saves as it goes', async () => {
  const { history, store, games } = await playerWith(...Array(60).fill(1000));
  const saved = [];
  const onProgress = async () => saved.push((await store.readAnalyses()).length);
  await new AnalysisCache(history).fill(games, { onProgress });
  expect([saved[55], (await store.readAnalyses()).length]).toEqual([50, 60]);
});

test.each([
  ['that is not an object', () => 'text'],
  ['that is null', () => null],
  ['without its analysis', ({ stamp }) => ({ stamp })],
  ['with a damaged figure', (entry) => ({ ...entry, analysis: { ...entry.analysis, duration: '9' } })],
  ['of another version', (entry) => ({ ...entry, analysis: { ...entry.analysis, version: 0 } })],
  ['that another version failed at', ({ stamp }) => ({ stamp: stamp.replace(/^\d+/, '0'), analysis: null })],
  ['of another ending', (entry) => ({ ...entry, stamp: entry.stamp.replace('won', 'gave-up') })],
])('an entry %s is made again', async (_, spoil) => {
  const { history, store, games } = await playerWith(1000);
  await new AnalysisCache(history).fill(games);
  const [[id, entry]] = await store.readAnalyses();
  await store.writeAnalyses([[id, spoil(entry)]]);
  await new AnalysisCache(history).fill(games);
  expect(await store.readAnalyses()).toEqual([[id, entry]]);
});

test('a damaged game stops nothing, and is not tried again until it is repaired', async () => {
  const { history, store, games, reads } = await playerWith(1000, 2000);
  const [, summary] = games;
  const recording = await store.readRecording(summary.id);
  await store.replaceGame({ summary, recording: { ...recording, layout: '?' } });
  const cache = new AnalysisCache(history);
  expect(await cache.fill(games)).toMatchObject({ done: 2, unreadable: 1 });
  expect(cache.report(games).wins).toBe(1);

  reads.mockClear();
  expect(await cache.fill(games)).toMatchObject({ done: 2, unreadable: 1 });
  expect(idsRead(reads)).toEqual([]);
  await store.replaceGame({ summary, recording });
  expect(await cache.fill(games)).toMatchObject({ done: 2, unreadable: 0 });
  expect(cache.report(games).wins).toBe(2);
});

test('a read that fails once does not mark the game as damaged', async () => {
  const { history, games, reads } = await playerWith(1000);
  reads.mockRejectedValueOnce(new Error('busy'));
  expect(await new AnalysisCache(history).fill(games)).toMatchObject({ unreadable: 1 });
  expect(await new AnalysisCache(history).fill(games)).toMatchObject({ unreadable: 0 });
});

test('a store that neither reads nor writes analyses still gives a report', async () => {
  const { history, store, games } = await playerWith(1000);
  for (const method of ['readAnalyses', 'writeAnalyses'])
    vi.spyOn(store, method).mockRejectedValue(new Error());
  const cache = new AnalysisCache(history);
  expect(await cache.fill(games)).toEqual({ total: 1, done: 1, unreadable: 0, unsaved: true });
  expect(cache.report(games).wins).toBe(1);
});

test.each([
  [{}, true],
  [{ result: 'lost' }, true],
  [{ unranked: ['custom', 'paused'] }, true],
  [{ source: { program: 'Arbiter' } }, true],
  [{ unranked: ['assisted'] }, false],
  [{ unranked: ['bot'] }, false],
  [{ unranked: ['chosen'] }, false],
  [{ unranked: ['retried'], result: 'lost' }, false],
  [{ clicks: 100_001 }, false],
])('whether a game with %j counts for the analysis is %s', (changes, counts) => {
  expect(countsForAnalysis({ result: 'won', unranked: [], clicks: 20, ...changes })).toBe(counts);
});
