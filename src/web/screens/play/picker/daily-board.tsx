/** The picker's row for the daily board. */
import type { JSX } from 'preact';
import { dailyStanding, dayOf } from '../../../../play/history/daily.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { MenuItem } from '../../../components/buttons.js';
import { useAsync } from '../../../components/hooks.js';
import { returnToBoard } from '../../../components/popover.js';

export function DailyBoard(): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const [standing] = useAsync(async () => dailyStanding((await app.history.list()).games, dayOf(Date.now())));
  const { won, streak } = standing.value ?? {};
  const progress = [won && t.daily.done, streak && t.dailyStreak(streak)].filter(Boolean).join(' · ');
  const play = (): void => {
    returnToBoard();
    app.whenLoaded(import('../../../app/open-file.js'), ({ showDaily }) => showDaily(app));
  };
  return <MenuItem label={t.daily.name} detail={progress || t.daily.about} onClick={play} />;
}
