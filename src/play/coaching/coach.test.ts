import { effect } from '@preact/signals-core';
import { describe, expect, test } from 'vitest';
import { coached, seen } from '../../../tests/support/coached-player.js';
import { finish } from '../../../tests/support/player.js';
import { until } from '../signals.js';

/** Opening cell 0 shows a 1 that proves cell 1 a mine, and cell 2 another that then proves cell 3 safe. */
const ROW = ['.*..*.*.'];
const BEGIN = ['open 0', 'open 2'];

describe('a hint', () => {
  test('gives more at each press, outlasts a flag, and goes with the next move', async () => {
    const { coach, play, says, settled } = await coached(ROW);
    await play(...BEGIN);
    const kinds = [];
    for (let press = 0; press < 6; press++) {
      coach.hint();
      await settled();
      kinds.push(says());
    }
    expect(kinds).toEqual(['safe-exists', 'look', 'deduction', 'deduction', 'open', 'open']);
    await play('mark 1');
    expect(says()).toBe('open');
    await play('open 3');
    expect(coach.advice).toBeNull();
  });

  test.each([
    ['a move', ({ play }) => play('open 3')],
    ['a new game', ({ player }) => player.controller.newGame()],
    ['closing', ({ coach }) => coach.close()],
  ])('that comes after %s is not shown', async (_, interrupt) => {
    const setup = await coached(ROW);
    await setup.play(...BEGIN);
    setup.workers.held = true;
    setup.coach.hint();
    expect(setup.coach.thinking).toBe(true);
    await interrupt(setup);
    setup.workers.release();
    await setup.settled();
    expect([setup.coach.advice, setup.coach.thinking, setup.workers.stopped]).toEqual([null, false, 1]);
  });

  test('and the odds are hidden during a pause, of which listeners hear, but not of the pointer', async () => {
    const { coach, player, play, says, settled } = await coached(ROW);
    await play(...BEGIN);
    coach.toggleOdds();
    coach.hint();
    await settled();
    let news = -1;
    effect(() => {
      void [coach.advice, coach.chances, coach.canHelp, coach.thinking, coach.bot];
      news++;
    });
    player.controller.input({ kind: 'mv', x: 5, y: 5 });
    player.controller.togglePause();
    coach.hint();
    expect([coach.advice, coach.chances, coach.canHelp, news]).toEqual([null, null, false, 1]);
    player.controller.togglePause();
    expect([says(), coach.chances.risks[1], news]).toEqual(['safe-exists', 1, 2]);
  });

  test.each([
    [BEGIN, 'safe-exists'],
    [[...BEGIN, 'open 1'], 'was-mine'],
  ])('or a verdict that failed is tried again at the next press', async (moves, kind) => {
    const { coach, workers, play, says, settled } = await coached(ROW);
    workers.broken = true;
    await play(...moves);
    for (const expected of ['failed', kind]) {
      coach.hint();
      await settled();
      expect(says()).toBe(expected);
      workers.broken = false;
    }
  });
});

describe('a hint with several safe cells', () => {
  /** The 1-1 pattern proves cells 2 and 6 safe, and neither opens the other. */
  const ROWS = ['*..*', '...*'];
  const hinted = async (moves, pagesBack = 0) => {
    const setup = await coached(ROWS);
    await setup.play('open 4', 'open 5', ...moves);
    setup.coach.hint();
    await setup.settled();
    setup.coach.turn(Infinity);
    setup.coach.turn(-pagesBack);
    const shows = () => setup.coach.page && [setup.says(), ...setup.coach.page.marks[0].cells];
    return { ...setup, shows };
  };

  test.each([0, 1])(
    'keeps the others marked when one is opened, %i pages from its end',
    async (pagesBack) => {
      const { play, shows, coach } = await hinted([], pagesBack);
      await play('open 2');
      expect([shows(), coach.page.marks[0].letter]).toEqual([['open', 6], 'A']);
      await play('open 6');
      expect(shows()).toBeNull();
    },
  );

  test('follows wrong flags as they are taken off and opened', async () => {
    const { play, shows } = await hinted(['mark 2', 'mark 6']);
    const shown = [];
    for (const move of ['mark 2', 'open 2', 'mark 6', 'open 6']) {
      await play(move);
      shown.push(shows());
    }
    expect(shown).toEqual([['unflag', 2, 6], ['unflag', 6], ['open', 6], null]);
  });

  test('outlasts a safe move elsewhere, but not a mine', async () => {
    const { play, shows, says } = await hinted([]);
    await play('open 1');
    expect(shows()).toEqual(['open', 2, 6]);
    await play('open 0');
    expect(says()).toBe('was-mine');
  });
});

