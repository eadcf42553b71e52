/** Draws the chart of times with uPlot. The library is large, so this file loads only when there is a win to show. */
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';

/** The horizontal axis counts games, so its ticks must be whole numbers. */
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);

/** The chart follows the size of `box`, and is removed when the signal aborts. */
export function plot(box: HTMLElement, seconds: number[], signal: AbortSignal): void {
  const style = getComputedStyle(box);
  const [accent, muted, line] = ['--accent', '--muted', '--line'].map((name) => style.getPropertyValue(name));
  const axis = { stroke: muted, font: `12px ${style.fontFamily}`, ticks: { show: false } };
  const size = (): { width: number; height: number } => ({
    width: box.clientWidth,
    height: box.clientHeight,
  });
  const chart = new Plot(
    {
      ...size(),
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
  const observer = new ResizeObserver(() => chart.setSize(size()));
  observer.observe(box);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    chart.destroy();
  });
}
