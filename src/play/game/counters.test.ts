import { expect, test } from 'vitest';
import { drawn } from '../../../tests/support/boards.js';
import { finish, playerOn } from '../../../tests/support/player.js';
import { LEVELS } from '../../engine/board.js';
import { COUNTERS } from '../settings/settings.js';
import { readCounters } from './counters.js';
import { gameOnBoard } from './spec.js';

const HIDDEN = {
  threeBV: null,
  solved: null,
  speed: null,
  efficiency: null,
  stnb: null,
  estimatedTime: null,
};

/** Two of the four lone cells are opened in two seconds, and one click is wasted. */
async function halfPlayed(settings, spec = {}) {
  const player = await playerOn();
  const { controller, platform } = player;
  player.settings.change({ counters: [...COUNTERS], ...settings });
  controller.start({
    ...gameOnBoard({ ...drawn('.*..*.'), start: null, mode: 'classic', rules: {} }, 'dealt'),
    ...spec,
  });
  controller.input({ kind: 'open', cell: 0 });
  platform.time += 2000;
  for (const cell of [2, 2]) controller.input({ kind: 'open', cell });
  return { ...player, unranked: () => controller.session.state.unranked };
}

test('a running game shows only its clicks, and a loss its estimated time', async () => {
  const player = await halfPlayed({});
  expect(readCounters(player)).toEqual({ clicks: 3, clickRate: 1.5, ...HIDDEN });
  player.controller.input({ kind: 'open', cell: 1 });
  player.platform.time += 5000;
  expect(readCounters(player)).toEqual({
    clicks: 4,
    clickRate: 2,
    threeBV: 4,
    solved: 2,
    speed: 1,
    efficiency: 0.5,
    stnb: null,
    estimatedTime: 4000,
  });
  expect(player.unranked()).not.toContain('assisted');
});

test('live counters follow the game, and make it unranked once they are shown', async () => {
  const player = await halfPlayed({ liveCounters: true });
  expect(player.unranked()).not.toContain('assisted');
  expect(readCounters(player)).toMatchObject({ threeBV: 4, solved: 2, estimatedTime: 4000 });
  expect(player.unranked()).toContain('assisted');
  player.platform.time += 1000;
  player.controller.input({ kind: 'open', cell: 3 });
  expect(readCounters(player)).toMatchObject({ solved: 3, speed: 1, efficiency: 0.75 });
});

test.each([
  ['only clicks are chosen', { counters: ['clicks', 'clickRate'] }, {}, false],
  ['the game allows no help', {}, { help: 'none' }, false],
  ['the game is paused', {}, {}, true],
])('live counters tell nothing and cost nothing if %s', async (_, settings, spec, paused) => {
  const player = await halfPlayed({ liveCounters: true, ...settings }, spec);
  if (paused) player.controller.pause();
  expect(readCounters(player)).toMatchObject(HIDDEN);
  expect(player.unranked()).not.toContain('assisted');
});

test('a win on Expert has the classic STNB', async () => {
  const player = await playerOn();
  player.settings.change({ board: LEVELS.expert, mode: 'modern' });
  const { summary } = await finish(player, 'won', 60_000);
  expect(readCounters(player).stnb).toBeCloseTo(435.001 / (60 ** 1.7 / summary.threeBV));
  expect(readCounters(player).estimatedTime).toBe(60_000);
});
