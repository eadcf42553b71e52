import * as v from 'valibot';
import { expect, test } from 'vitest';
import { coachWorker } from '../../../tests/support/coach-worker.js';
import { playerOn } from '../../../tests/support/player.js';
import { COVERED } from '../../engine/cell.js';
import { Quiz, QuizPlace } from './quiz.js';

const callOf = (mine) => (mine ? 'mine' : 'safe');
const stateOf = ({ state, best, isRecord, page }) => ({ ...state, best, isRecord, page });

async function quizOn(store) {
  const setup = await playerOn(store);
  const { coachClient, workers } = coachWorker();
  const quiz = new Quiz(setup.settings, coachClient, { side: 6, seed: 'seed' });
  await quiz.settled();
  const callRight = async (times) => {
    for (let call = 0; call < times; call++) {
      quiz.call(callOf(quiz.state.question.mine));
      await Promise.all([quiz.settled(), setup.player.settled()]);
    }
  };
  return { ...setup, quiz, workers, callRight };
}

test('a right call reveals the cell, and a wrong one ends the round with the proof', async () => {
  const { quiz, callRight } = await quizOn();
  const { cell, mine } = quiz.state.question;
  expect([quiz.state.phase, quiz.state.looks[cell], quiz.page]).toEqual(['asking', COVERED, null]);
  quiz.call(callOf(mine));
  // A second press before the next question is no call.
  quiz.call(callOf(!mine));
  expect([quiz.state.phase, quiz.state.streak, quiz.state.looks[cell] === COVERED]).toEqual([
    'thinking',
    1,
    false,
  ]);
  await quiz.settled();
  await callRight(4);

  quiz.call(callOf(!quiz.state.question.mine));
  expect(stateOf(quiz)).toMatchObject({
    phase: 'over',
    streak: 5,
    best: 5,
    isRecord: true,
    page: quiz.state.question.proof[0],
  });
  quiz.turn(99);
  expect(quiz.page).toBe(quiz.state.question.proof.at(-1));
  quiz.restart();
  await quiz.settled();
  expect(stateOf(quiz)).toMatchObject({ phase: 'asking', streak: 0, at: 0, best: 5, isRecord: false });
});

test('the best streak is kept, and a tab that knows less neither lowers it nor claims it', async () => {
  const first = await quizOn();
  const second = await quizOn(first.store);
  await first.callRight(3);
  await second.callRight(2);
  expect(stateOf(second.quiz)).toMatchObject({ streak: 2, best: 3, isRecord: false });
  expect((await playerOn(first.store)).settings.value).toMatchObject({ quiz3: 0, quiz6: 3 });
});

test('a late question is dropped at a restart, and a failure can be started again from', async () => {
  const { quiz, workers } = await quizOn();
  workers.held = true;
  quiz.call(callOf(quiz.state.question.mine));
  quiz.restart();
  workers.release();
  await quiz.settled();
  expect([quiz.state.streak, quiz.state.question.isNewBoard]).toEqual([0, true]);

  for (const broken of [true, false]) {
    workers.broken = broken;
    quiz.restart();
    await quiz.settled();
    expect(quiz.state.phase).toBe(broken ? 'failed' : 'asking');
  }
});

test('a round goes on from its stored place, at a question and at a proof', async () => {
  const { quiz, settings, callRight } = await quizOn();
  const restored = async () => {
    const place = v.parse(QuizPlace, JSON.parse(JSON.stringify(quiz.place)));
    const again = new Quiz(settings, coachWorker().coachClient, { side: 6, seed: 'other', place });
    await again.settled();
    return JSON.parse(JSON.stringify(stateOf(again)));
  };
  const current = () => JSON.parse(JSON.stringify(stateOf(quiz)));
  await callRight(5);
  expect(await restored()).toEqual(current());
  quiz.call(callOf(!quiz.state.question.mine));
  quiz.turn(1);
  expect(await restored()).toEqual(current());
});
