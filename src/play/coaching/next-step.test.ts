import { expect, test } from 'vitest';
import { historyOf, summaryWith } from '../../../tests/support/summaries.js';
import { remarkPage } from '../../coach/explanation/page.js';
import { LEVELS, parseBoard } from '../../engine/board.js';
import { levelAfterWin, stepAfterLoss } from './next-step.js';

test.each([
  [{}, undefined, null],
  [{}, 'was-mine', 'retry'],
  [{}, 'needless', 'retry'],
  [{}, 'fatal-flag', 'retry'],
  [{}, 'forced', 'new-game'],
  [{}, 'undecided', 'new-game'],
  [{}, 'failed', 'new-game'],
  [{ result: 'gave-up' }, undefined, 'new-game'],
  [{ day: 20_000 }, 'forced', 'retry'],
])('after a loss with %j and the verdict %s comes %s', (summary, verdict, step) => {
  expect(stepAfterLoss({ result: 'lost', ...summary }, verdict && remarkPage(verdict))).toBe(step);
});

const win = summaryWith;
const three = (changes) => [win(changes), win(changes), win(changes)];

test.each([
  ['three quick wins', three({}), 'intermediate'],
  ['three on Intermediate', three({ board: LEVELS.intermediate }), 'expert'],
  [
    'a daily board of the next level',
    [win({ board: LEVELS.intermediate, day: 1 }), ...three({})],
    'intermediate',
  ],
  [
    'three in different modes',
    [win({ mode: 'no-guess', unranked: ['paused'] }), win(), win()],
    'intermediate',
  ],
  ['two quick wins', [win(), win()], null],
  ['slow wins', three({ time: 200_000 }), null],
  ['a win with help', [...three({}), win({ unranked: ['assisted'] })], null],
  ['a try at a higher level', [win({ board: LEVELS.expert, result: 'lost' }), ...three({})], null],
  ['wins on Expert', three({ board: LEVELS.expert }), null],
  ['wins on a custom board', three({ board: parseBoard('5x5/3') }), null],
])('the level to suggest after %s', async (_, games, level) => {
  expect(await levelAfterWin(games.at(-1), await historyOf(games))).toBe(level);
});
