import { describe, expect, test, vi } from 'vitest';
import { drawn, picture } from '../../../../tests/support/boards.js';
import { finish, playerOn } from '../../../../tests/support/player.js';
import { LEVELS } from '../../../engine/board.js';
import { Playback } from '../../../replay/playback.js';
import { listGames } from '../../history/listing/listing.js';
import { summarise } from '../../history/summary.js';
import { clearRecords } from '../../player.js';

async function results({ history, settled }) {
  await settled();
  return (await listGames(history)).games.map(({ result }) => result);
}

/** A ranked game that a restart ended after one second. */
async function restarted(restart = (controller) => controller.newGame(), setup?) {
  setup ??= await playerOn();
  setup.controller.input({ kind: 'open', cell: 40 });
  setup.platform.time += 1000;
  const { session } = setup.controller;
  restart(setup.controller);
  return { ...setup, session, id: session.recording.id };
}

/** A tab that has restarted a game, and a copy of that tab which has gone back to it. */
async function takenBackInCopy() {
  const first = await restarted();
  await first.settled();
  const second = await playerOn(first.store);
  await second.controller.wayBack.restore(first.id);
  second.controller.goBack();
  return [first, second];
}

describe('going back after a restart', () => {
  test.each([
    ['a new game', (controller) => controller.newGame()],
    ['two new games', (controller) => [controller.newGame(), controller.newGame()]],
    ['another level', (controller) => controller.chooseBoard(LEVELS.expert)],
    ['a retry', (controller) => controller.retry()],
  ])('undoes %s, and the clock has run on', async (_, restart) => {
    const setup = await restarted(restart);
    expect(await results(setup)).toEqual(['gave-up']);
    setup.platform.time += 5000;
    setup.controller.goBack();
    expect([await results(setup), setup.controller.wayBack.gameId]).toEqual([[], null]);
    expect([setup.controller.session, setup.settings.value.board]).toEqual([setup.session, LEVELS.beginner]);
    expect((await setup.savedGames.list()).map(({ recording }) => recording.id)).toEqual([setup.id]);
    expect((await finish(setup)).summary).toMatchObject({ time: 7000, unranked: [] });
    expect([await results(setup), await setup.store.readJournals()]).toEqual([['won'], []]);
  });

  test('can be repeated faster than the store writes, and the game is filed once', async () => {
    const setup = await restarted();
    for (let round = 0; round < 3; round++) {
      setup.controller.goBack();
      setup.controller.newGame();
    }
    expect([await results(setup), await setup.store.readJournals()]).toEqual([['gave-up'], []]);
    const { summary, recording } = await setup.history.game(setup.id);
    expect([summary.time, summary]).toEqual([1000, summarise(recording, new Playback(recording))]);
  });

  test.each([
    ['the new game has begun', ({ controller }) => controller.input({ kind: 'open', cell: 0 })],
    ['the records are cleared', ({ player }) => clearRecords(player)],
  ])('is no longer offered once %s', async (_, act) => {
    const setup = await restarted();
    await act(setup);
    setup.controller.goBack();
    expect([setup.controller.wayBack.gameId, setup.controller.session === setup.session]).toEqual([
      null,
      false,
    ]);
  });

  test('returns to the series that a choice of level ended', async () => {
    const setup = await playerOn();
    const { layout, ...known } = drawn(...Array(9).fill('*.*.....*'));
    setup.controller.playSeries({ kind: 'layout', ...known, layout, start: null });
    await restarted((controller) => controller.chooseBoard(LEVELS.expert), setup);
    setup.controller.goBack();
    setup.controller.newGame();
    expect(setup.controller.session.recording.layout).toBe(layout);
  });

  test('finds the game paused if the player has been away', async () => {
    const { controller } = await restarted();
    controller.pause();
    controller.goBack();
    expect(controller.session.state).toMatchObject({ paused: true, unranked: ['paused'] });
  });

  test('works after a reload, paused, and in only one copy of the tab', async () => {
    const [first, second] = await takenBackInCopy();
    const { game, state } = second.controller.session;
    expect([picture(game), state.unranked]).toEqual([picture(first.session.game), ['paused']]);
    second.controller.unpause();
    await finish(second);
    first.controller.goBack();
    expect([await results(first), first.controller.takenOver]).toEqual([['won'], true]);
  });

  test('leaves alone a game that a copy of the tab has gone on with, and given up in its turn', async () => {
    const [first, second] = await takenBackInCopy();
    second.controller.unpause();
    second.platform.time += 2000;
    second.controller.input({ kind: 'give-up' });
    await second.settled();
    first.controller.goBack();
    expect([await results(first), first.controller.takenOver]).toEqual([['gave-up'], true]);
    expect((await first.history.summary(first.id)).time).toBe(3000);
  });

  test.each(['readSummary', 'reopenGame'])('keeps the later win if %s fails at first', async (method) => {
    const setup = await restarted();
    await setup.settled();
    vi.spyOn(setup.store, method).mockRejectedValueOnce(new Error('busy'));
    setup.controller.goBack();
    await setup.settled();
    await finish(setup);
    expect([await results(setup), await setup.store.readJournals()]).toEqual([['won'], []]);
  });

  test('works when the store refused the given-up game', async () => {
    const setup = await playerOn();
    vi.spyOn(setup.store, 'addGames').mockRejectedValueOnce(new Error('full'));
    await restarted(undefined, setup);
    setup.controller.goBack();
    expect([await results(setup), (await setup.savedGames.list()).length]).toEqual([[], 1]);
  });
});

describe('a finished game after a reload', () => {
  test.each(['won', 'lost'])('is shown as it was %s, and is not filed again', async (result) => {
    const first = await playerOn();
    const { summary, standing } = await finish(first, result);
    const second = await playerOn(first.store);
    const heard = vi.fn();
    second.controller.onInput(heard);
    await second.controller.restoreFinishedGame(summary.id);
    expect(await results(second)).toEqual([result]);
    const { outcome, session, canUndo } = second.controller;
    expect([outcome.summary, outcome.standing, canUndo]).toEqual([summary, standing, result === 'lost']);
    expect([picture(session.game), heard.mock.calls]).toEqual([picture(first.controller.session.game), []]);
  });

  test('can be retried from its fatal move', async () => {
    const first = await playerOn();
    const { summary } = await finish(first, 'lost');
    const second = await playerOn(first.store);
    await second.controller.restoreFinishedGame(summary.id);
    second.controller.undo();
    await finish(second);
    expect(await results(second)).toEqual(['lost', 'won']);
  });

  test('that is damaged gives way to a new game', async () => {
    const setup = await playerOn();
    const { summary } = await finish(setup);
    await setup.store.replaceGame({ summary, recording: null });
    const { controller } = await playerOn(setup.store);
    await controller.restoreFinishedGame(summary.id);
    expect(controller.session.state.status).toBe('ready');
  });
});
