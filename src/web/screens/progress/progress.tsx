/** The Progress screen: for one board and mode, the statistics, the best times and the history. */

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, makeBoard } from '../../../engine/board.js';
import type { Mode } from '../../../engine/rules.js';
import { playedOn } from '../../../play/history/best-times.js';
import type { HistoryListing } from '../../../play/history/listing.js';
import { listGames } from '../../../play/history/listing.js';
import { boardsOf, categoriesOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { useAbortableEffect, useAsync } from '../../components/hooks.js';
import { ErrorAlert } from '../../components/notice.js';
import { CategoryBar } from '../../components/records/category-bar.js';
import { Column, ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import { tabGeneration } from '../../platform/tab-state.js';
import { BestTimes } from './best-times.js';
import { HistorySection } from './history.js';
import { ImportButtons } from './import/buttons.js';
import { ImportList } from './import/list.js';
import { ImportStatus } from './import/status.js';
import { NoGames } from './no-games.js';
import { StatisticsSection } from './statistics.js';
import { FIRST_ROWS, progressView } from './view.js';
import './progress.css';

function ReadProblems({ listing, onRetry }: { listing: HistoryListing; onRetry(): void }): JSX.Element {
  const { damaged, newer, unreadable } = listing;
  const t = useMessages();
  return (
    <>
      {unreadable && (
        <ErrorAlert>
          {t.warnings['unreadable-records']} <Button class="link" label={t.tryAgain} onClick={onRetry} />
        </ErrorAlert>
      )}
      {damaged > 0 && <p class="error">{t.damagedRecords(damaged)}</p>}
      {newer > 0 && <p class="error">{t.newerRecords(newer)}</p>}
    </>
  );
}

function Records({ listing, reload }: { listing: HistoryListing; reload(): Promise<void> }): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const { recording } = app.controller.session;
  const [view, changeView] = progressView(recording);

  const boards = boardsOf([recording, ...listing.games]);
  const board = boards.find((board) => makeBoard(board) === view.board) ?? boards[0];
  const { mode } = view;
  const games = useMemo(() => playedOn(listing.games, board, mode), [listing, makeBoard(board), mode]);
  const choose = (chosen: Board, mode: Mode): void =>
    changeView({ board: makeBoard(chosen), mode, rows: FIRST_ROWS });
  const watch = (game: Summary): void =>
    app.whenLoaded(import('../../app/open-file.js'), ({ showRecord }) => showRecord(app, game));
  // Figures and ranks would mislead if the stored games are missing from them.
  const isComplete = !listing.unreadable;
  const hasGames = games.length > 0;

  return (
    <>
      <CategoryBar boards={boards} board={board} mode={mode} nameOf={t.boardName} onChange={choose}>
        <ImportButtons onImport={reload} />
      </CategoryBar>
      <ImportStatus onShow={choose} />
      <ReadProblems listing={listing} onRetry={reload} />
      {isComplete && !hasGames && (
        <NoGames played={categoriesOf(listing.games)} onChoose={({ board, mode }) => choose(board, mode)} />
      )}
      {isComplete && hasGames && (
        <>
          <StatisticsSection games={games} />
          <Column>
            <BestTimes board={board} games={games} onWatch={watch} onRenamed={reload} />
          </Column>
        </>
      )}
      {hasGames && (
        <Column>
          <HistorySection
            games={games}
            rows={view.rows}
            onRows={(rows) => changeView({ rows })}
            onWatch={watch}
          />
        </Column>
      )}
      <ImportList games={listing.games} />
    </>
  );
}

export default function ProgressScreen(): JSX.Element {
  const { history, settled } = useApp();
  // Signing out, in this tab or another, may have deleted the games.
  const [listing, reload] = useAsync(() => settled().then(() => listGames(history)), [tabGeneration.value]);
  // The player may have played in another tab meanwhile.
  useAbortableEffect((signal) => addEventListener('focus', reload, { signal }), []);
  const t = useMessages();
  return (
    <ScrollingScreen name="progress">
      {listing.value ? <Records listing={listing.value} reload={reload} /> : <p class="note">{t.working}</p>}
    </ScrollingScreen>
  );
}
