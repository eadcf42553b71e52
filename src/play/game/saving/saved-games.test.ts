import { expect, test, vi } from 'vitest';
import { picture } from '../../../../tests/support/boards.js';
import { exportedText, finish, playerOn } from '../../../../tests/support/player.js';
import { makeRecording } from '../../../formats/native/recording.js';
import { dailyBoard } from '../../../generator/daily.js';
import { MAX_EVENTS } from '../../../replay/recording.js';
import { listGames } from '../../history/listing/listing.js';
import { playDaily } from '../daily.js';
import { continuationOf, gameOnBoard } from '../spec.js';

async function halfPlayed(store) {
  const setup = await playerOn(store);
  setup.controller.input({ kind: 'open', cell: 0 });
  await setup.player.settled();
  return {
    ...setup,
    id: setup.controller.session.recording.id,
    picture: picture(setup.controller.session.game),
  };
}

async function afterRestart(store) {
  const { player } = await playerOn(store);
  await player.controller.resume();
  return player;
}

test('an untouched board in another tab does not displace a half-played game', async () => {
  const { store, id } = await halfPlayed();
  const { player: tab } = await playerOn(store);
  tab.controller.start(gameOnBoard({ ...dailyBoard(1), day: undefined }, 'shared'));
  await tab.settled();
  const player = await afterRestart(store);
  expect(player.controller.session.recording.id).toBe(id);
  expect(await player.controller.otherGames()).toMatchObject([
    { time: null, recording: { origin: 'shared' } },
  ]);
});

test.each([
  [
    'a link',
    (player) => player.controller.start(gameOnBoard({ ...dailyBoard(1), day: undefined }, 'shared')),
  ],
  ['the daily board', (player) => playDaily(player, 'intermediate')],
  [
    'a replay',
    async (player) =>
      player.controller.start(continuationOf((await halfPlayed()).controller.session.recording)),
  ],
])('%s leaves the running game to be resumed', async (_, open) => {
  const setup = await halfPlayed();
  const { player, id } = setup;
  await open(player);
  await finish(setup);
  expect((await listGames(player.history)).games).toMatchObject([{ result: 'won' }]);
  expect(await player.controller.otherGames()).toMatchObject([{ recording: { id } }]);
  expect(await player.controller.resume()).toBe(true);
  expect(picture(player.controller.session.game)).toEqual(setup.picture);
});

test('a running game that cannot be kept counts as given up', async () => {
  const { player, store } = await halfPlayed();
  const append = vi.spyOn(store, 'append').mockRejectedValue(new Error('full'));
  await playDaily(player, 'intermediate');
  await player.settled();
  append.mockRestore();
  expect([(await listGames(player.history)).games, await player.controller.otherGames()]).toMatchObject([
    [{ result: 'gave-up' }],
    [],
  ]);
});

test('every saved game can be reached, and changing over loses none', async () => {
  const first = await halfPlayed();
  const games = [first, await halfPlayed(first.store), await halfPlayed(first.store)];
  const player = await afterRestart(first.store);
  for (const { id, picture: expected } of games) {
    expect(await player.controller.resume(({ recording }) => recording.id === id)).toBe(true);
    expect([picture(player.controller.session.game), (await player.controller.otherGames()).length]).toEqual([
      expected,
      2,
    ]);
  }
  expect((await listGames(player.history)).games).toEqual([]);
});

test('a game that was stored with more events than the limit is resumed and exported, without its path', async () => {
  const setup = await halfPlayed();
  const { store, player } = setup;
  const path = '0 mv 1 1;'.repeat(MAX_EVENTS);
  const [{ key, entries }] = await store.readJournals();
  await store.append(key, entries.length, { events: path });
  const resumed = await afterRestart(store);
  expect(picture(resumed.controller.session.game)).toEqual(setup.picture);

  player.controller.newGame();
  const { summary } = await finish(setup);
  const packed = await store.readRecording(summary.id);
  const text = makeRecording(player.controller.session.recording);
  await store.replaceGame({ summary, recording: { ...text, events: path + text.events } });
  expect(JSON.parse((await exportedText(player)).split('\n')[1]).recording).toEqual(packed);
});

test('a game never records more events than can be read back, and can still be given up', async () => {
  const { session } = (await halfPlayed()).controller;
  const { events } = session.recording;
  events.length = MAX_EVENTS - 2;
  const inputs = [{ kind: 'mv', x: 0, y: 0 }, { kind: 'mt' }, { kind: 'mt' }, { kind: 'give-up' }];
  expect(inputs.map((input) => session.input(input) !== null)).toEqual([false, true, false, true]);
  expect(events.length).toBe(MAX_EVENTS);
});
