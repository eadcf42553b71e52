/** The coach loads when it is first needed. */
import { signal } from '@preact/signals';
import type { Coach } from '../play/coach.js';
import type { Coaching } from './coach/coaching.js';
import type { Page } from './page.js';

export const coaching = signal<Coaching | null>(null);

export function summonCoach(page: Page, use: (coach: Coach) => void = () => {}): void {
  const { coach } = coaching.peek() ?? {};
  if (coach) use(coach);
  else {
    page.load(import('./coach/coaching.js'), ({ startCoaching }) => {
      coaching.value ??= startCoaching(page);
      use(coaching.value.coach);
    });
  }
}
