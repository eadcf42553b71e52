/** One row with today's three boards, the streak, and sharing once a board is won. */
import type { JSX } from 'preact';
import type { DailyLevel } from '../../../../generator/daily.js';
import { DAILY_LEVELS, dailyLevelOf, dailyStanding } from '../../../../play/history/daily.js';
import { useApp, useFirstScreenMessages } from '../../../app/context.js';
import { Button } from '../../../components/buttons.js';
import { usePastGames } from '../use-past-games.js';
import { DailyShareButton } from './share-button.js';
import { today } from './today.js';

/** `onChoose` is called when a board is pressed, before it starts. */
export function DailyRow({ onChoose }: { onChoose?: () => void }): JSX.Element | null {
  const app = useApp();
  const t = useFirstScreenMessages();
  const games = usePastGames();
  if (!games) return null;

  const { day, streak, won } = dailyStanding(games, today.value);
  const { state, recording } = app.controller.session;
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
