/** The quiz's size, and the round at each size. They outlive a reload of the tab and a visit to another screen. */
import { effect, untracked } from '@preact/signals';
import * as v from 'valibot';
import { QUIZ_SIDES, type QuizSide } from '../../../coach/quiz.js';
import { type Quiz, QuizPlace } from '../../../play/coaching/quiz.js';
import { tabMap, tabSignal } from '../../platform/tab-state.js';

export const quizSide = tabSignal<QuizSide>('quiz size', v.picklist(QUIZ_SIDES), 6);

const places = tabMap('quiz rounds', QuizPlace);

export function recallPlace(side: QuizSide): QuizPlace | undefined {
  return untracked(() => places.get(String(side)));
}

/** Keeps the quiz's place up to date until the signal aborts. */
export function rememberPlace(quiz: Quiz, signal: AbortSignal): void {
  const stop = effect(() => places.set(String(quiz.side), quiz.place));
  signal.addEventListener('abort', stop);
}
