/** All that the coach can be asked. Questions and answers are plain data, as they cross to a worker and back. */

import type { Board } from '../engine/board.js';
import type { Layout } from '../engine/layout.js';
import { type BoardFigures, boardFigures } from '../replay/measured-playback.js';
import { plan } from './bot-plan.js';
import { chances } from './chances.js';
import { hint } from './hint.js';
import { nextQuestion } from './quiz.js';
import { commentOn } from './review/comment.js';
import { review } from './review/review.js';
import { study } from './study.js';
import { verdict } from './verdict.js';

const figures = ({ board, layout }: { board: Board; layout: Layout }): BoardFigures =>
  boardFigures(board, layout);

const ANSWERS = {
  hint,
  verdict,
  chances,
  plan,
  study,
  quiz: nextQuestion,
  review,
  comment: commentOn,
  figures,
};

export type Topic = keyof typeof ANSWERS;
export type QuestionOn<On extends Topic> = Parameters<(typeof ANSWERS)[On]>[0];
export type AnswerOn<On extends Topic> = ReturnType<(typeof ANSWERS)[On]>;

export interface Query {
  readonly topic: Topic;
  readonly question: unknown;
}

export function answer({ topic, question }: Query): unknown {
  return ANSWERS[topic](question as never);
}
