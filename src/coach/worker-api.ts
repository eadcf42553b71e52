/** The functions that the coach's worker exposes. Arguments and results are plain data, as they are copied between threads. */
import { boardFigures } from '../replay/board-figures.js';
import { plan } from './bot-plan.js';
import { chances } from './chances.js';
import { checkMove } from './check-move.js';
import { makeDrill } from './drills/drill.js';
import { drillMoments } from './drills/moments.js';
import { hint } from './hint.js';
import { timeSplitOf } from './progress/analyse-game.js';
import { makePuzzle } from './puzzle/generate.js';
import { nextQuestion } from './quiz.js';
import { commentOn } from './review/comment.js';
import { review } from './review/review.js';
import { study, studyExactly } from './study.js';
import { verdict } from './verdict.js';

export const COACH_API = {
  hint,
  verdict,
  checkMove,
  chances,
  plan,
  study,
  studyExactly,
  nextQuestion,
  makePuzzle,
  drillMoments,
  makeDrill,
  review,
  commentOn,
  timeSplitOf,
  boardFigures,
};
