import { expect, test } from 'vitest';
import { playerOn, thinking } from '../../../tests/support/boards.js';
import { COVERED } from '../../engine/cell.js';
import { Quiz } from './quiz.js';

async function quizOn(store) {
  const setup = await playerOn(store);
  const { coachClient, workers } = thinking();
  const quiz = new Quiz(setup.player, coachClient, 6, 'seed');
  await quiz.settled();
  const callRight = async (times) => {
    for (let call = 0; call < times; call++) {
      quiz.call(quiz.question.mine);
      await Promise.all([quiz.settled(), setup.player.settled()]);
    }
  };
  return { ...setup, quiz, workers, callRight };
}

test('a right call reveals the cell, and a wrong one ends the round with the proof', async () => {
  const { quiz, callRight } = await quizOn();
  const { cell, mine } = quiz.question;
  expect([quiz.state, quiz.looks[cell], quiz.page]).toEqual(['asking', COVERED, null]);
  quiz.call(mine);
  // A second press before the next question is no call.
  quiz.call(!mine);
  expect([quiz.state, quiz.streak, quiz.looks[cell] === COVERED]).toEqual(['thinking', 1, false]);
  await quiz.settled();
  await callRight(4);

  quiz.call(!quiz.question.mine);
  expect(quiz).toMatchObject({
    state: 'over',
    streak: 5,
    best: 5,
    isRecord: true,
    page: quiz.question.proof[0],
  });
  quiz.turn(99);
  expect(quiz.page).toBe(quiz.question.proof.at(-1));
  quiz.restart();
  await quiz.settled();
  expect(quiz).toMatchObject({ state: 'asking', streak: 0, at: 0, best: 5, isRecord: false });
});

test('the best streak is kept, and a tab that knows less neither lowers it nor claims it', async () => {
  const first = await quizOn();
  const second = await quizOn(first.store);
  await first.callRight(3);
  await second.callRight(2);
  expect(second.quiz).toMatchObject({ streak: 2, best: 3, isRecord: false });
  expect((await playerOn(first.store)).player.settings).toMatchObject({ quiz3: 0, quiz6: 3 });
});

test('a late question is dropped at a restart, and a failure can be started again from', async () => {
  const { quiz, workers } = await quizOn();
  workers.held = true;
  quiz.call(quiz.question.mine);
  quiz.restart();
  workers.release();
  await quiz.settled();
  expect([quiz.streak, quiz.question.fresh]).toEqual([0, true]);

  for (const broken of [true, false]) {
    workers.broken = broken;
    quiz.restart();
    await quiz.settled();
    expect(quiz.state).toBe(broken ? 'failed' : 'asking');
  }
});
