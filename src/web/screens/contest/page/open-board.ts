/** Leads from a contest's page to its board: by a button, or by itself when the player is due there. */
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import type { ContestFeed } from '../../../../play/contest/feed.js';
import type { Race } from '../../../../play/contest/race.js';
import { type App, useApp } from '../../../app/context.js';
import { tabMap } from '../../../platform/tab-state.js';

/** The entries of the browser's history that have led to the board, and so must not do it by themselves after Back. */
const ledToBoard = tabMap('contest pages', v.boolean());

export function openBoard({ router }: App, id: string): void {
  ledToBoard.set(router.current?.key ?? '', true);
  router.open('#/compete/:id/play', { id, isFromPage: true });
}

/** A player is due at the board if their first one is ready, or if their clock is running. */
export function useBoardWhenDue(feed: ContestFeed, race: Race | null): void {
  const app = useApp();
  const isFirst = feed.contest?.me?.percents.every((percent) => percent === null);
  const isDue = feed.state === 'open' && race !== null && (isFirst || race.stage === 'playing');
  useLayoutEffect(() => {
    if (isDue && !ledToBoard.get(app.router.current?.key ?? '')) openBoard(app, feed.id);
  }, [isDue]);
  // The board's code is fetched in the lobby, so that a whole room does not ask for it in the first second.
  useLayoutEffect(() => void import('../race/race.js').catch(() => {}), []);
}
