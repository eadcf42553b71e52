/** Playing in a contest on each database: the boards that are dealt, the referee's scores, and the standings. */
import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../src/engine/board.js';
import { parseRecording } from '../../src/formats/native/recording.js';
import { Playback } from '../../src/replay/playback.js';
import { clueIn } from '../support/oracles/brute-force.js';
import { solveRows } from '../support/oracles/puzzle-checker.js';
import { accepted, contestOn, DAY, HOUR, recordingOf, SECOND } from './contest-setup.js';
import { DATABASES, dealt, host, secretOf } from './hosted.js';

const [ANN, BOB] = ['Ann', 'Bob'].map(secretOf);

/** The board as rows of text, with its mines and its marked cell. */
function rowsOf({ width, height }, markOf) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => markOf(y * width + x)).join(''),
  );
}

const pictureOf = (level, { mines, start }) =>
  rowsOf(LEVELS[level], (cell) => (mines.includes(cell) ? '*' : cell === start ? 'S' : '.'));

/** The picture's four quarter turns and their mirror images, as far as they keep its shape. */
function imagesOf(rows) {
  const turn = (lines) =>
    [...lines[0]].map((_, x) =>
      lines
        .map((line) => line[x])
        .reverse()
        .join(''),
    );
  const turns = [rows, turn(rows), turn(turn(rows)), turn(turn(turn(rows)))];
  return [...turns, ...turns.map((lines) => lines.toReversed())].filter(
    ({ length }) => length === rows.length,
  );
}

/** Whether opening only cells that are proved safe clears the board. */
function clearsWithoutGuessing(size, { mines, start }) {
  const [mined, opened, flagged] = [new Set(mines), new Set(), new Set()];
  for (let safe = [start]; safe.length > 0; ) {
    for (const cell of safe) opened.add(cell);
    if (opened.size + mines.length === size.width * size.height) return true;
    const rows = rowsOf(size, (cell) =>
      opened.has(cell) ? clueIn(size, mined, cell) : flagged.has(cell) ? 'F' : '.',
    );
    const proved = solveRows(rows, { mines: mines.length, trustsFlags: true });
    for (const cell of proved.mines) flagged.add(cell);
    safe = proved.safe;
  }
  return false;
}

/** The time of a game whose moves are a second apart. */
const timeOf = (moves) => (moves.length - 1) * SECOND;

