import { expose } from 'comlink';
import { COACH_API } from '../../src/coach/worker-api.js';
import { GameState } from '../../src/engine/game.js';
import { createRandom } from '../../src/engine/random.js';
import { dealNoGuess } from '../../src/generator/generate.js';
import { prepareExport } from '../../src/play/history/export.js';
import { loadPlayer } from '../../src/play/player.js';
import { MemoryStore } from '../../src/play/store/memory-store.js';
import { WorkerClient } from '../../src/play/worker-client.js';

/** A board and its layout from rows of `*` and `.`. */
export function drawn(...rows) {
  const layout = Uint8Array.from(rows.join(''), (sign) => Number(sign === '*'));
  const mines = layout.reduce((sum, mine) => sum + mine, 0);
  return { board: { width: rows[0].length, height: rows.length, mines }, layout };
}

export function gameOf(rows, rules = {}) {
  const { board, layout } = drawn(...rows);
  return new GameState(board, rules, () => layout);
}

export function recordingOf(rows, changes = {}) {
  const setup = { mode: 'classic', rules: {}, origin: 'dealt', questionMarks: false, chording: 'buttons' };
  return { id: 'game', date: 0, ...drawn(...rows), ...setup, start: null, events: [], ...changes };
}

/** Clues as digits, then `#` covered, `F` flag, `?`, `!` exploded, `*` mine and `X` wrong flag. */
export function picture({ board, looks }) {
  const signs = Array.from(looks, (look) => '012345678#F?!*X'[look]).join('');
  return signs.match(new RegExp(`.{${board.width}}`, 'g'));
}

let made = 0;

/** A platform whose clock moves only when `time` is changed. */
export function stillPlatform() {
  const platform = {
    time: 0,
    now: () => platform.time,
    date: () => 1_700_000_000_000 + made + platform.time,
    wait: () => new Promise(setImmediate),
    entropy: () => `entropy-${made++}`,
    dealNoGuess({ board, start, logic, seed }, listener) {
      listener.onDone(dealNoGuess(board, start, logic, createRandom(seed)));
      return () => {};
    },
  };
  return platform;
}

/** A player on a store. Its parts are also given by themselves. */
export async function playerOn(store = new MemoryStore()) {
  const player = await loadPlayer(store, stillPlatform());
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

/** One end of a message channel within this thread. `deliver` decides when a posted message arrives at `peer`. */
function endpoint(deliver) {
  const end = Object.assign(new EventTarget(), {
    postMessage(message) {
      const data = structuredClone(message);
      deliver(() => end.peer.dispatchEvent(new MessageEvent('message', { data })));
    },
  });
  return end;
}

/**
 * The real coach behind Comlink, in a worker that is no thread. While `workers.held` is set its replies wait for
 * `workers.release()`, and while `workers.broken` is set it crashes in place of replying.
 */
export function coachWorker() {
  const workers = { started: 0, stopped: 0, held: false, broken: false, late: [] };
  workers.release = () => {
    workers.held = false;
    for (const respond of workers.late.splice(0)) respond();
  };
  const start = () => {
    workers.started++;
    let crash: () => void;
    const failure = new Promise((resolve) => (crash = () => resolve('crashed')));
    const inside = endpoint((arrive) => {
      const respond = () => (workers.broken ? crash() : arrive());
      if (workers.held) workers.late.push(respond);
      else respond();
    });
    const outside = endpoint((arrive) => arrive());
    [inside.peer, outside.peer] = [outside, inside];
    expose(COACH_API, inside);
    return { endpoint: outside, failure, terminate: () => workers.stopped++ };
  };
  return { coachClient: new WorkerClient(start), workers, start };
}

export async function exportedText({ history }) {
  let text = '';
  for await (const line of (await prepareExport(history)).lines()) text += line;
  return text;
}
