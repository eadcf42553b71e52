/** One row with today's three boards, the streak, and sharing once a board is won. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { DailyLevel } from '../../../../generator/daily.js';
import { DAILY_LEVELS, dailyLevelOf, dailyStanding } from '../../../../play/history/daily.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { Button } from '../../../components/buttons.js';
import { DailyShareButton } from './share-button.js';
import { today } from './today.js';

/** Whether the history has to be read. This tab's own wins reach the row without that, but another tab's do not. */
const needsReading = signal(true);
addEventListener('focus', () => (needsReading.value = true));

/** `onChoose` is called when a board is pressed, before it starts. */
export function DailyRow({ onChoose }: { onChoose?: () => void }): JSX.Element | null {
  const app = useApp();
  const t = useFirstScreenMessages();
  const { history, controller } = app;
  useLayoutEffect(() => {
    if (needsReading.peek()) history.list();
    needsReading.value = false;
  }, [needsReading.value]);
  if (!history.dailyWins) return null;

  const { day, streak, won } = dailyStanding(history.dailyWins, today.value);
  const { state, recording } = controller.session;
  const names = { beginner: '9×9', intermediate: '16×16', expert: t.levels.expert };
  const play = (level: DailyLevel): void => {
    onChoose?.();
    app.whenLoaded(import('../../../../play/game/daily.js'), ({ playDaily }) => playDaily(app, level));
  };
  return (
    <fieldset class="daily-row" aria-label={t.dailyBoard}>
      <p>
        {t.dailyBoard} <small>{streak > 0 ? t.dailyStreak(streak) : t.newEveryDay}</small>
      </p>
      <div>
        {DAILY_LEVELS.map((level) => (
          <Button
            key={level}
            label={names[level]}
            aria-label={`${t.dailyBoard} ${names[level]}${won.includes(level) ? `, ${t.wonToday}` : ''}`}
            aria-current={state.day === day && dailyLevelOf(recording) === level}
            icon={won.includes(level) ? 'check' : undefined}
            onClick={() => play(level)}
          />
        ))}
      </div>
      {won.length > 0 && <DailyShareButton day={day} label={t.shortShare} />}
    </fieldset>
  );
}
