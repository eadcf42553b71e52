import { describe, expect, test, vi } from 'vitest';
import { drawn, picture } from '../../../tests/support/boards.js';
import { finish, playerOn } from '../../../tests/support/player.js';
import { LEVELS, parseBoard } from '../../engine/board.js';
import { Playback } from '../../replay/playback.js';
import { bestTimes } from '../history/best-times.js';
import { listGames } from '../history/listing/listing.js';
import { statisticsOf } from '../history/statistics.js';
import { summarise } from '../history/summary.js';
import { rebind } from '../settings/keys.js';
import { changesForMode, DEFAULT_SETTINGS } from '../settings/settings.js';
import { MemoryStore } from '../store/memory-store.js';
import { gameOnBoard } from './spec.js';

const open = (cell) => ({ kind: 'open', cell });
const gamesOf = async ({ player }) => (await listGames(player.history)).games;
const coveredCell = ({ controller }) => controller.session.game.looks.indexOf(9);

describe('the clock', () => {
  test('starts with the first open, keeps milliseconds and passes 999', async () => {
    const setup = await playerOn();
    setup.controller.input({ kind: 'mark', cell: 80 });
    setup.controller.input({ kind: 'mark', cell: 80 });
    setup.platform.time += 5000;
    expect(setup.controller.session.time).toBe(0);
    expect((await finish(setup, 'won', 1_234_567)).summary.time).toBe(1_234_567);
    setup.platform.time += 5000;
    expect(setup.controller.session.time).toBe(1_234_567);
  });

  test('does not count the time that dealing takes', async () => {
    const { player, platform } = await playerOn();
    // The date is read just after the deal, so this stands for a slow one.
    platform.date = () => (platform.time += 700);
    player.controller.input(open(0));
    expect(player.controller.session.time).toBe(0);
  });

  test('stands still in a pause, which takes no moves', async () => {
    const setup = await playerOn();
    const { player, platform } = setup;
    player.controller.input(open(0));
    platform.time += 300;
    player.controller.togglePause();
    platform.time += 60_000;
    player.controller.input({ kind: 'mark', cell: coveredCell(player) });
    expect([player.controller.session.time, player.controller.session.game.minesLeft]).toEqual([300, 10]);
    player.controller.togglePause();
    expect((await finish(setup, 'won', 200)).summary).toMatchObject({ time: 500, unranked: ['paused'] });
  });
});

describe('ranking', () => {
  test.each([
    [[], (player) => player.controller.togglePause()],
    [['custom'], (player) => player.settings.change({ board: parseBoard('9x9/20') })],
    [['house-rules'], (player) => player.settings.change({ rules: { flagLimit: true } })],
    [['graded'], (player) => player.settings.change({ logic: 'pair' })],
    [['assisted'], (player) => player.controller.input({ kind: 'hint' })],
  ])('the reasons are %j', async (unranked, prepare) => {
    const setup = await playerOn();
    prepare(setup.player);
    const { summary, standing } = await finish(setup);
    expect([summary.result, summary.unranked, standing.place]).toEqual([
      'won',
      unranked,
      unranked.length ? null : 1,
    ]);
    expect(await gamesOf(setup)).toEqual([summary]);
  });

  test('a retry has the same layout and sets no record', async () => {
    const setup = await playerOn();
    await finish(setup, 'lost');
    const { layout } = setup.controller.session.recording;
    setup.controller.retry();
    const { summary, standing } = await finish(setup);
    expect([setup.controller.session.recording.layout, summary.unranked, standing.place]).toEqual([
      layout,
      ['retried'],
      null,
    ]);
  });

  test('a first click that wins a custom board sets no record', async () => {
    const setup = await playerOn();
    setup.settings.change({ board: parseBoard('3x3/8') });
    const { summary, standing } = await finish(setup);
    expect([summary.time, summary.clicks, standing.place]).toEqual([0, 1, null]);
  });

  test('the hall is per level and mode, holds ten, and a place can be declined', async () => {
    const setup = await playerOn();
    const win = (time) => {
      setup.controller.newGame();
      return finish(setup, 'won', time);
    };
    for (let time = 1000; time <= 10_000; time += 1000) await win(time);
    expect((await win(10_000)).standing).toEqual({ best: 1000, place: null });
    expect((await win(1500)).standing).toEqual({ best: 1000, place: 2 });
    setup.controller.outcome.acceptWithName('  Ann\t\u001b\u202eLee ');
    await win(500);
    setup.controller.outcome.decline();
    await setup.player.settled();
    const hall = bestTimes(await gamesOf(setup));
    expect(hall).toHaveLength(10);
    expect(hall.slice(0, 2)).toMatchObject([
      { time: 1000, name: '' },
      { time: 1500, name: 'Ann Lee' },
    ]);

    setup.settings.change({ mode: 'classic' });
    expect((await win(99_000)).standing).toEqual({ best: null, place: 1 });
    expect(() => setup.controller.outcome.acceptWithName('雷'.repeat(33))).toThrow(/32 characters/);
    setup.controller.outcome.acceptWithName('💣'.repeat(32));
  });

  test('a restart gives up a running game, and forgets one that had not begun', async () => {
    const setup = await playerOn();
    for (const result of ['won', 'won', 'lost', 'won']) {
      await finish(setup, result);
      setup.controller.newGame();
    }
    expect(statisticsOf(await gamesOf(setup))).toMatchObject({
      played: 4,
      winRate: 0.75,
      streak: 1,
      bestStreak: 2,
    });
    setup.controller.input(open(0));
    setup.controller.newGame();
    setup.controller.input({ kind: 'mark', cell: 0 });
    setup.controller.newGame();
    await setup.player.settled();
    expect((await gamesOf(setup)).slice(4)).toMatchObject([{ result: 'gave-up' }]);
    expect(await setup.store.readJournals()).toEqual([]);
  });
});

