/** Explains one move of a review on request, with its proof or with the best guess to compare it with. */
import { boundedAnalysis } from '../bounded-analysis.js';
import { letteredMark, type Page, remarkPage } from '../explanation/page.js';
import { proofPages, safetyPages } from '../explanation/proof-pages.js';
import type { Situation } from '../situation.js';
import { verdict } from '../verdict.js';
import type { ReviewedMove } from './review.js';

/** A reviewed move, with the situation just before it. */
export interface CommentRequest extends Situation {
  readonly reviewed: ReviewedMove;
  /** Asks about the hesitation before the move, and so about what was provable then, instead of about the move. */
  readonly hesitated?: boolean;
}

function commentOnHesitation(situation: Situation): Page[] {
  const { analysis } = boundedAnalysis(situation.position);
  if (!analysis?.safe.length) return [remarkPage(analysis?.exact ? 'nothing-safe' : 'too-tangled')];
  const { pages, cells } = safetyPages(situation, analysis, analysis.safe);
  return [remarkPage('was-safe', letteredMark('safe', cells)), ...pages];
}

/** Gives no pages if there is nothing to add to the move's judgement. */
export function commentOn(request: CommentRequest): Page[] {
  if (request.hesitated) return commentOnHesitation(request);
  const { position } = request;
  const { judgement, cell } = request.reviewed;
  if (judgement === 'forced' || judgement === 'needless' || judgement === 'blunder')
    return verdict({ ...request, cell, wrongFlags: [] });
  if (judgement !== 'proven' && judgement !== 'wrong-flag') return [];
  const { analysis } = boundedAnalysis(position);
  const risk = analysis?.mineProbability[cell];
  if (!analysis || (risk !== 0 && risk !== 1) || position.knownMines?.includes(cell)) return [];
  return [...(proofPages(request, analysis, [cell])?.pages ?? [])];
}
