import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { levelOf, makeBoard } from '../../../engine/board.js';
import { MODES } from '../../../engine/rules.js';
import { decimal, percent } from '../../../i18n/numbers.js';
import { statisticsFigures } from '../../../i18n/sentences/records.js';
import type { HistoryListing } from '../../../play/history/history.js';
import {
  boardsOf,
  countsAsWon,
  hallOfFame,
  playedOn,
  statisticsOf,
} from '../../../play/history/statistics.js';
import { efficiencyOf, type Summary, speedOf } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Figures } from '../../components/figures.js';
import { FilePicker, Section, Segmented, Select } from '../../components/form-controls.js';
import { Chart } from './chart.js';
import { Transfer } from './import-export.js';
import { SharedHall } from './shared-hall/shared-hall.js';
import { Head, Podium, useDates, Watch } from './tables.js';

const PAGE_LENGTH = 20;

function useWatching(): (game: Summary) => () => void {
  const app = useApp();
  return (game) => () =>
    app.load(import('../../app/open-file.js'), ({ showRecord }) => showRecord(app, game));
}

function Files(): JSX.Element {
  const app = useApp();
  const t = useMessages().replay;
  const open = (file: File): void =>
    app.load(import('../../app/open-file.js'), ({ showFile }) => showFile(app, file));
  return (
    <Section title={t.files}>
      <p class="note">{t.filesNote}</p>
      <div class="actions">
        <FilePicker label={t.open} onPick={open} />
      </div>
    </Section>
  );
}

function Hall({ games }: { games: Summary[] }): JSX.Element {
  const t = useMessages();
  const watching = useWatching();
  if (games.length === 0) return <p class="note">{t.emptyHall}</p>;
  return (
    <Podium
      label={t.hallOfFame}
      places={games.map((game, at) => ({ ...game, rank: at + 1, watch: watching(game) }))}
    />
  );
}

function Games({ games }: { games: Summary[] }): JSX.Element {
  const t = useMessages();
  const moment = useDates({ dateStyle: 'medium', timeStyle: 'short' });
  const watching = useWatching();
  const length = useSignal(PAGE_LENGTH);
  return (
    <>
      <table class="history" aria-label={t.history}>
        <Head labels={[t.headings.result, t.figures.time, t.figures.speed, t.figures.efficiency]} />
        <tbody>
          {games
            .slice(-length.value)
            .reverse()
            .map((game) => (
              <tr key={game.id} data-result={game.result}>
                <td>
                  <b>{t.shortResults[game.result]}</b>
                  <small>{moment(game.date)}</small>
                  {game.unranked.length > 0 && <small>{t.unranked(game.unranked)}</small>}
                </td>
                <td>
                  <Watch time={game.time} watch={watching(game)} />
                </td>
                <td>{decimal(speedOf(game))}</td>
                <td>{percent(efficiencyOf(game))}</td>
              </tr>
            ))}
        </tbody>
      </table>
      {games.length > length.value && (
        <button type="button" onClick={() => (length.value += PAGE_LENGTH * 5)}>
          {t.showMore}
        </button>
      )}
    </>
  );
}

export function RecordsTab(): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const { recording } = app.controller.session;
  const history = useSignal<HistoryListing | null>(null);
  const boardText = useSignal(makeBoard(recording.board));
  const mode = useSignal(recording.mode);
  const load = async (): Promise<void> => {
    await app.settled();
    history.value = await app.history.list();
  };
  useEffect(() => void load(), []);
  if (!history.value) return <p class="note">{t.working}</p>;

  const { games: all, damaged, newer, unreadable } = history.value;
  const boards = new Map(boardsOf([recording, ...all]).map((board) => [makeBoard(board), board]));
  const board = boards.get(boardText.value) ?? recording.board;
  const games = playedOn(all, board, mode.value);
  const level = levelOf(board);
  const wins = games.filter(countsAsWon);

  return (
    <>
      <div class="filters">
        <Select
          label={t.level}
          value={boardText.value}
          options={[...boards.keys()]}
          nameOf={(text) => t.boardName(boards.get(text) ?? board)}
          onChange={(text) => (boardText.value = text)}
        />
        <Segmented
          label={t.mode}
          value={mode.value}
          options={MODES}
          nameOf={(option) => t.modes[option].name}
          onChange={(option) => (mode.value = option)}
        />
      </div>
      {unreadable && (
        <p class="error" role="alert">
          {t.warnings['unreadable-records']}{' '}
          <button type="button" class="link" onClick={load}>
            {t.tryAgain}
          </button>
        </p>
      )}
      {damaged > 0 && <p class="error">{t.damagedRecords(damaged)}</p>}
      {newer > 0 && <p class="error">{t.newerRecords(newer)}</p>}
      {level && <SharedHall category={{ level, mode: mode.value }} onCleared={load} />}
      {level && !unreadable && (
        <Section title={t.hallOfFame}>
          <Hall games={hallOfFame(games)} />
        </Section>
      )}
      {(games.length > 0 || !unreadable) && (
        <Section title={t.history}>
          {games.length === 0 ? (
            <p class="note">{t.noGames}</p>
          ) : (
            <>
              {!unreadable && <Figures figures={statisticsFigures(statisticsOf(games), t)} />}
              {wins.length > 0 && <Chart wins={wins} />}
              <Games games={games} />
            </>
          )}
        </Section>
      )}
      <Files />
      <Transfer onImport={load} />
    </>
  );
}
