import { expect, test } from 'vitest';
import { importHistory } from '../../../tests/support/imports.js';
import { exportedText, finish, playerOn } from '../../../tests/support/player.js';
import { summaryWith } from '../../../tests/support/summaries.js';
import { dailyBoard } from '../../generator/daily.js';
import { continuationOf, gameOnBoard } from '../game/spec.js';
import { listGames } from './listing/listing.js';
import { statisticsOf } from './statistics.js';

const begin = ({ player }) => player.controller.input({ kind: 'open', cell: 0 });
const then =
  (...steps) =>
  async (setup) => {
    for (const step of steps) await step(setup);
  };
const input = (kind) => (setup) => setup.controller.input({ kind });
const togglePause = ({ player }) => player.controller.togglePause();

async function strangersGame() {
  const stranger = await playerOn();
  begin(stranger);
  return stranger.controller.session.recording;
}

test.each([
  ['an unaided win', begin, 'won', [1, 1, 0]],
  ['a win after a pause', then(begin, togglePause, togglePause), 'won', [1, 1, 0]],
  ['a win after a hint', then(begin, input('hint')), 'won', [1, 0, 1]],
  ['a win that the bot finished', then(begin, input('bot')), 'won', [1, 0, 1]],
  ['a loss after a step of the bot', then(begin, input('bot')), 'lost', [1, 0, 0]],
  ['a game that the bot began', then(input('bot'), begin), 'won', [0, 0, 0]],
  [
    'a win after an undo',
    then(
      (setup) => finish(setup, 'lost'),
      ({ player }) => player.controller.undo(),
    ),
    'won',
    [1, 0, 0],
  ],
  [
    'a retry',
    then(
      (setup) => finish(setup, 'lost'),
      ({ player }) => player.controller.retry(),
    ),
    'won',
    [1, 0, 0],
  ],
  [
    'a seeded game',
    ({ player }) => player.controller.playSeries({ kind: 'seed', seed: '7' }),
    'won',
    [0, 0, 0],
  ],
  [
    'a shared board',
    ({ player }) => player.controller.start(gameOnBoard(dailyBoard(1), 'shared')),
    'lost',
    [0, 0, 0],
  ],
  [
    'the daily board',
    ({ player }) => player.controller.start(gameOnBoard(dailyBoard(1), 'daily')),
    'won',
    [0, 0, 0],
  ],
  [
    'a stranger’s replay',
    async ({ player }) => player.controller.start(continuationOf(await strangersGame())),
    'won',
    [0, 0, 0],
  ],
])('%s: played, won and won with help', async (_, prepare, result, [played, won, wonWithHelp]) => {
  const setup = await playerOn();
  await prepare(setup);
  expect((await finish(setup, result)).summary.result).toBe(result);
  const statistics = statisticsOf((await listGames(setup.history)).games);
  expect(statistics).toMatchObject({ played, won, wonWithHelp, streak: won, bestStreak: won });
  expect(statistics.speed === null).toBe(won === 0);

  const { player } = await playerOn();
  await importHistory(player.history, [await exportedText(setup.player)]);
  expect(statisticsOf((await listGames(player.history)).games)).toEqual(statistics);
});

test('a win with help ends a streak, and a game on a known layout does not', async () => {
  const setup = await playerOn();
  const streakAfter = async (prepare, result) => {
    prepare(setup.player);
    await finish(setup, result);
    return statisticsOf((await listGames(setup.history)).games).streak;
  };
  expect([
    await streakAfter(() => {}, 'won'),
    await streakAfter((player) => player.controller.retry(), 'lost'),
    await streakAfter((player) => player.controller.newGame(), 'won'),
    await streakAfter(
      (player) => [player.controller.newGame(), player.controller.input({ kind: 'hint' })],
      'won',
    ),
  ]).toEqual([1, 1, 2, 0]);
});

test('imported wins set the best time and the means, but neither the win rate nor a streak', () => {
  const imported = () => summaryWith({ time: 5000, source: { program: 'Arbiter' } });
  expect(statisticsOf([imported()])).toMatchObject({ played: 0, winRate: null, bestStreak: 0, imported: 1 });
  expect(
    statisticsOf([summaryWith({ result: 'lost' }), imported(), summaryWith(), imported()]),
  ).toMatchObject({
    played: 2,
    winRate: 0.5,
    streak: 1,
    imported: 2,
    bestTime: 5000,
    speed: 10 / 3,
  });
});
