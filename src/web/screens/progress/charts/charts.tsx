/** The two charts of winning times: over time, and against 3BV. */

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Summary } from '../../../../play/history/summary.js';
import { useMessages } from '../../../app/messages.js';
import { useAfterFrame } from '../use-after-frame.js';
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

/** `wins` are in the order played. The figures of a long history show first, and then one chart in each frame. */
export function useChartModels(wins: readonly Summary[]): Record<ChartKind, ChartModel | null> {
  const trend = useAfterFrame(() => (wins.length > 0 ? trendModel(wins) : null), wins);
  return { trend, threeBV: useAfterFrame(() => trend && threeBVModel(wins, trend), trend) };
}

export type ChartKind = 'trend' | 'threeBV';

interface ChartSectionProps {
  readonly kind: ChartKind;
  readonly model: ChartModel | null;
  readonly selectedId: string | undefined;
  onSelect(id: string): void;
}

export function ChartSection({ kind, model, ...selection }: ChartSectionProps): JSX.Element {
  const { charts: t, [`${kind}Title` as const]: title } = useMessages();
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
