import { expect, test } from 'vitest';
import { drawn } from '../../../tests/support/boards.js';
import { coached } from '../../../tests/support/coached-player.js';
import { finish, playerOn } from '../../../tests/support/player.js';
import { listGames } from '../history/listing/listing.js';
import { gameOnBoard } from './spec.js';

const KNOWN = { ...drawn('.*..*.*.'), mode: 'classic', rules: {}, start: null };

test('a game whose result goes elsewhere is neither saved nor filed, and nor is its retry', async () => {
  const setup = await playerOn();
  const { controller, history, store } = setup;
  controller.input({ kind: 'open', cell: 0 });
  const ordinary = controller.session.recording.id;
  const results = [];
  controller.start({
    ...gameOnBoard(KNOWN, 'shared'),
    result: ({ summary }) => results.push(summary.result),
  });
  await finish(setup, 'lost');
  controller.retry();
  expect((await finish(setup, 'won')).offersName).toBe(false);
  controller.retry();
  controller.input({ kind: 'open', cell: 0 });
  await setup.settled();
  expect([results, (await listGames(history)).games, (await store.readJournals()).length]).toEqual([
    ['lost', 'won'],
    [],
    1,
  ]);

  expect(await controller.resumeGame(ordinary)).toBe(true);
  controller.unpause();
  await finish(setup, 'won');
  expect([results, (await listGames(history)).games]).toMatchObject([
    ['lost', 'won', 'gave-up'],
    [{ id: ordinary }],
  ]);
});

test('a game without help has no hint, odds, bot, verdict or undo, and the next ordinary game has', async () => {
  const { controller, coach, play, settled, says, workers } = await coached();
  controller.start({ ...gameOnBoard(KNOWN, 'shared'), help: 'none' });
  await play('open 0', 'open 2');
  for (const ask of ['hint', 'toggleOdds', 'stepBot', 'toggleBot']) coach[ask]();
  for (const kind of ['hint', 'bot']) controller.input({ kind });
  await play('open 1');
  controller.undo();
  expect([
    controller.outcome.summary.unranked,
    coach.advice,
    coach.showsOdds,
    coach.bot,
    workers.started,
  ]).toEqual([['custom', 'shared'], null, false, 'off', 0]);

  controller.newGame();
  await play('open 40');
  coach.hint();
  await settled();
  expect(says()).toBe('safe-exists');
});

test('a series on one layout takes new rules before its first move, and ends when a board is chosen', async () => {
  const { controller, settings } = await playerOn();
  controller.playSeries({ ...KNOWN, kind: 'layout', rules: { cascade: true }, origin: 'shared' });
  expect(controller.session.recording.rules).toEqual({ cascade: true });
  settings.change({ rules: { flagLimit: true } });
  expect(controller.session.recording).toMatchObject({ layout: KNOWN.layout, rules: { flagLimit: true } });
  controller.chooseBoard(settings.value.board);
  expect(controller.session.recording).toMatchObject({ layout: null, origin: 'dealt' });
});
