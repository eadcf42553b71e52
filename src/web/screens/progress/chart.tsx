/** A chart of the winning times, in the order in which they were played. */
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { useAbortableEffect } from '../../components/hooks.js';

export function TimesChart({ wins }: { wins: readonly Summary[] }): JSX.Element {
  const t = useMessages();
  const box = useRef<HTMLDivElement>(null);
  const draw = async (signal: AbortSignal): Promise<void> => {
    const seconds = wins.map(({ time }) => time / 1000);
    // The table below holds the same times, so a failure to load the chart is not worth a message.
    const code = await import('./plot.js').catch(() => null);
    if (box.current && !signal.aborted) code?.plot(box.current, seconds, signal);
  };
  useAbortableEffect(draw, [wins, useApp().theme.value]);
  return (
    <figure>
      <figcaption>{t.chartTitle}</figcaption>
      <div class="chart" ref={box} role="img" aria-label={t.chartLabel(wins.length)} />
    </figure>
  );
}
