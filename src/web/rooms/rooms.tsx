import type { JSX } from 'preact';
import { usePage } from '../page.js';
import { AnalysisRoom } from './analysis.js';
import { QuizRoom } from './quiz.js';

export function Rooms(): JSX.Element {
  return usePage().room.value?.kind === 'quiz' ? <QuizRoom /> : <AnalysisRoom />;
}
