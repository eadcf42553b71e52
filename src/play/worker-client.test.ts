import { expect, test } from 'vitest';
import { thinking } from '../../tests/support/boards.js';
import { positionFromClues } from '../../tests/support/positions.js';
import { CoachWorkerClient } from './worker-client.js';

const ask = (coachClient, row) =>
  coachClient.ask('chances', { position: positionFromClues([row], 1), flags: [] });

test('one worker answers in turn, and is kept while it is idle', async () => {
  const { coachClient, workers } = thinking();
  expect(workers.started).toBe(0);
  const answers = await Promise.all([ask(coachClient, '1..'), ask(coachClient, '.1.')]);
  expect(answers.map(({ risks }) => risks.join())).toEqual(['0,1,0', '0.5,0,0.5']);
  coachClient.cancel();
  expect(workers).toMatchObject({ started: 1, stopped: 0 });
});

test('what a cancelled worker still says is not taken for the next answer', async () => {
  const { coachClient, workers } = thinking();
  workers.held = true;
  const dropped = ask(coachClient, '1..');
  coachClient.cancel();
  const next = ask(coachClient, '.1.');
  workers.release();
  expect([await dropped, (await next).risks[0]]).toEqual([undefined, 0.5]);
  expect(workers).toMatchObject({ started: 2, stopped: 1 });
});

test.each([
  ['throws at its start', () => JSON.parse('')],
  ['fails at its start', (_, fail) => fail() ?? { post() {}, stop() {} }],
  ['fails later', (_, fail) => ({ post: () => queueMicrotask(fail), stop() {} })],
])('a worker that %s gives null, and another is tried', async (_, start) => {
  let starts = 0;
  const coachClient = new CoachWorkerClient((reply, fail) =>
    starts++ === 0 ? start(reply, fail) : { post: () => reply('answer'), stop() {} },
  );
  expect([await ask(coachClient, '1..'), await ask(coachClient, '1..')]).toEqual([null, 'answer']);
});
