import { effect, signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import { finish, playerOn } from '../../tests/support/player.js';
import { until, watch } from './signals.js';

test('a watcher hears of each new value, and does not follow what its callback reads', () => {
  const [count, other] = [signal(0), signal(0)];
  const heard = [];
  const stop = watch(
    () => Math.floor(count.value / 2),
    (value, previous) => heard.push([previous, value, other.value]),
  );
  for (const value of [1, 2, 3]) count.value = value;
  other.value = 7;
  count.value = 4;
  stop();
  count.value = 6;
  expect(heard).toEqual([
    [0, 1, 0],
    [1, 2, 7],
  ]);
});

test('until waits for its condition, and not at all if it holds already', async () => {
  const ready = signal(false);
  const order = [];
  const waiting = until(() => ready.value).then(() => order.push('ready'));
  await until(() => true).then(() => order.push('at once'));
  ready.value = true;
  await waiting;
  expect(order).toEqual(['at once', 'ready']);
});

test('an effect sees every change of the game in one consistent step, and no pointer move', async () => {
  const setup = await playerOn();
  const { controller } = setup;
  const seen = [];
  effect(() => {
    const { status, minesLeft } = controller.session.state;
    seen.push([status, minesLeft, controller.hidden, controller.outcome !== null].join());
  });
  controller.input({ kind: 'open', cell: 0 });
  controller.input({ kind: 'mv', x: 5, y: 5 });
  controller.togglePause();
  controller.togglePause();
  await finish(setup, 'won');
  controller.newGame();
  expect(seen).toEqual([
    'ready,10,false,false',
    'playing,10,false,false',
    'playing,10,true,false',
    'playing,10,false,false',
    'won,0,false,true',
    'ready,10,false,false',
  ]);
});
