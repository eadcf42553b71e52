/** Keeps what the page says of the daily boards in step with the date. */
import { signal } from '@preact/signals';
import type { FirstScreenMessages } from '../../../../i18n/catalogues/web-first-screen.js';
import type { Session } from '../../../../play/game/session.js';
import { DAY_MS, dailyLevelOf, dayOf } from '../../../../play/history/daily.js';
import type { App } from '../../../app/context.js';

/** Whole days since 1970-01-01, in UTC. */
export const today = signal(dayOf(Date.now()));

/** What the bar calls a game on a daily board. One that was begun before midnight goes by its date. */
export function dailyLabel(
  { state: { day }, recording }: Session,
  t: FirstScreenMessages,
): string | undefined {
  if (day === undefined) return recording.origin === 'daily' ? t.practice : undefined;
  if (day >= today.value) return t.dailyBoard;
  return new Date(day * DAY_MS).toLocaleDateString(t.locale, {
    month: 'short',
    day: 'numeric',
    timeZone: 'UTC',
  });
}

/** Starts to follow the date. When it changes, today's board takes the place of an untouched one. */
export function followDate(app: App): void {
  // One timer for midnight would be late after the device has slept, or its clock has been set.
  setInterval(() => {
    today.value = dayOf(Date.now());
    const { isStaleDaily, recording } = app.controller.session;
    if (!isStaleDaily) return;
    app.controller.newGame();
    app.whenLoaded(import('../../../../play/game/daily.js'), ({ playDaily }) =>
      playDaily(app, dailyLevelOf(recording), () => false),
    );
  }, 1000);
}
