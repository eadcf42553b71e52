/** A real `Player` for the play layer's tests, with a store in memory and a clock that the test moves. */
import { createRandom } from '../../src/engine/random.js';
import { findLayout } from '../../src/generator/search.js';
import { prepareExport } from '../../src/play/history/file/export.js';
import { loadPlayer } from '../../src/play/player.js';
import { MemoryStore } from '../../src/play/store/memory-store.js';

/** Makes every id and seed different, and dates each game after the one before. */
let entropyCalls = 0;

/** A platform whose clock moves only when `time` is changed. Every wait ends at the event loop's next turn. */
function testPlatform() {
  const platform = {
    time: 0,
    now: () => platform.time,
    date: () => 1_700_000_000_000 + entropyCalls + platform.time,
    wait: () => new Promise(setImmediate),
    entropy: () => `entropy-${entropyCalls++}`,
    searchLayout(request, listener) {
      listener.onDone(findLayout(request, createRandom(request.seed)));
      return () => {};
    },
  };
  return platform;
}

/** Returns the player and the store, and also each part of the player, such as `controller`. */
export async function playerOn(store = new MemoryStore()) {
  const player = await loadPlayer(store, testPlatform());
  return { ...player, player, store };
}

/** Plays the current game to its end, in `time` milliseconds. */
export async function finish({ player, platform }, result = 'won', time = 1000) {
  const { game, recording } = player.controller.session;
  if (game.status === 'ready') player.controller.input({ kind: 'open', cell: recording.start ?? 0 });
  platform.time += time;
  recording.layout.forEach((mine, cell) => {
    if (mine === Number(result === 'lost') && game.looks[cell] > 8)
      player.controller.input({ kind: 'open', cell });
  });
  await player.settled();
  return player.controller.outcome;
}

/** The history file that the player would export. */
export async function exportedText({ history }) {
  let text = '';
  for await (const line of (await prepareExport(history)).lines()) text += line;
  return text;
}