describe('saving', () => {
  const resumed = async ({ player, store }) => {
    await player.settled();
    const setup = await playerOn(store);
    expect(await setup.controller.resume()).toBe(true);
    return setup;
  };

  test('a game resumes paused, with its board, time and controls', async () => {
    const first = await playerOn();
    first.controller.input(open(0));
    first.settings.change({ questionMarks: true, chording: 'right' });
    first.platform.time += 1234;
    const cell = coveredCell(first.player);
    for (const _ of [1, 2]) first.controller.input({ kind: 'mark', cell });
    const { session } = (await resumed(first)).controller;
    expect(picture(session.game)).toEqual(picture(first.controller.session.game));
    expect([session.state.paused, session.time, session.look(cell), session.playback.mouse.chording]).toEqual(
      [true, 1234, 11, 'right'],
    );
  });

  test('a game saved before its first click resumes, and is then dealt and ranked', async () => {
    const first = await playerOn();
    first.controller.input({ kind: 'mark', cell: 80 });
    const second = await resumed(first);
    expect([second.controller.session.game.minesLeft, second.controller.session.recording.layout]).toEqual([
      9,
      null,
    ]);
    second.controller.input({ kind: 'mark', cell: 80 });
    expect((await finish(second)).summary).toMatchObject({ result: 'won', unranked: [] });
  });

  test('a save holds only the move, whatever the board and the length of the game', async () => {
    const { player, store } = await playerOn();
    player.settings.change({ board: parseBoard('300x300/30%') });
    player.controller.input(open(0));
    await player.settled();
    const append = vi.spyOn(store, 'append');
    for (let move = 0; move < 300; move++) {
      player.controller.input({ kind: 'mark', cell: 89_999 });
      await player.settled();
    }
    expect(append.mock.calls.map(([, , entry]) => entry)).toEqual(
      Array(300).fill({ events: '0 mark 89999;' }),
    );
  });

  test('a game that was taken over stops, and is recorded once', async () => {
    const first = await playerOn();
    first.controller.input(open(0));
    const second = await resumed(first);
    expect(await finish(first, 'lost')).toBeNull();
    expect(first.controller.takenOver).toBe(true);
    second.controller.togglePause();
    await finish(second, 'won');
    first.controller.newGame();
    await finish(first, 'lost');
    expect((await gamesOf(first)).map(({ result }) => result).sort()).toEqual(['lost', 'won']);
  });

  test('a win whose record was never written is filed at the next start', async () => {
    const first = await playerOn();
    vi.spyOn(first.store, 'addGames').mockRejectedValueOnce(new Error('killed'));
    const { summary } = await finish(first);
    const second = await playerOn(first.store);
    expect(await second.controller.resume()).toBe(false);
    expect([await gamesOf(second), await first.store.readJournals()]).toEqual([[summary], []]);
  });

  test('a save that failed is sent again with the next', async () => {
    const first = await playerOn();
    first.controller.input({ kind: 'mark', cell: 80 });
    await first.player.settled();
    vi.spyOn(first.store, 'append').mockRejectedValueOnce(new Error('full'));
    first.controller.input(open(0));
    await first.player.settled();
    expect([...first.warnings.all]).toEqual(['not-saving']);
    first.controller.input({ kind: 'mark', cell: 80 });
    expect(picture((await resumed(first)).controller.session.game)).toEqual(
      picture(first.controller.session.game),
    );
  });

  test('with a store that only fails, the game and the name still work, and no best time is claimed', async () => {
    const setup = await playerOn(new Proxy({}, { get: () => () => Promise.reject(new Error('denied')) }));
    await setup.controller.resume();
    expect((await finish(setup)).standing).toBeNull();
    setup.controller.outcome.acceptWithName('Ann');
    await setup.player.settled();
    expect([await gamesOf(setup), [...setup.warnings.all]]).toMatchObject([
      [{ name: 'Ann' }],
      ['not-saving', 'unreadable-records'],
    ]);
  });

  test('a damaged game is set aside, a newer one is left alone, and the good one resumes', async () => {
    const first = await playerOn();
    first.controller.input(open(0));
    await first.store.append('x/damaged', 0, null);
    await first.store.append('x/newer', 0, { version: 99 });
    const { player } = await resumed(first);
    expect([...player.warnings.all].sort()).toEqual(['damaged-game', 'newer-data']);
    expect(await first.store.readJournals()).toMatchObject([
      { key: 'x/newer', entries: [{ version: 99 }] },
      {},
    ]);
  });

  test('one odd record leaves the others', async () => {
    const setup = await playerOn();
    const { summary } = await finish(setup);
    const odd = [
      { id: 'a', time: Number.NaN },
      { id: 'b', date: 1e20 },
      { id: 'c', version: 3 },
    ];
    await setup.store.addGames(odd.map((change) => ({ summary: { ...summary, ...change } })));
    expect(await listGames(setup.history)).toEqual({
      games: [summary],
      damaged: 2,
      damagedIds: ['a', 'b'],
      newer: 1,
      unreadable: false,
    });
  });
});

