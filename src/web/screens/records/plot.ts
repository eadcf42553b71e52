import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';

const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);

/** Draws the times in order, until the signal aborts. */
export function plot(box: HTMLElement, seconds: number[], signal: AbortSignal): void {
  if (signal.aborted) return;
  const style = getComputedStyle(box);
  const [accent, muted, line] = ['--accent', '--muted', '--line'].map((name) => style.getPropertyValue(name));
  const axis = { stroke: muted, font: `12px ${style.fontFamily}`, ticks: { show: false } };
  const chart = new Plot(
    {
      width: box.clientWidth,
      height: box.clientHeight,
      legend: { show: false },
      cursor: { show: false },
      scales: {
        x: { time: false, range: [0.5, seconds.length + 0.5] },
        y: { range: (_, __, most) => [0, most * 1.1 || 1] },
      },
      axes: [
        { ...axis, size: 24, incrs: WHOLE_STEPS, grid: { show: false } },
        { ...axis, size: 44, grid: { stroke: line, width: 1 } },
      ],
      series: [{}, { stroke: accent, width: 2, points: { fill: accent } }],
    },
    [seconds.map((_, at) => at + 1), seconds],
    box,
  );
  const observer = new ResizeObserver(() =>
    chart.setSize({ width: box.clientWidth, height: box.clientHeight }),
  );
  observer.observe(box);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    chart.destroy();
  });
}
