/** What a review works out only when it is asked: the proof behind a move, or the guess to set against it. */

import { boundedAnalysis } from '../bounded-analysis.js';
import { letteredMark, type Page, remarkPage } from '../explanation/page.js';
import { lessonOn } from '../explanation/proof-pages.js';
import { type Situation, safetyOf } from '../hint.js';
import { verdict } from '../verdict.js';
import type { ReviewedMove } from './review.js';

/** The situation is that before the move. With `hesitated`, the question is what could have been seen in it. */
export interface CommentRequest extends Situation {
  readonly reviewed: ReviewedMove;
  readonly hesitated?: boolean;
}

/** None where the judgement says it all. */
export function commentOn(moment: CommentRequest): Page[] {
  const { position, reviewed, hesitated } = moment;
  const { judgement, cell } = reviewed;
  if (hesitated) {
    const { analysis } = boundedAnalysis(position);
    if (!analysis?.safe.length) return [remarkPage(analysis?.exact ? 'nothing-safe' : 'too-tangled')];
    const { pages, cells } = safetyOf(moment, analysis, analysis.safe);
    return [remarkPage('was-safe', letteredMark('safe', cells)), ...pages];
  }
  if (judgement === 'forced' || judgement === 'needless' || judgement === 'blunder') {
    return verdict({ ...moment, cell, wrongFlags: [] });
  }
  if (judgement !== 'proven' && judgement !== 'wrong-flag') return [];
  const { analysis } = boundedAnalysis(position);
  if (!analysis) return [];
  const risk = analysis.mineProbability[cell];
  const provable = (risk === 0 || risk === 1) && !position.knownMines?.includes(cell);
  return provable
    ? [...(lessonOn(position, analysis, [{ cell, mine: risk === 1 }], moment)?.pages ?? [])]
    : [];
}