describe('no-guess', () => {
  /** A player whose deals end when the test says so. */
  async function waiting() {
    const setup = await playerOn();
    const { searchLayout } = setup.platform;
    const cancel = vi.fn();
    setup.platform.searchLayout = (request, listener) => {
      Object.assign(setup, { listener, arrive: () => searchLayout(request, listener) });
      return cancel;
    };
    setup.controller.input({ kind: 'lc', x: 8, y: 8 });
    setup.controller.input({ kind: 'lr', x: 8, y: 8 });
    return Object.assign(setup, { cancel });
  }

  test('is the default on the levels only, and gives way to Spread', async () => {
    const { player } = await playerOn();
    const modeAfter = (changes) => {
      player.settings.change(changes);
      return player.controller.session.recording.mode;
    };
    const changes = [{}, { board: parseBoard('9x9/11') }, { mode: 'no-guess' }, { rules: { spread: 5 } }];
    expect(changes.map(modeAfter)).toEqual(['no-guess', 'modern', 'no-guess', 'modern']);
    expect(modeAfter(changesForMode('no-guess', player.settings.value))).toBe('no-guess');
  });

  test('takes no input while it deals, starts the clock when the board appears, and plays back the same', async () => {
    const setup = await waiting();
    setup.platform.time += 5000;
    setup.controller.input({ kind: 'mark', cell: 80 });
    setup.listener.onProgress(0.5);
    expect([setup.controller.dealing, setup.controller.session.game.minesLeft]).toEqual([0.5, 10]);
    setup.arrive();
    const { summary } = await finish(setup, 'won', 700);
    const { recording } = await setup.history.game(summary.id);
    expect([summary.time, recording.grade]).toEqual([700, expect.any(String)]);
    expect(summarise(recording, new Playback(recording))).toEqual(summary);
  });

  test('no longer shows the button as held while it deals', async () => {
    const { controller } = await waiting();
    expect([controller.dealing, controller.session.aiming]).toEqual([0, false]);
  });

  test('is cancelled by a new game, which a late layout does not touch', async () => {
    const setup = await waiting();
    setup.controller.newGame();
    setup.arrive();
    expect([
      setup.cancel.mock.calls.length,
      setup.controller.dealing,
      setup.controller.session.game.status,
    ]).toEqual([1, null, 'ready']);
  });

  test('deals an ordinary board only when asked to, and records it as one', async () => {
    const setup = await waiting();
    setup.listener.onDone(null);
    expect([setup.controller.dealing, setup.controller.session.game.status]).toEqual(['failed', 'ready']);
    setup.controller.dealOrdinary();
    expect(setup.controller.session.recording).toMatchObject({ mode: 'modern', start: 0 });
  });
});

