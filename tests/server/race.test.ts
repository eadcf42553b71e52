import { expect, test } from 'vitest';
import { MINE } from '../../src/engine/cell.js';
import { replayOf } from '../../src/formats/native/replay-file.js';
import { loadSideBySide } from '../../src/play/contest/side-by-side.js';
import { continuationOf } from '../../src/play/game/spec.js';
import { listGames } from '../../src/play/history/listing/listing.js';
import { statisticsOf } from '../../src/play/history/statistics.js';
import { bestsOf } from '../../src/play/progress/bests.js';
import { until } from '../../src/play/signals.js';
import { Playback } from '../../src/replay/playback.js';
import { standardGame } from '../../src/replay/standard-game.js';
import { openContest } from './racing.js';

const answered = ({ race }) => until(() => ['accepted', 'refused'].includes(race.result?.kind));

async function gamesOf({ history, settled }) {
  await settled();
  return (await listGames(history)).games;
}

test('a board begins only at its marked cell, takes no pause or help, and counts with its penalties', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  const { race, controller } = ada;
  const ordinary = controller.session;
  ada.open((race.session.safeStart + 1) % 256);
  expect([race.stage, race.session.recording.layout, (await contest.lineOf()).percents]).toEqual([
    'ready',
    null,
    [null, null],
  ]);

  await ada.begin();
  for (const kind of ['pause', 'hint', 'bot', 'undo']) race.input({ kind });
  ada.hitMine();
  ada.hitMine();
  contest.pass(40_000);
  ada.win();
  await answered(ada);
  expect(await contest.lineOf()).toMatchObject({ won: 1, hits: 2, time: 60_000, percents: [100, null] });
  expect(race.penalties).toEqual({ hits: 2, time: 20_000 });

  const games = await gamesOf(ada);
  expect(games).toMatchObject([{ result: 'won', time: 40_000, unranked: ['contest'] }]);
  expect([statisticsOf(games).played, bestsOf(games).time]).toEqual([0, null]);
  expect(controller.session).toBe(ordinary);
  race.next();
  expect([race.board, race.stage]).toEqual([2, 'ready']);
});

test('in sudden death a mine ends the board, and the loss counts for what it solved', async () => {
  const contest = await openContest({ penalty: undefined, boards: 1 });
  const ada = await contest.start();
  await ada.begin();
  ada.openSafeCell();
  contest.pass(5000);
  ada.hitMine();
  await answered(ada);
  const [{ solved, result }] = await gamesOf(ada);
  expect([result, ada.race.nextBoard]).toEqual(['lost', null]);
  expect(await contest.lineOf()).toMatchObject({ won: 0, solved, time: 5000, playing: [] });
});

test('a board whose answer is lost is asked for again, and is the same attempt', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  ada.network.losesAnswers = true;
  ada.open(ada.race.session.safeStart);
  await until(() => ada.race.error !== undefined);
  expect([ada.race.stage, ada.race.session.recording.layout]).toEqual(['fetching', null]);
  ada.network.losesAnswers = false;
  contest.pass(7000);
  await until(() => ada.race.stage === 'playing');
  expect([ada.race.session.time, (await contest.lineOf()).playing]).toEqual([7000, [1]]);
});

test('a restart resumes the attempt with its unsent moves, and the clock has run on', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  ada.network.isDown = true;
  ada.hitMine();
  ada.openSafeCell();
  await ada.crash();
  contest.pass(90_000);

  const again = await contest.start({ store: ada.store });
  expect([again.race.stage, again.race.session.time]).toEqual(['playing', 90_000]);
  expect(again.race.session.game.looks).toEqual(ada.race.session.game.looks);
  expect(await again.savedGames.list()).toEqual([]);
  await contest.passUntil(async () => (await contest.lineOf()).hits === 1);
});

