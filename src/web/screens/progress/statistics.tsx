/** The statistics of one board and mode, beside the chart of its winning times. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { statisticsFigures } from '../../../i18n/sentences/records.js';
import { countsAsWon, statisticsOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { useMessages } from '../../app/messages.js';
import { Figures } from '../../components/figures.js';
import { TimesChart } from './chart.js';

export function StatisticsSection({ games }: { games: readonly Summary[] }): JSX.Element {
  const t = useMessages();
  const wins = useMemo(() => games.filter(countsAsWon), [games]);
  return (
    <section class="statistics">
      <h2>{t.statisticsTitle}</h2>
      <Figures figures={statisticsFigures(statisticsOf(games), t)} />
      {wins.length > 0 ? <TimesChart wins={wins} /> : <p class="note">{t.noWins}</p>}
    </section>
  );
}
