/** The personal bests of one board and mode, each of which opens its replay, above the win rate and the streaks. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type BestFigure, bestFigures, statisticsFigures } from '../../../i18n/sentences/records.js';
import { statisticsOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { bestsOf } from '../../../play/progress/bests.js';
import { useMessages } from '../../app/messages.js';
import { Figures } from '../../components/figures.js';
import { Section } from '../../components/form-controls.js';
import { Icon } from '../../components/icons.js';
import { useDateFormat } from '../../components/records/date-format.js';
import { useWatch } from './use-watch.js';

function Best({ label, value, game }: BestFigure): JSX.Element {
  const t = useMessages();
  const formatDate = useDateFormat();
  const watch = useWatch();
  const figure = (
    <>
      <small>{label}</small> <b>{value}</b>{' '}
    </>
  );
  if (!game)
    return (
      <div class="best">
        {figure}
        <small>{t.noBestYet}</small>
      </div>
    );
  return (
    <button type="button" class="best" title={t.replay.watch} onClick={() => watch(game)}>
      {figure}
      <small class="details">
        <span>{formatDate(game)}</span> {game.source && <bdi>{game.source.program}</bdi>}
      </small>
      <Icon name="play" />
    </button>
  );
}

export function BestsSection({ games }: { games: readonly Summary[] }): JSX.Element {
  const t = useMessages();
  const [bests, statistics] = useMemo(() => [bestsOf(games), statisticsOf(games)] as const, [games]);
  return (
    <Section title={t.statisticsTitle}>
      <div class="bests">
        {bestFigures(bests, t).map((figure) => (
          <Best key={figure.label} {...figure} />
        ))}
      </div>
      <div class="statistics">
        <Figures figures={statisticsFigures(statistics, t)} />
      </div>
      {statistics.imported > 0 && <p class="note">{t.importsApart}</p>}
    </Section>
  );
}