test('a device that has lost its data goes on from the moves that the server has, mines included', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  ada.hitMine();
  await contest.passUntil(async () => (await contest.lineOf()).hits === 1);

  const other = await contest.start({ secret: ada.account.secret });
  expect([other.race.session.game.looks, other.race.penalties.hits]).toEqual([
    ada.race.session.game.looks,
    1,
  ]);
  other.hitMine();
  await contest.passUntil(async () => (await contest.lineOf()).hits === 2);
  ada.openSafeCell();
  await contest.passUntil(() => ada.race.stage === 'elsewhere');
  ada.race.next();
  await until(() => ada.race.stage === 'playing');
  expect(ada.race.session.game.looks).toEqual(other.race.session.game.looks);
});

test('a result that does not continue the moves of another device gives way to them', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  const other = await contest.start({ secret: ada.account.secret });
  ada.network.isDown = true;
  other.hitMine();
  await contest.passUntil(async () => (await contest.lineOf()).hits === 1);
  contest.pass(30_000);
  ada.win();
  ada.network.isDown = false;
  await contest.passUntil(() => ada.race.result.kind === 'refused');

  ada.race.next();
  await until(() => ada.race.stage === 'playing');
  ada.win();
  await answered(ada);
  expect(await contest.lineOf()).toMatchObject({ won: 1, hits: 1 });
  const [game, ...others] = await gamesOf(ada);
  expect([new Playback((await ada.history.game(game.id)).recording).game.minesSeen.size, others]).toEqual([
    1,
    [],
  ]);
});

test('a second tab takes the attempt over, a stray move in the first does it no harm, and the first can take it back', async () => {
  const contest = await openContest();
  const first = await contest.start();
  await first.begin();
  await first.settled();
  const second = await contest.start({ store: first.store });
  first.openSafeCell();
  await until(() => first.race.stage === 'elsewhere');
  second.hitMine();
  await contest.passUntil(async () => (await contest.lineOf()).hits === 1);
  expect([first.race.hidden, second.race.stage]).toEqual([true, 'playing']);
  first.race.next();
  await until(() => first.race.stage === 'playing');
  contest.pass(30_000);
  first.win();
  await answered(first);
  expect([first.race.result.score.hits, (await gamesOf(first)).length]).toEqual([1, 1]);
});

test.each([
  ['costs its penalty', 10_000, { hits: 2, playing: [1] }],
  ['ends the board', undefined, { hits: 1, won: 0, playing: [] }],
])('a mine on a device that is out of step with the server still %s', async (_, penalty, line) => {
  const contest = await openContest({ penalty });
  const ada = await contest.start();
  await ada.begin();
  const other = await contest.start({ secret: ada.account.secret });
  const lastMine = other.race.session.recording.layout.lastIndexOf(1);
  if (penalty) other.open(lastMine);
  else other.openSafeCell();
  await other.settled();
  await contest.passUntil(() => !other.race.hasUnreportedMoves);
  ada.hitMine();
  await contest.passUntil(async () => (await contest.lineOf()).hits === line.hits);
  expect(await contest.lineOf()).toMatchObject(line);
});

test('a loss in a tab that was taken over counts, and enters the history', async () => {
  const contest = await openContest({ penalty: undefined });
  const first = await contest.start();
  await first.begin();
  await first.settled();
  const second = await contest.start({ store: first.store });
  first.hitMine();
  await answered(first);
  await second.feed.refresh();
  await second.settled();
  expect([second.race.board, await gamesOf(first), await first.store.readJournals()]).toMatchObject([
    2,
    [{ result: 'lost' }],
    [],
  ]);
});

test('a device finds out that another has played on, without losing a move to that', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  await contest.passUntil(async () => (await contest.lineOf()).solved > 0);
  const { solved } = await contest.lineOf();
  await ada.feed.refresh();
  expect(ada.race.stage).toBe('playing');
  const other = await contest.start({ secret: ada.account.secret });
  for (let moves = 0; moves < 20; moves++) other.openSafeCell();
  await contest.passUntil(async () => (await contest.lineOf()).solved > solved);
  await ada.feed.refresh();
  expect(ada.race.stage).toBe('elsewhere');
});

