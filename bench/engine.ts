/** Measures the memory that a huge game holds, and the time to make and save one move in a very long game. */
import { setTimeout } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { searchInSlices } from '../src/cli/platform/dealer.js';
import { type Board, LEVELS, makeBoard } from '../src/engine/board.js';
import { COVERED } from '../src/engine/cell.js';
import { createGame } from '../src/index.js';
import { loadPlayer } from '../src/play/player.js';
import { MemoryStore } from '../src/play/store/memory-store.js';
import { heading, median, report } from './report.js';

const HUGE: Board = { width: 1000, height: 1000, mines: 100_000 };

async function memoryInUse(): Promise<number> {
  setFlagsFromString('--expose-gc');
  // Buffers are freed a moment after the garbage collection that finds them.
  for (let round = 0; round < 3; round++) {
    runInNewContext('gc')();
    await setTimeout(20);
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

async function benchMemory(): Promise<void> {
  const before = await memoryInUse();
  const game = createGame(HUGE, { seed: 1 });
  game.open(500_500);
  const held = (await memoryInUse()) - before;
  heading(`Engine state of ${makeBoard(game.board)} after the first open`);
  report('heap and buffers', held / 1e6, 'MB', 16);
}

/** A store that notes how large the last save was. */
class SizeRecordingStore extends MemoryStore {
  bytes = 0;

  override append(key: string, index: number, entry: unknown): Promise<boolean> {
    this.bytes = JSON.stringify(entry).length;
    return super.append(key, index, entry);
  }
}

async function benchSaving(board: Board): Promise<void> {
  const store = new SizeRecordingStore();
  const platform = {
    now: () => performance.now(),
    date: Date.now,
    entropy: () => crypto.randomUUID(),
    wait: (milliseconds: number) => setTimeout(milliseconds),
    searchLayout: searchInSlices,
  };
  const player = await loadPlayer(store, platform);
  player.settings.change({ board, mode: 'modern' });
  player.controller.input({ kind: 'open', cell: 0 });
  const cell = player.controller.session.game.looks.lastIndexOf(COVERED);
  const times: number[] = [];
  for (let move = 1; move <= 50_000; move++) {
    const start = performance.now();
    player.controller.input({ kind: 'mark', cell });
    await player.settled();
    times.push((performance.now() - start) * 1000);
    if (move !== 5000 && move !== 50_000) continue;
    report(
      `${makeBoard(board)}, at move ${move}: ${store.bytes} bytes, in`,
      median(times.slice(-1000)),
      'µs',
    );
  }
}

export async function benchEngine(): Promise<void> {
  await benchMemory();
  heading('Making a move and handing it to the store, median');
  for (const board of [LEVELS.expert, HUGE]) await benchSaving(board);
}
