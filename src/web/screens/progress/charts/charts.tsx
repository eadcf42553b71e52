/** The two charts of winning times: over time, and against 3BV. */
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Summary } from '../../../../play/history/summary.js';
import { useMessages } from '../../../app/messages.js';
import { useAsync } from '../../../components/hooks.js';
import { Chart } from './chart.js';
import { type ChartModel, threeBVModel, trendModel } from './model.js';
import './charts.css';

function Legend({ model }: { model: ChartModel }): JSX.Element {
  const { charts: t, rollingMedian } = useMessages();
  const { games, bests, longest, median, marksImported } = model;
  const hasOutliers = useMemo(() => games.some(({ time }) => time > longest), [model]);
  return (
    <ul class="chart-legend note">
      <li>{t.axes[model.axis]}</li>
      {games.length > bests.size && <li data-mark="win">{t.win}</li>}
      {marksImported && <li data-mark="imported">{t.imported}</li>}
      {bests.size > 0 && <li data-mark="best">{median ? t.best : t.fastestForThreeBV}</li>}
      {median && games.length > median.window && <li data-mark="median">{rollingMedian(median.window)}</li>}
      {hasOutliers && <li data-mark="off-scale">{t.offScale}</li>}
    </ul>
  );
}

const MODELS = { trend: trendModel, threeBV: threeBVModel };

interface ChartSectionProps {
  readonly kind: keyof typeof MODELS;
  /** In the order played. There is at least one. */
  readonly wins: readonly Summary[];
  readonly selectedId: string | undefined;
  onSelect(id: string): void;
}

export function ChartSection({ kind, wins, ...selection }: ChartSectionProps): JSX.Element {
  const { charts: t, [`${kind}Title` as const]: title } = useMessages();
  // This is worked out after the screen has been painted, so that a long history does not hold up its figures.
  const model = useAsync(async () => MODELS[kind](wins), [wins])[0].value;
  return (
    <section class="chart-section" aria-label={title}>
      <h2>{title}</h2>
      {model && (
        <>
          <Legend model={model} />
          <Chart label={title} model={model} {...selection} />
          {model.undated > 0 && <p class="note">{t.undated(model.undated)}</p>}
          {kind === 'threeBV' && <p class="note">{t.aboutThreeBV}</p>}
        </>
      )}
    </section>
  );
}