test.each(['is ended', 'runs out', 'runs out while its server is down'])(
  'a game shows no mines and opens no replay until its contest %s',
  async (how) => {
    const contest = await openContest();
    const ada = await contest.start();
    await ada.begin();
    ada.race.input({ kind: 'give-up' });
    const { session } = ada.race;
    expect([...session.game.looks.keys()].filter((cell) => session.look(cell) === MINE)).toEqual([]);
    await answered(ada);
    await contest.change({ action: 'extend', closes: ada.feed.contest.closes + 60_000 });
    if (how.includes('down')) await ada.feed.refresh().then(contest.server.stop);
    await ada.settled();
    contest.pass(630_000);
    await expect(ada.history.replay(session.recording.id)).rejects.toThrow(/once its contest is over/);
    if (how === 'is ended') await contest.change({ action: 'end' });
    else contest.pass(31_000);
    expect((await ada.history.replay(session.recording.id)).recording.layout).toEqual(
      session.recording.layout,
    );
  },
);

test('a board that is finished on another device gives way to the next', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  const other = await contest.start({ secret: ada.account.secret });
  contest.pass(30_000);
  other.win();
  await answered(other);
  await ada.feed.refresh();
  await ada.settled();
  expect([ada.race.board, ada.race.stage, await ada.store.readJournals()]).toEqual([2, 'ready', []]);
});

test('a loss without a connection shows no other mine, and stands even if it is deleted from the history', async () => {
  const contest = await openContest({ penalty: undefined });
  const ada = await contest.start();
  await ada.begin();
  ada.network.isDown = true;
  ada.hitMine();
  const { session } = ada.race;
  expect([...session.game.looks.keys()].filter((cell) => session.look(cell) === MINE)).toEqual([]);
  await ada.crash();
  await ada.history.remove([session.recording.id]);
  const again = await contest.start({ store: ada.store });
  await until(() => again.account.results.has('accepted'));
  expect([again.race.board, (await contest.lineOf()).hits]).toEqual([2, 1]);
});

test('the clock runs on when the date is set back, and when only the date runs', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  const { platform, race } = ada;
  const { date } = platform;
  contest.pass(5000);
  expect(race.session.time).toBe(5000);
  Object.assign(platform, { date: () => date() - 3_600_000, now: () => 2000 });
  expect(race.session.time).toBe(7000);
  contest.pass(1000);
  expect(race.session.time).toBe(8000);
});

test('a result that could not be sent outlives a restart, and gets the time at which it arrives', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  await contest.passUntil(async () => (await contest.lineOf()).solved > 0);
  const began = contest.server.clock.now - ada.race.session.time;
  ada.network.isDown = true;
  contest.pass(30_000);
  ada.win();
  await until(() => ada.race.result.kind === 'waiting');
  await ada.crash();
  expect(Object.keys(ada.settings.value.unsentGames)).toEqual([ada.race.session.recording.id]);
  contest.pass(45_000);

  const again = await contest.start({ store: ada.store });
  expect([again.race.board, again.race.stage]).toEqual([2, 'ready']);
  await until(() => again.account.results.has('accepted'));
  expect(await contest.lineOf()).toMatchObject({ won: 1, time: contest.server.clock.now - began });
  await again.settled();
  expect([again.settings.value.unsentGames, (await gamesOf(again)).length]).toEqual([{}, 1]);
});

