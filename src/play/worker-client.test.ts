import { expect, test } from 'vitest';
import { coachWorker } from '../../tests/support/coach-worker.js';
import { positionFromClues } from '../../tests/support/positions.js';
import { WorkerClient } from './worker-client.js';

const ask = (coachClient, row) =>
  coachClient.call((coach) => coach.chances({ position: positionFromClues([row], 1), flags: [] }));

test('one worker answers in turn, and is kept while it is idle', async () => {
  const { coachClient, workers } = coachWorker();
  expect(workers.started).toBe(0);
  const answers = await Promise.all([ask(coachClient, '1..'), ask(coachClient, '.1.')]);
  expect(answers.map(({ risks }) => risks.join())).toEqual(['0,1,0', '0.5,0,0.5']);
  coachClient.cancel();
  expect(workers).toMatchObject({ started: 1, stopped: 0 });
});

test('what a cancelled worker still says is not taken for the next answer', async () => {
  const { coachClient, workers } = coachWorker();
  workers.held = true;
  const dropped = ask(coachClient, '1..');
  coachClient.cancel();
  const next = ask(coachClient, '.1.');
  workers.release();
  expect([await dropped, (await next).risks[0]]).toEqual(['cancelled', 0.5]);
  expect(workers).toMatchObject({ started: 2, stopped: 1 });
});

const silent = (failure) => ({
  endpoint: Object.assign(new EventTarget(), { postMessage() {} }),
  failure,
  terminate() {},
});

test.each([
  ['throws at its start', () => JSON.parse('')],
  ['fails at its start', () => silent(Promise.resolve('not found'))],
  ['fails later', () => silent(new Promise(setImmediate))],
])('a worker that %s gives an error, and another is tried', async (_, startFailing) => {
  let starts = 0;
  const coachClient = new WorkerClient(() => (starts++ === 0 ? startFailing() : coachWorker().start()));
  expect(await ask(coachClient, '1..')).toBeInstanceOf(Error);
  expect((await ask(coachClient, '1..')).risks.join()).toBe('0,1,0');
});

test('a function that throws gives its error, and its worker is replaced', async () => {
  const { coachClient, workers } = coachWorker();
  expect(await coachClient.call((coach) => coach.chances(null))).toBeInstanceOf(Error);
  expect((await ask(coachClient, '1..')).risks.join()).toBe('0,1,0');
  expect(workers).toMatchObject({ started: 2, stopped: 1 });
});
