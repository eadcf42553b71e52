/** The Progress screen: for one board and mode, the findings, the bests, the charts and the history. */
import { type ReadonlySignal, useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, makeBoard, sameBoard } from '../../../engine/board.js';
import type { Mode } from '../../../engine/rules.js';
import { type HistoryListing, listGames } from '../../../play/history/listing/listing.js';
import {
  boardsOf,
  type Category,
  categoriesOf,
  countsAsWon,
  findCategory,
  mostPlayedFirst,
} from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import type { Recording } from '../../../replay/recording.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';
import { Section } from '../../components/form-controls.js';
import { useAbortableEffect, useAsync } from '../../components/hooks.js';
import { ErrorAlert } from '../../components/notice.js';
import { CategoryBar } from '../../components/records/category-bar.js';
import { Column, ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import { tabGeneration } from '../../platform/tab-state.js';
import { BestTimes } from './best-times.js';
import { BestsSection } from './bests.js';
import { type ChartKind, ChartSection, useChartModels } from './charts/charts.js';
import { HistorySection } from './history/history.js';
import { ImportButtons } from './import/buttons.js';
import { ImportList } from './import/list.js';
import { ImportStatus } from './import/status.js';
import { Breakdown } from './insights/breakdown.js';
import { Findings } from './insights/findings.js';
import { type Analysis, useAnalysis } from './insights/use-analysis.js';
import { NoGames } from './no-games.js';
import { useUpgrade } from './use-upgrade.js';
import { FIRST_ROWS, progressView, type ViewProps } from './view.js';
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

/** Until the player chooses: the current game's board and mode or, if those have no games, the most played. */
function firstCategory(current: Recording, categories: readonly Category[]): { board: string; mode: Mode } {
  const { board, mode } = findCategory(categories, current) ?? mostPlayedFirst(categories)[0] ?? current;
  return { board: makeBoard(board), mode };
}

interface CategoryProps extends ViewProps {
  readonly board: Board;
  readonly mode: Mode;
  readonly games: readonly Summary[];
}

interface OverviewProps extends CategoryProps {
  readonly analysis: ReadonlySignal<Analysis>;
  analyseAgain(): void;
}

/** Everything that is worked out from all the games of a board and mode. */
function Overview({ board, games, view, onChange, analysis, analyseAgain }: OverviewProps): JSX.Element {
  const t = useMessages();
  const wins = useMemo(() => games.filter(countsAsWon), [games]);
  const models = useChartModels(wins);
  const chart = (kind: ChartKind): JSX.Element => (
    <ChartSection
      kind={kind}
      model={models[kind]}
      selectedId={view[`${kind}Game`]}
      onSelect={(id) => onChange({ [`${kind}Game`]: id })}
    />
  );
  return (
    <>
      <Findings analysis={analysis} onRetry={analyseAgain} />
      <BestsSection games={games} />
      {wins.length > 0 ? (
        <>
          {chart('trend')}
          <Column>{chart('threeBV')}</Column>
        </>
      ) : (
        <Column>
          <Section title={t.trendTitle}>
            <p class="note">{t.charts.noWins}</p>
          </Section>
        </Column>
      )}
      <Column>
        <BestTimes board={board} games={games} />
      </Column>
      <Breakdown analysis={analysis} />
    </>
  );
}

/** It waits a moment for the cached report, so that the screen appears at once and nothing in it then moves. */
function CategoryRecords(props: CategoryProps): JSX.Element | null {
  const [analysis, analyseAgain] = useAnalysis(props);
  if (useComputed(() => analysis.value.status === 'opening').value) return null;
  return (
    <>
      <Overview {...props} analysis={analysis} analyseAgain={analyseAgain} />
      <HistorySection {...props} />
    </>
  );
}

function Records({ listing, reload }: { listing: HistoryListing; reload(): Promise<void> }): JSX.Element {
  const t = useMessages();
  const { recording } = useApp().controller.session;
  const [view, changeView] = progressView(recording);

  useUpgrade(listing);
  const categories = useMemo(() => categoriesOf(listing.games), [listing]);
  const boards = boardsOf([recording, ...categories]);
  const category = view.category ?? firstCategory(recording, categories);
  const board = boards.find((board) => makeBoard(board) === category.board) ?? boards[0];
  const { mode } = category;
  const games = findCategory(categories, { board, mode })?.games;

  const choose = (chosen: Board, mode: Mode): void =>
    changeView({ category: { board: makeBoard(chosen), mode }, rows: FIRST_ROWS });
  // Choosing a board that has no games in the current mode also chooses its most played mode.
  const chooseInBar = (chosen: Board, chosenMode: Mode): void => {
    const keepsMode =
      chosenMode !== mode || sameBoard(chosen, board) || findCategory(categories, { board: chosen, mode });
    const [mostPlayed] = mostPlayedFirst(categories.filter((other) => sameBoard(other.board, chosen)));
    choose(chosen, keepsMode ? chosenMode : (mostPlayed?.mode ?? mode));
  };
  const onChange: ViewProps['onChange'] = (changes) => changeView({ category, ...changes });
  // Figures and ranks would mislead if the stored games are missing from them.
  const isComplete = !listing.unreadable;

  return (
    <>
      <CategoryBar boards={boards} board={board} mode={mode} nameOf={t.boardName} onChange={chooseInBar}>
        <ImportButtons />
      </CategoryBar>
      <ImportStatus onShow={choose} />
      <ReadProblems listing={listing} onRetry={reload} />
      {isComplete && !games && (
        <NoGames
          shown={{ board, mode }}
          played={categories}
          onChoose={({ board, mode }) => choose(board, mode)}
        />
      )}
      {games && isComplete && (
        <CategoryRecords key={`${makeBoard(board)} ${mode}`} {...{ board, mode, games, view, onChange }} />
      )}
      {games && !isComplete && <HistorySection games={games} view={view} onChange={onChange} />}
      <ImportList games={listing.games} />
    </>
  );
}

export default function ProgressScreen(): JSX.Element {
  const { history, settled } = useApp();
  // Signing out, in this tab or another, may have deleted the games.
  const [listing, reload] = useAsync(
    () => settled().then(() => listGames(history)),
    [tabGeneration.value, history.revision],
  );
  // The player may have played in another tab meanwhile.
  useAbortableEffect((signal) => addEventListener('focus', reload, { signal }), []);
  const t = useMessages();
  return (
    <ScrollingScreen name="progress">
      {listing.value ? <Records listing={listing.value} reload={reload} /> : <p class="note">{t.working}</p>}
    </ScrollingScreen>
  );
}