test('the close cuts a board short, here or after a restart, and an extension does not', async () => {
  const contest = await openContest();
  const [ada, bob] = [await contest.start(), await contest.start({ name: 'Bob' })];
  await Promise.all([ada.begin(), bob.begin()]);
  await contest.passUntil(async () => (await contest.lineOf('Bob')).solved > 0);
  await bob.crash();
  const { closes } = ada.feed.contest;
  await contest.change({ action: 'extend', closes: closes + 60_000 });
  contest.pass(closes - contest.server.clock.now + 10_000);
  ada.hitMine();
  expect([ada.race.stage, ada.race.penalties.hits]).toEqual(['playing', 0]);
  await ada.feed.refresh();
  ada.hitMine();
  expect(ada.race.penalties.hits).toBe(1);

  contest.pass(60_000);
  await ada.feed.refresh();
  const bobAgain = await contest.start({ store: bob.store });
  for (const device of [ada, bobAgain]) {
    await expect.poll(() => gamesOf(device)).toMatchObject([{ result: 'gave-up', unranked: ['contest'] }]);
    await expect.poll(() => device.store.readJournals()).toEqual([]);
  }
});

test('a game that its player never came back to enters the history once no contest could still run', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  await ada.crash();
  contest.pass(7 * 86_400_000);
  await ada.savedGames.recoverFinishedGames();
  expect(await gamesOf(ada)).toEqual([]);
  contest.pass(2 * 86_400_000);
  await ada.savedGames.recoverFinishedGames();
  expect(await gamesOf(ada)).toMatchObject([{ result: 'gave-up' }]);
});

test('signing out ends the race on this device, and leaves neither a running game nor an unsent result', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  ada.race.input({ kind: 'give-up' });
  await answered(ada);
  await ada.settings.update('unsentGames', () => ({
    old: { address: contest.server.address, recording: null },
  }));
  ada.race.next();
  await ada.begin();
  await ada.account.signOut();
  ada.hitMine();
  await ada.settled();
  expect([ada.feed.contest.me, ada.race.penalties.hits]).toEqual([null, 0]);
  expect([ada.settings.value.unsentGames, await ada.store.readJournals()]).toEqual([{}, []]);
});

test.each(['beginner', 'expert'])(
  '%s games are shown side by side the same way up, whichever way they were dealt',
  async (level) => {
    const contest = await openContest({ level, boards: 1 });
    const devices = [];
    for (let at = 0; at < 12; at++)
      devices.push(await contest.start({ name: `Player ${'abcdefghijkm'[at]}` }));
    await Promise.all(devices.map((device) => device.begin()));
    for (const device of devices) {
      contest.pass(25_000);
      const { width } = device.race.session.game.board;
      const mine = device.race.session.recording.layout.indexOf(1);
      for (const kind of ['lc', 'lr'])
        device.race.input({ kind, x: (mine % width) * 16, y: Math.floor(mine / width) * 16 + 15 });
      device.win();
      await answered(device);
    }
    expect(await loadSideBySide(contest.server.client, devices[0].feed.contest, 1)).toEqual({ value: null });
    contest.pass(600_000);

    for (const [at, device] of devices.entries()) {
      await device.feed.refresh();
      const [own, rival] = (await loadSideBySide(contest.server.client, device.feed.contest, 1)).value;
      expect([own.name, rival.name]).toEqual([device.account.name, at === 0 ? 'Player b' : 'Player a']);
      const { playback, looks } = rival.game.at(300_000);
      expect([playback.game.status, playback.game.minesSeen.size, looks]).toEqual([
        'won',
        1,
        own.game.at(300_000).looks,
      ]);
      expect(rival.game.at(0).looks).toEqual(own.game.at(0).looks);
    }
  },
);

test('a contest game with a mine in it can be exported, and goes on outside the contest as a training game', async () => {
  const contest = await openContest();
  const ada = await contest.start();
  await ada.begin();
  ada.hitMine();
  const { recording, game } = ada.race.session;
  expect(standardGame(replayOf(recording, '').recording).playback.game.looks).toEqual(game.looks);
  ada.controller.start(continuationOf(recording));
  const { state, game: continued } = ada.controller.session;
  expect([state.unranked, continued.looks]).toEqual([['training', 'retried'], game.looks]);
});
