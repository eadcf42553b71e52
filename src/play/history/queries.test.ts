import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { finish, playerOn } from '../../../tests/support/player.js';
import { historyOf, summaryWith } from '../../../tests/support/summaries.js';
import { LEVELS } from '../../engine/board.js';
import { standingOf } from './best-times.js';
import { DAY_MS, dailyStanding } from './daily.js';
import { fastestWins, recentGames } from './queries.js';
import { sittingTotals } from './sitting.js';

const MINUTE = 60_000;
const TODAY = 100;
const NOW = (TODAY + 0.5) * DAY_MS;
const CATEGORY = { board: LEVELS.beginner, mode: 'classic' };

const game = fc.record({
  board: fc.constantFrom(LEVELS.beginner, LEVELS.beginner, LEVELS.expert),
  mode: fc.constantFrom('classic', 'classic', 'no-guess'),
  result: fc.constantFrom('won', 'won', 'lost'),
  time: fc.integer({ min: 1, max: 20 }),
  listed: fc.constantFrom(true, true, false),
  unranked: fc.constantFrom([], [], [], ['paused'], ['bot']),
  day: fc.option(fc.integer({ min: TODAY - 12, max: TODAY + 1 }), { nil: undefined, freq: 2 }),
  source: fc.constantFrom(undefined, undefined, undefined, { program: 'Arbiter' }),
  minutesToNext: fc.integer({ min: 1, max: 32 }),
});

test('the queries give the same answers as the whole history', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(game, { maxLength: 150, size: 'max' }), async (newestFirst) => {
      let date = NOW;
      const dated = newestFirst.map(({ minutesToNext, ...fields }) => {
        date -= minutesToNext * MINUTE;
        return summaryWith({ ...fields, date });
      });
      const win = summaryWith({ time: 10, date: NOW });
      const games = [...dated.reverse(), win];
      const history = await historyOf(games);

      const fastest = await fastestWins(history, win.board, win.mode);
      expect(standingOf(win, fastest.games)).toEqual(standingOf(win, games));
      const recent = await recentGames(history, NOW);
      expect(dailyStanding(recent, TODAY)).toEqual(dailyStanding(games, TODAY));
      expect(sittingTotals(recent, CATEGORY, NOW)).toEqual(sittingTotals(games, CATEGORY, NOW));
    }),
    { numRuns: 60 },
  );
});

test('starting and winning a game read only a few of the summaries', async () => {
  const setup = await playerOn();
  const { board, mode } = setup.controller.session.recording;
  const { store } = await historyOf(
    Array.from({ length: 500 }, (_, at) => summaryWith({ board, mode, date: 1 + at, time: 2000 + at })),
    setup.store,
  );
  const scan = store.scanSummaries.bind(store);
  const visited = vi.fn();
  store.scanSummaries = (order, visit) => scan(order, (summary) => visited() ?? visit(summary));

  await setup.history.loadRecent(setup.platform.date());
  expect((await finish(setup, 'won', 2003)).standing).toEqual({ best: 2000, place: 5 });
  expect(visited).toHaveBeenCalledTimes(12);
});