describe.each([
  ['a hint', (coach) => coach.hint(), (coach) => coach.dismiss(), 'assisted'],
  ['the odds', (coach) => coach.toggleOdds(), (coach) => coach.toggleOdds(), 'assisted'],
  ['the bot', (coach) => coach.stepBot(), (coach) => coach.stopBot(), 'bot'],
])('asking for %s leaves the game ranked', (_, ask, callOff, reason) => {
  test('if it fails, until trying again succeeds', async () => {
    const { coach, controller, workers, play, settled } = await coached();
    await play('open 40');
    workers.broken = true;
    ask(coach);
    await settled();
    expect([coach.failed, controller.session.state.unranked]).toEqual([true, []]);
    workers.broken = false;
    coach.tryAgain();
    await until(() => controller.session.state.unranked.length > 0);
    expect([coach.failed, controller.session.state.unranked]).toEqual([false, [reason]]);
    coach.close();
  });

  test('if it is called off before the answer', async () => {
    const { coach, controller, workers, play, settled } = await coached();
    await play('open 40');
    workers.held = true;
    ask(coach);
    await new Promise(setImmediate);
    callOff(coach);
    workers.release();
    await settled();
    expect([coach.advice, coach.chances, controller.session.state.unranked]).toEqual([null, null, []]);
  });
});

test.each([
  ['nothing', () => {}, () => {}, []],
  ['a hint before the first click', (coach) => coach.hint(), () => {}, []],
  ['a hint', () => {}, (coach) => coach.hint(), ['assisted']],
  ['the odds', () => {}, (coach) => coach.toggleOdds(), ['assisted']],
  ['the odds from the start', (coach) => coach.toggleOdds(), () => {}, ['assisted']],
  ['a step of the bot', () => {}, (coach) => coach.stepBot(), ['bot']],
])('the ranking of a game with %s', async (_, before, during, reasons) => {
  const setup = await coached();
  before(setup.coach);
  await setup.play('open 40');
  during(setup.coach);
  await setup.settled();
  expect((await finish(setup)).summary.unranked).toEqual(reasons);
  setup.controller.newGame();
  expect((await finish(setup)).summary.unranked).toEqual([]);
});

test('the odds follow the game, and after a loss are those from before it', async () => {
  const { coach, play } = await coached(ROW);
  coach.toggleOdds();
  await play('open 0');
  expect(coach.chances.risks[3]).toBeCloseTo(1 / 3);
  await play('open 2', 'open 6');
  expect([coach.chances.risks[3], coach.chances.risks[6]]).toEqual([0, expect.closeTo(0.5)]);
});

describe('a verdict', () => {
  const ROWS = ['.*...', '.....', '..*.*'];

  test.each([
    ['the first click', ROW, {}, ['open 1'], 'first-click', []],
    ['a provable mine', ROW, {}, ['open 0', 'open 1'], 'was-mine', []],
    ['a needless guess', ROW, {}, [...BEGIN, 'open 6'], 'needless', [3]],
    ['a forced guess', ['*..'], {}, ['open 1', 'open 0'], 'forced', []],
    ['a click beside a wrong flag', ROW, {}, [...BEGIN, 'mark 3', 'open 1'], 'was-mine', []],
    ['a chord', ROWS, {}, ['open 0', 'mark 5', 'mark 9', 'chord 0'], 'fatal-flag', [5]],
    ['a flag under Cascade', ROWS, { cascade: true }, ['open 0', 'mark 9', 'mark 5'], 'fatal-flag', [5]],
    ['an open under Cascade', ROWS, { cascade: true }, ['open 13', 'mark 5', 'open 0'], 'fatal-flag', [5]],
    ['a first click under Cascade', ROWS, { cascade: true }, ['mark 5', 'open 0'], 'fatal-flag', [5]],
    ['Last flag', ROWS, { lastFlag: true }, ['open 0', 'mark 4', 'mark 9', 'mark 1'], 'fatal-flag', [4, 9]],
    [
      'Cascade before the last flag',
      ROWS,
      { cascade: true, lastFlag: true },
      ['open 0', 'mark 9', 'mark 5'],
      'fatal-flag',
      [5],
    ],
    [
      'Cascade beside a clue that it did not complete',
      ['.*...', '.....', '....*'],
      { cascade: true },
      ['mark 3', 'mark 8', 'open 2', 'open 0', 'mark 5'],
      'fatal-flag',
      [5],
    ],
  ])('on %s', async (_, rows, rules, moves, kind, cells) => {
    const { coach, play, says } = await coached(rows, { rules });
    await play(...moves);
    expect([says(), coach.page.marks.flatMap((mark) => mark.cells)]).toEqual([kind, cells]);
  });

  test('under Spread has approximate odds', async () => {
    const { coach, play } = await coached(['*..'], { rules: { spread: 5 } });
    await play('open 1', 'open 0');
    expect(coach.page.lines).toMatchObject([{ kind: 'forced', risk: 0.5, approximate: true }]);
  });

  test('shows its proof on the board as it was', async () => {
    const { coach, player, play } = await coached(ROW);
    await play(...BEGIN, 'open 6');
    coach.hint();
    expect(seen(player)).toEqual(['1#1#####']);
    coach.dismiss();
    expect([seen(player), coach.advice.at]).toEqual([['1*1#*#!#'], 0]);
  });

  test('is not given for giving up', async () => {
    const { coach, player, play } = await coached(ROW);
    await play(...BEGIN);
    player.controller.input({ kind: 'give-up' });
    expect([coach.advice, coach.thinking]).toEqual([null, false]);
  });
});
