/** What the full-screen quiz and the typed quiz have in common: starting it, its board and its score. */
import { letteredMark } from '../../coach/explanation/page.js';
import type { QuizSide } from '../../coach/quiz.js';
import { Quiz } from '../../play/coaching/quiz.js';
import { type MarkedBoard, markedBoard } from '../board/marks.js';
import type { TerminalContext } from './context.js';

export const DEFAULT_SIDE = 6;

export interface QuizOptions {
  readonly side?: QuizSide;
  /** Without a seed, each quiz asks new questions. */
  readonly seed?: string;
}

export function startQuiz({ settings, quizClient, platform }: TerminalContext, options: QuizOptions): Quiz {
  const { side = DEFAULT_SIDE, seed = platform.entropy() } = options;
  return new Quiz(settings, quizClient, { side, seed });
}

/** The board, with a mark on the cell in question, or after a wrong answer with the marks of the proof. */
export function quizBoard({ side, page, state: { phase, question, looks } }: Quiz): MarkedBoard {
  const marks = phase === 'asking' && question ? [letteredMark('group', [question.cell])] : page?.marks;
  return markedBoard({ width: side, height: side }, looks, marks);
}

export function quizScore({ side, state, best }: Quiz, { t }: TerminalContext): string {
  const { quiz } = t.coach;
  return `${quiz.name} ${side}×${side}   ${t.labelled(quiz.streak, state.streak)}   ${t.labelled(quiz.best, best)}`;
}
