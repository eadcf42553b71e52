/** The Progress screen: for one board and mode, the best times, the statistics and the history. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { levelOf, makeBoard } from '../../../engine/board.js';
import { MODES } from '../../../engine/rules.js';
import { statisticsFigures } from '../../../i18n/sentences/records.js';
import { bestTimes, playedOn } from '../../../play/history/best-times.js';
import { boardsOf, countsAsWon, statisticsOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Figures } from '../../components/figures.js';
import { bindSignal, FilePicker, Section, Segmented, Select } from '../../components/form-controls.js';
import { useAsync } from '../../components/hooks.js';
import { ErrorAlert } from '../../components/notice.js';
import { Column, ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import { TimesChart } from './chart.js';
import { ImportExport } from './import-export.js';
import { HistoryTable, RankingTable } from './tables.js';
import './progress.css';

function Records(): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const { recording } = app.controller.session;
  const [listing, reload] = useAsync(() => app.settled().then(() => app.history.list()));
  const boardText = useSignal(makeBoard(recording.board));
  const mode = useSignal(recording.mode);
  if (!listing.value) return <p class="note">{t.working}</p>;

  const { games: allGames, damaged, newer, unreadable } = listing.value;
  const boards = new Map(boardsOf([recording, ...allGames]).map((board) => [makeBoard(board), board]));
  const board = boards.get(boardText.value) ?? recording.board;
  const boardName = (text: string): string => t.boardName(boards.get(text) ?? board);
  const level = levelOf(board);
  const games = playedOn(allGames, board, mode.value);
  const hasGames = games.length > 0;
  const wins = games.filter(countsAsWon);
  const best = bestTimes(games).map((game, at) => ({ ...game, rank: at + 1 }));
  const watch = (game: Summary): void =>
    app.whenLoaded(import('../../app/open-file.js'), ({ showRecord }) => showRecord(app, game));
  const openFile = (file: File): void =>
    app.whenLoaded(import('../../app/open-file.js'), ({ showFile }) => showFile(app, file));

  return (
    <>
      <div class="stack">
        <Select label={t.level} options={[...boards.keys()]} nameOf={boardName} {...bindSignal(boardText)} />
        <Segmented label={t.mode} options={MODES} nameOf={(id) => t.modes[id].name} {...bindSignal(mode)} />
      </div>
      {unreadable && (
        <ErrorAlert>
          {t.warnings['unreadable-records']} <Button class="link" label={t.tryAgain} onClick={reload} />
        </ErrorAlert>
      )}
      {damaged > 0 && <p class="error">{t.damagedRecords(damaged)}</p>}
      {newer > 0 && <p class="error">{t.newerRecords(newer)}</p>}
      <Column>
        {level && !unreadable && (
          <Section title={t.hallOfFame}>
            {best.length === 0 && <p class="note">{t.emptyHall}</p>}
            {best.length > 0 && <RankingTable label={t.hallOfFame} rows={best} onWatch={watch} />}
          </Section>
        )}
        {(hasGames || !unreadable) && (
          <Section title={t.history}>
            {hasGames && !unreadable && <Figures figures={statisticsFigures(statisticsOf(games), t)} />}
            {wins.length > 0 && <TimesChart wins={wins} />}
            {hasGames ? <HistoryTable games={games} onWatch={watch} /> : <p class="note">{t.noGames}</p>}
          </Section>
        )}
      </Column>
      <Column>
        <Section title={t.replay.files}>
          <p class="note">{t.replay.filesNote}</p>
          <div class="actions">
            <FilePicker label={t.replay.open} onPick={openFile} />
          </div>
        </Section>
        <ImportExport onImport={reload} />
      </Column>
    </>
  );
}

export default function ProgressScreen(): JSX.Element {
  return (
    <ScrollingScreen name="progress">
      <Records />
    </ScrollingScreen>
  );
}
