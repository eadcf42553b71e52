/** The menu of today's boards, with the streak, and once one is won, the result to share. */
import { DAILY_LEVELS } from '../../../play/history/daily.js';
import { dailyMenuTitle, describeDailyLevel, startDaily, todaysStanding } from '../../game/daily.js';
import type { FullScreenApp } from '../app.js';
import { listScreen, type MenuItem } from './list-screen.js';

export async function openDailyMenu(app: FullScreenApp): Promise<void> {
  const { context } = app;
  const { t } = context;
  const standing = await todaysStanding(context);
  const items = DAILY_LEVELS.map((level): MenuItem => {
    const [label, value] = describeDailyLevel(level, standing, t);
    const play = (): Promise<void> => startDaily(context, level).then(() => app.popAll());
    return { label, value, about: t.daily.about, choose: () => app.enqueue(play) };
  });
  const share = (): void => {
    app.sharesOnExit = 'daily';
    app.quit();
  };
  if (standing.won.length > 0) items.push({ label: t.printDaily, choose: share });
  app.push(listScreen(app, () => ({ title: dailyMenuTitle(standing, t), items })));
}
