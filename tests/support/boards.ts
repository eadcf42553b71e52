import { answer } from '../../src/coach/worker-api.js';
import { GameState } from '../../src/engine/game.js';
import { createRandom } from '../../src/engine/random.js';
import { dealNoGuess } from '../../src/generator/generate.js';
import { Player } from '../../src/play/game/controller.js';
import { prepareExport } from '../../src/play/history/export.js';
import { MemoryStore } from '../../src/play/store/memory-store.js';
import { CoachWorkerClient } from '../../src/play/worker-client.js';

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
    entropy: () => `entropy-${made++}`,
    dealNoGuess({ board, start, logic, seed }, tell) {
      tell({ dealt: dealNoGuess(board, start, logic, createRandom(seed)) });
      return () => {};
    },
  };
  return platform;
}

export async function playerOn(store = new MemoryStore()) {
  const platform = stillPlatform();
  return { player: await Player.load(store, platform), platform, store };
}

/** Plays the game in hand to its end, in `time` milliseconds. */
export async function finish({ player, platform }, result = 'won', time = 1000) {
  const { game, recording } = player.session;
  if (game.status === 'ready') player.input({ kind: 'open', cell: recording.start ?? 0 });
  platform.time += time;
  recording.layout.forEach((mine, cell) => {
    if (mine === Number(result === 'lost') && game.looks[cell] > 8) player.input({ kind: 'open', cell });
  });
  await player.settled();
  return player.outcome;
}

/** The real coach behind a worker that is no thread. While `held`, its replies wait in `late`. */
export function thinking() {
  const workers = { started: 0, stopped: 0, held: false, broken: false, late: [] };
  workers.release = () => {
    workers.held = false;
    for (const respond of workers.late.splice(0)) respond();
  };
  const coachClient = new CoachWorkerClient((reply, fail) => {
    workers.started++;
    return {
      post(query) {
        const copy = structuredClone(query);
        const respond = () => (workers.broken ? fail() : reply(structuredClone(answer(copy))));
        if (workers.held) workers.late.push(respond);
        else queueMicrotask(respond);
      },
      stop: () => workers.stopped++,
    };
  });
  return { coachClient, workers };
}

export async function exportedText({ records }) {
  let text = '';
  for await (const line of (await prepareExport(records)).lines()) text += line;
  return text;
}
