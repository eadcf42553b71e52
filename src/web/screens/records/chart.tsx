import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';

export function Chart({ wins }: { wins: Summary[] }): JSX.Element {
  const theme = useApp().theme.value;
  const t = useMessages();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const controller = new AbortController();
    const seconds = wins.map(({ time }) => time / 1000);
    // The table below holds the same times, so a chart that cannot be fetched is no loss.
    import('./plot.js').then(
      ({ plot }) => box.current && plot(box.current, seconds, controller.signal),
      () => {},
    );
    return () => controller.abort();
  }, [wins, theme]);
  return (
    <figure>
      <figcaption>{t.chartTitle}</figcaption>
      <div class="chart" ref={box} role="img" aria-label={t.chartLabel(wins.length)} />
    </figure>
  );
}
