/** Set-up for the tests of contests: a contest with named players, and attempts whose scores are known beforehand. */
import { LEVELS } from '../../src/engine/board.js';
import { layoutOf } from '../../src/engine/layout.js';
import { makeRecording } from '../../src/formats/native/recording.js';
import { around, clueIn } from '../support/oracles/brute-force.js';
import { secretOf } from './hosted.js';

export const [SECOND, MINUTE, HOUR, DAY] = [1000, 60_000, 3_600_000, 86_400_000];

export const ORGANISER = secretOf('Olga');

/** The value of a reply. Throws if the request failed. */
export async function accepted(request) {
  const { value, error } = await request;
  if (error) throw new Error(`The request failed: ${error}.`);
  return value;
}

/** A win in the fewest opens, from the start. By the definition of 3BV, each of them solves exactly one. */
export function winningCells(level, { mines, start }) {
  const [size, mined] = [LEVELS[level], new Set(mines)];
  const safe = [...Array(size.width * size.height).keys()].filter((cell) => !mined.has(cell));
  const isZero = (cell) => clueIn(size, mined, cell) === 0;
  const opened = new Set();
  const open = (cell) => {
    if (opened.has(cell)) return false;
    opened.add(cell);
    if (isZero(cell)) around(size, cell).forEach(open);
    return true;
  };
  return [start, ...safe.filter(isZero), ...safe].filter(open);
}

/** A plain recording of version 1, which says nothing of a contest. A move is a cell to open or an event's text. */
export function recordingOf(level, { mines, start }, moves, msPerMove = SECOND) {
  const board = LEVELS[level];
  const settings = { mode: 'no-guess', rules: {}, origin: 'server', questionMarks: false, chording: 'left' };
  const layout = layoutOf(board, mines);
  return {
    ...makeRecording({ id: 'own', date: 0, board, ...settings, layout, start, events: [] }),
    events: moves
      .map((move, at) => `${at * msPerMove} ${Number.isInteger(move) ? `open ${move}` : move};`)
      .join(''),
  };
}

/** Olga makes a contest, by default of two Beginner boards, open for an hour, with ten seconds for a mine. */
export async function contestOn({ client, clock = { now: Date.now() } }, options = {}) {
  const request = {
    name: 'Cup',
    level: 'beginner',
    boards: 2,
    closes: clock.now + HOUR,
    penalty: 10_000,
    ...options,
  };
  await accepted(client.join(ORGANISER, 'Olga'));
  const { id } = await accepted(client.createContest(ORGANISER, request));

  const view = (name, top) => accepted(client.contest(id, name && secretOf(name), top));

  /** `report` and `finish` send moves that are a second apart, when the last of them is due or `lateMs` after that. */
  async function begin(name, board = 1) {
    const secret = secretOf(name);
    await accepted(client.join(secret, name));
    const deal = await accepted(client.beginAttempt(secret, id, board));
    const began = clock.now - deal.elapsed;
    const sender =
      (method) =>
      (moves, { lateMs = 0, ...changes } = {}) => {
        clock.now = Math.max(clock.now, began + (moves.length - 1) * SECOND + lateMs);
        return client[method](secret, deal.id, { ...recordingOf(request.level, deal, moves), ...changes });
      };
    const win = winningCells(request.level, deal);
    return { ...deal, win, report: sender('sendMoves'), finish: sender('finishAttempt') };
  }

  return {
    id,
    view,
    begin,
    async enter(name) {
      await accepted(client.join(secretOf(name), name));
      return (await client.enterContest(secretOf(name), id)).error;
    },
    /** Resolves to the error, if there was one. */
    change: async (action, fields) =>
      (await client.changeContest(ORGANISER, id, { action, ...fields })).error,
    /** Each line as its rank, name, boards won, 3BV solved and time. */
    lines: async () =>
      (await view()).standings.map(({ rank, name, won, solved, time }) => [rank, name, won, solved, time]),
    /** Ends the contest, and lets the grace after its close pass. */
    async close() {
      await accepted(client.changeContest(ORGANISER, id, { action: 'end' }));
      clock.now += 3001;
    },
  };
}

/** How many rows each of the contests' tables has. */
export async function rowCounts({ connection }) {
  const count = async (table) => (await connection.queries.selectFrom(table).selectAll().execute()).length;
  return {
    contests: await count('contests'),
    entries: await count('entries'),
    attempts: await count('attempts'),
  };
}