describe.each(DATABASES)('on %s', (_, createDatabase) => {
  async function open(options) {
    const server = await host(await createDatabase());
    return { ...server, ...(await contestOn(server, options)) };
  }

  describe('the boards', () => {
    // With 200 players, the chance that one of eight images is never dealt is under one in ten billion.
    test.each([
      ['beginner', 8],
      ['expert', 4],
    ])('on %s everyone gets one layout, in all %i ways to turn or mirror it', async (level, ways) => {
      const { client, id, enter } = await open({ level, boards: 1 });
      const pictures = await Promise.all(
        Array.from({ length: 200 }, async (_, at) => {
          await enter(`${at}`);
          const deal = await accepted(client.beginAttempt(secretOf(`${at}`), id, 1));
          expect(deal.mines).toEqual(deal.mines.toSorted((a, b) => a - b));
          return pictureOf(level, deal);
        }),
      );
      expect(pictures[0].join('').match(/\*/g)).toHaveLength(LEVELS[level].mines);
      const distinct = new Set(pictures.map(String));
      expect([distinct.size, distinct]).toEqual([ways, new Set(imagesOf(pictures[0]).map(String))]);
    });

    test('all ten differ, and each is cleared without a guess from its marked cell', async () => {
      const { begin, enter, view } = await open({ boards: 10 });
      await enter('Ann');
      const { marked } = (await view('Ann')).me;
      const games = await Promise.all(marked.map((_, at) => begin('Ann', at + 1)));
      expect(games.map(({ start }) => start)).toEqual(marked);
      expect(games.map((game) => clearsWithoutGuessing(LEVELS.beginner, game))).toEqual(Array(10).fill(true));
      expect(new Set(games.map((game) => String(imagesOf(pictureOf('beginner', game)).sort()))).size).toBe(
        10,
      );
      // Five mines shut off a corner, in which the sixth could be in any of four cells.
      const fenced = { mines: [0, 2, 11, 18, 19, 20], start: 80 };
      expect(clearsWithoutGuessing(LEVELS.beginner, fenced)).toBe(false);
    });

    test('no answer shows anything of a board until the contest is closed', async () => {
      const { address, client, clock, id, begin, enter, change } = await open();
      const game = await begin('Ann');
      await game.finish(game.win);
      await enter('Bob');
      // The client drops any field that it does not know, so these answers are read as they were sent.
      const read = async (path, name) =>
        (
          await fetch(`${address}api/${path}`, { headers: { Authorization: `Bearer ${secretOf(name)}` } })
        ).json();
      const fieldsOf = (object) => Object.keys(object).sort().join(' ');
      await change('end');
      clock.now += 3000;
      for (const name of ['Olga', 'Bob', 'a stranger']) {
        const contest = await read(`contests/${id}`, name);
        expect(fieldsOf(contest)).toBe(
          'boards closes id isOrganiser isRemoved level locked me name now opens penalty players standings state',
        );
        expect(contest.standings.map(fieldsOf)).toEqual(
          Array(2).fill('hits name percents player playing rank solved time won'),
        );
        expect(JSON.stringify(contest)).not.toContain(game.id);
        expect((await read(`games/${game.id}`, name)).error).toBe('not-found');
      }
      expect(fieldsOf((await read(`contests/${id}`, 'Bob')).me)).toBe(
        'games hits marked name percents player playing rank solved time won',
      );
      expect((await read('contests', 'Olga')).contests.map(fieldsOf)).toEqual([
        'boards closes id isOrganiser level name opens penalty state',
      ]);
      clock.now++;
      expect((await accepted(client.replay(game.id))).name).toBe('Ann');
    });
  });

  describe('an attempt', () => {
    test('is the same when it is asked for again, with its moves and its running clock', async () => {
      const { client, clock, id, begin } = await open();
      const { win, report, finish, ...deal } = await begin('Ann');
      expect(deal).toEqual({
        id: deal.id,
        mines: deal.mines,
        start: deal.start,
        grade: deal.grade,
        elapsed: 0,
      });
      await report(win.slice(0, 2));
      clock.now += 5000;
      expect(await accepted(client.beginAttempt(ANN, id, 1))).toMatchObject({
        ...deal,
        elapsed: 6000,
        recording: { events: `0 open ${win[0]};1000 open ${win[1]};` },
      });
      await finish(win.slice(0, 2));
      expect([(await begin('Ann')).id, (await begin('Ann', 2)).id === deal.id]).toEqual([deal.id, false]);
    });

    test('takes moves only from its own player', async () => {
      const { client, begin, lines } = await open();
      const game = await begin('Ann');
      await client.join(BOB, 'Bob');
      for (const method of ['sendMoves', 'finishAttempt']) {
        const recording = recordingOf('beginner', game, [game.start]);
        expect(await client[method](BOB, game.id, recording)).toEqual({ error: 'not-found' });
      }
      expect(await lines()).toEqual([[1, 'Ann', 0, 0, 0]]);
    });

    test.each([
      ['says nothing of the contest', {}],
      ['claims that mines are free', { version: 2, contest: { penalty: 0 } }],
      ['claims sudden death', { version: 2, contest: {} }],
    ])('costs ten seconds a mine and goes on, if its recording %s', async (_, claim) => {
      const { client, begin, close } = await open();
      const { id, mines, win, finish } = await begin('Ann');
      const moves = [win[0], mines[0], mines[1], `mark ${mines[0]}`, mines[0], ...win.slice(1)];
      const score = { id, result: 'won', solved: win.length, hits: 2, time: timeOf(moves) + 20_000 };
      expect(await finish(moves, claim)).toEqual({ value: score });
      await close();
      const recording = parseRecording((await accepted(client.replay(id))).recording);
      expect([recording.contest, new Playback(recording).game.status]).toEqual([{ penalty: 10_000 }, 'won']);
    });

    test('goes on at no cost if the penalty is 0', async () => {
      const { mines, win, finish } = await (await open({ penalty: 0 })).begin('Ann');
      const moves = [win[0], mines[0], ...win.slice(1)];
      expect(await accepted(finish(moves))).toMatchObject({ result: 'won', hits: 1, time: timeOf(moves) });
    });

    test('ends at the first mine under sudden death, whatever its recording claims', async () => {
      const { client, begin } = await open({ penalty: undefined });
      const game = await begin('Ann');
      const moves = [...game.win.slice(0, 2), game.mines[0], ...game.win.slice(2)];
      const claim = { ...recordingOf('beginner', game, moves), version: 2, contest: { penalty: 1 } };
      const lost = { value: { id: game.id, result: 'lost', solved: 2, hits: 1, time: 2000 } };
      expect(await client.sendMoves(ANN, game.id, claim)).toEqual(lost);
      expect(await game.finish(game.win)).toEqual(lost);
    });

    test('keeps its first result, however often and however late it is sent', async () => {
      const { clock, begin, close } = await open();
      const { id, win, report, finish } = await begin('Ann');
      const gaveUp = { value: { id, result: 'gave-up', solved: 2, hits: 0, time: 1000 } };
      const moves = win.slice(0, 2);
      expect(await Promise.all([finish(moves), finish(moves)])).toEqual([gaveUp, gaveUp]);
      expect([await report(win), await finish(win), await finish([win[0], 'hint'])]).toEqual(
        Array(3).fill(gaveUp),
      );
      await close();
      clock.now += DAY;
      expect(await finish(moves)).toEqual(gaveUp);
    });

    test('gains no time when the same moves are reported again, as they are after a reload', async () => {
      const { id, win, report } = await (await open()).begin('Ann');
      const running = { value: { id, result: 'unfinished', solved: 2, hits: 0, time: 1000 } };
      expect(await report(win.slice(0, 2))).toEqual(running);
      expect(await report(win.slice(0, 2), { lateMs: 60_000 })).toEqual(running);
    });

    test('cannot take back a mine by starting over, and goes on from the moves that the server has', async () => {
      const { mines, win, report, finish } = await (await open()).begin('Ann');
      const moves = [win[0], mines[0], ...win.slice(1)];
      await report(moves.slice(0, 2));
      for (const reply of [await report([win[0]]), await report(win.slice(0, 2)), await finish(win)])
        expect(reply).toEqual({ error: 'diverged' });
      const { events } = recordingOf('beginner', { mines, start: win[0] }, moves);
      const withPointer = events.replace(';', ';500 mv 8 8;');
      expect(await accepted(finish(moves, { events: withPointer }))).toMatchObject({
        result: 'won',
        hits: 1,
      });
    });

    test('cannot take back a mine by changing a setting that its moves depend on', async () => {
      const { mines, win, report, finish } = await (await open()).begin('Ann');
      // Three marks leave a cell covered if question marks are on, and flagged if they are off.
      const moves = [win[0], ...Array(3).fill(`mark ${mines[0]}`), mines[0]];
      expect((await accepted(report(moves, { questionMarks: true }))).hits).toBe(1);
      const all = [...moves, ...win.slice(1)];
      expect(await accepted(finish(all))).toMatchObject({
        hits: 1,
        time: (all.length - 1) * SECOND + 10_000,
      });
    });

    test('is charged once for each mine in a recording that is refused for not continuing its moves', async () => {
      const { mines, win, report, finish } = await (await open()).begin('Ann');
      await report([win[0], mines[0]]);
      for (const other of [[mines[1]], [mines[1], mines[0]]])
        expect(await report([win[0], ...other])).toEqual({ error: 'diverged' });
      const moves = [win[0], mines[0], ...win.slice(1)];
      expect(await accepted(finish(moves))).toMatchObject({
        result: 'won',
        hits: 2,
        time: (moves.length - 1) * SECOND + 20_000,
      });
    });

    test('is lost in sudden death by a recording that does not continue its moves', async () => {
      const { id, mines, win, report, finish } = await (await open({ penalty: undefined })).begin('Ann');
      await report(win.slice(0, 2));
      const lost = { value: { id, result: 'lost', solved: 2, hits: 1, time: SECOND } };
      expect([await finish([win[0], mines[0]]), await finish(win)]).toEqual([lost, lost]);
    });

    test.each([
      ['a pause', 'paused', ({ win }) => [[...win.slice(0, 2), 'pause', ...win.slice(2)]]],
      ['a hint', 'assisted', ({ win }) => [[...win.slice(0, 2), 'hint', ...win.slice(2)]]],
      ['an undo', 'assisted', ({ win }) => [[...win.slice(0, 2), 'undo', ...win.slice(1)]]],
      ['another first cell', 'wrong-game', ({ win }) => [win.toReversed()]],
      ['training', 'wrong-game', ({ win }) => [win, { version: 2, training: true }]],
      ['a house rule', 'wrong-game', ({ win }) => [win, { rules: { cascade: true } }]],
    ])('with %s is refused, and as a result ends with the score that it had', async (_, error, spoil) => {
      const { begin, view } = await open();
      const game = await begin('Ann');
      const scoreNow = async () => (await view('Ann')).me.games[0];
      await game.report(game.win.slice(0, 2));
      const score = { id: game.id, solved: 2, hits: 0, time: 1000 };
      expect([await game.report(...spoil(game)), await scoreNow()]).toEqual([
        { error },
        { ...score, result: 'unfinished' },
      ]);
      expect([await game.finish(...spoil(game)), await game.finish(game.win)]).toEqual([
        { error },
        { error },
      ]);
      expect(await scoreNow()).toEqual({ ...score, result: 'gave-up' });
    });

    test('is not ended by a recording that cannot be read, and is refused if it is faster than a hand', async () => {
      const { client, begin } = await open({ level: 'expert' });
      const [first, second] = [await begin('Ann', 1), await begin('Ann', 2)];
      const send = (game, msPerMove) =>
        client.finishAttempt(ANN, game.id, recordingOf('expert', game, game.win, msPerMove));
      expect(await first.finish([first.start], { events: 'nonsense' })).toEqual({ error: 'malformed' });
      expect([await send(first, 10), await send(second, 1000)]).toEqual([
        { error: 'too-fast' },
        { error: 'too-soon' },
      ]);
    });

    test.each([
      [-3001, -3001],
      [-3000, 0],
      [3000, 0],
      [3001, 3001],
      [5 * HOUR, 5 * HOUR],
    ])('whose result is %i ms late has %i ms added, and does not expire', async (lateMs, added) => {
      const { clock, hall, begin } = await open({ closes: Date.UTC(2026, 0, 8) });
      const { win, finish } = await begin('Ann');
      clock.now += timeOf(win) + lateMs;
      await hall.games.expire();
      expect(await accepted(finish(win, { lateMs }))).toMatchObject({
        result: 'won',
        time: timeOf(win) + added,
      });
    });

    test('counts for three seconds after the close, and then stays as far as it was reported', async () => {
      const { clock, begin, change, lines } = await open();
      const [ann, bob] = [await begin('Ann'), await begin('Bob')];
      await bob.report(bob.win.slice(0, 3));
      clock.now += 58_000;
      await change('end');
      clock.now += 3000;
      await ann.finish(ann.win);
      clock.now++;
      expect([await bob.report(bob.win), await bob.finish(bob.win)]).toEqual(
        Array(2).fill({ error: 'closed' }),
      );
      expect(await lines()).toEqual([
        [1, 'Ann', 1, ann.win.length, 63_000],
        [2, 'Bob', 0, 3, 2000],
      ]);
    });

    test('stays out of the rankings, and an ordinary game cannot borrow its rules', async () => {
      const { client, hall, begin } = await open();
      const { win, finish } = await begin('Ann');
      expect((await accepted(finish(win))).result).toBe('won');
      for (const period of ['all', 'week']) {
        const ranking = await accepted(
          client.ranking({ level: 'beginner', mode: 'no-guess' }, period, 1, ANN),
        );
        expect(ranking).toMatchObject({ lines: [], me: null });
      }
      expect(await hall.games.listOf((await hall.players.withSecret(ANN)).id)).toEqual([]);
      const { deal, send } = await dealt(client, 'Ann');
      expect(
        await client.sendMoves(ANN, deal.id, recordingOf('beginner', { ...deal, start: 40 }, [40])),
      ).toEqual({ error: 'not-found' });
      expect(await send(2000, { version: 2, contest: { penalty: 0 } })).toEqual({ error: 'wrong-game' });
    });
  });

  describe('the standings', () => {
    test('go by boards won, then 3BV solved, then time with penalties, and equals share a rank', async () => {
      const { clock, begin, lines, view } = await open();
      const play = async (name, board, movesOf) => {
        const game = await begin(name, board);
        await accepted(game.finish(movesOf(game)));
        clock.now++;
        return game.win.length;
      };
      const allButOne = ({ win }) => win.slice(0, -1);
      const [first, second] = [await play('Nearly', 1, allButOne), await play('Nearly', 2, allButOne)];
      await play('Careless', 1, ({ win, mines }) => [win[0], mines[0], ...win.slice(1)]);
      await play('Slow', 1, ({ win }) => [win[0], win[0], win[0], ...win]);
      for (const name of ['Twin A', 'Twin B', 'Further']) await play(name, 1, ({ win }) => win);
      await play('Further', 2, ({ win, mines }) => [win[0], ...mines.slice(0, 5)]);
      const time = (first - 1) * SECOND;
      expect(second).toBeGreaterThan(3);
      expect(await lines()).toEqual([
        [1, 'Further', 1, first + 1, time + 55_000],
        [2, 'Twin A', 1, first, time],
        [2, 'Twin B', 1, first, time],
        [4, 'Slow', 1, first, time + 3000],
        [5, 'Careless', 1, first, time + 11_000],
        [6, 'Nearly', 0, first + second - 2, (first + second - 4) * SECOND],
      ]);
      expect(await view('Careless', 2)).toMatchObject({
        players: 6,
        standings: [{ name: 'Further', hits: 5 }, { name: 'Twin A' }],
        me: { rank: 5, hits: 1 },
      });
    });

    test('show each move at once, and after the close lead to every replay', async () => {
      const { client, begin, view, close } = await open({ boards: 3 });
      const [won, running] = [await begin('Ann', 1), await begin('Ann', 3)];
      const line = async () => (await view()).standings[0];
      expect(await line()).toMatchObject({ percents: [0, null, 0], playing: [1, 3] });
      await running.report(running.win.slice(0, 2));
      await won.finish(won.win);
      const percents = [100, null, Math.floor(200 / running.win.length)];
      expect(await line()).toMatchObject({ won: 1, solved: won.win.length + 2, percents, playing: [3] });

      await close();
      const { games } = await line();
      expect(games).toMatchObject([{ result: 'won' }, null, { result: 'unfinished' }]);
      for (const [at, status, duration] of [
        [0, 'won', timeOf(won.win)],
        [2, 'playing', 1000],
      ]) {
        const { name, recording } = await accepted(client.replay(games[at].id));
        const playback = new Playback(parseRecording(recording));
        expect([name, playback.game.status, playback.duration]).toEqual(['Ann', status, duration]);
      }
    });
  });
});