describe('settings', () => {
  test('are kept, and an odd one falls back alone', async () => {
    const { player, store } = await playerOn();
    player.settings.change({ board: LEVELS.expert, theme: 'dark' });
    await store.writeSettings({ holdTime: -1, rules: { spread: 1 }, keys: 7 });
    expect((await playerOn(store)).settings.value).toEqual({
      ...DEFAULT_SETTINGS,
      board: LEVELS.expert,
      theme: 'dark',
    });
  });

  test('that two tabs change at once both hold, keys and house rules too', async () => {
    const { player: one, store } = await playerOn();
    const { player: other } = await playerOn(store);
    one.settings.update('keys', (keys) => rebind(keys, 'mark', 'x'));
    other.settings.update('keys', (keys) => rebind(keys, 'hint', 'y'));
    one.settings.change({ rules: { cascade: true, flagLimit: true, spread: 4 } });
    other.settings.change({ rules: { noFlood: true } });
    await Promise.all([one.settled(), other.settled()]);
    const { keys, rules } = (await playerOn(store)).settings.value;
    expect([keys.mark, keys.hint, rules]).toEqual([
      ['x'],
      ['y'],
      { spread: 4, flagLimit: true, noFlood: true },
    ]);
  });

  test('from a newer version are never overwritten', async () => {
    const store = new MemoryStore();
    await store.writeSettings({ version: 2, theme: 'sepia' });
    const { player } = await playerOn(store);
    player.settings.change({ theme: 'dark' });
    expect([await store.readSettings(), [...player.warnings.all]]).toEqual([
      { version: 2, theme: 'sepia' },
      ['newer-data'],
    ]);
  });

  test('leave a running game alone, and refuse what cannot be dealt', async () => {
    const { player } = await playerOn();
    player.controller.input(open(0));
    player.settings.change({ mode: 'classic' });
    expect(() => player.settings.change({ rules: { spread: 1 } })).toThrow(/limit is 9/);
    expect([
      player.controller.session.recording.mode,
      player.settings.value.mode,
      player.settings.value.rules,
    ]).toEqual(['no-guess', 'classic', {}]);
  });
});

test('where there are frames, a move is saved once it is drawn, or sooner if the game is paused', async () => {
  const { controller, platform, player, settings, store } = await playerOn();
  const waiting = [];
  platform.afterFrame = (work) => waiting.push(work);
  const append = vi.spyOn(store, 'append');
  const savesAfter = async (act) => {
    append.mockClear();
    act();
    await player.settled();
    return append.mock.calls.length;
  };
  const drawFrame = () => waiting.splice(0).map((work) => work());
  settings.change({ board: LEVELS.expert, mode: 'modern' });
  await savesAfter(() => controller.input({ kind: 'open', cell: 0 }));
  await savesAfter(drawFrame);
  const mark = () => controller.input({ kind: 'mark', cell: controller.session.recording.layout.indexOf(1) });

  expect([await savesAfter(mark), await savesAfter(drawFrame)]).toEqual([0, 1]);
  expect([await savesAfter(mark), await savesAfter(() => controller.pause())]).toEqual([0, 1]);
  controller.unpause();
  mark();
  await savesAfter(() => controller.newGame());
  expect(await savesAfter(drawFrame)).toBe(0);
});

test.each([
  [{}, true, true],
  [{ cascade: true }, false, false],
  [{ lastFlag: true }, true, false],
  [{ flagWin: true }, true, false],
])('under %j the first mark is reversible: %s, and the last: %s', async (rules, first, last) => {
  const { controller } = await playerOn();
  const known = { ...drawn('*.....', '.....*'), start: null, mode: 'classic', rules };
  controller.start(gameOnBoard(known, 'shared'));
  controller.input(open(1));
  const { session } = controller;
  expect([session.isMarkReversible(0), session.isMarkReversible(1)]).toEqual([first, false]);
  controller.input({ kind: 'mark', cell: 0 });
  expect(session.isMarkReversible(11)).toBe(last);
});
