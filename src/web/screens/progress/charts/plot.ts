/**
 * Draws a chart of winning times. uPlot lays out the scales and the axes, and the games are painted between them, as
 * its own series cannot share an x value. The library is large, so this file loads only when there is a win to show.
 */
import Plot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { DAY_MS } from '../../../../play/history/daily.js';
import type { ChartModel } from './model.js';

/** In CSS pixels, from the top left corner of the chart's box. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface DrawnChart {
  /** Where the game with this index is drawn. */
  placeOf(index: number): Point;
  /** The index of the game that is drawn nearest to a point. */
  nearest(point: Point): number;
}

/** An axis that counts must have whole numbers for its ticks. */
const WHOLE_STEPS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((power) => [power, 2 * power, 5 * power]);

/** A best is found from this many pixels further away than another game, so that it can be picked out of a crowd. */
const BEST_REACH = 6;

/** A gap wider than this between two wins is drawn as a break from playing. */
const BREAK_PIXELS = 12;

function padded(least: number, most: number, leastMargin: number): [number, number] {
  const margin = Math.max((most - least) * 0.03, leastMargin);
  return [Math.max(0, least - margin), most + margin];
}

function dateLabels(locale: string): Plot.Axis.DynamicValues {
  return (_, ticks, __, ___, step) => {
    const month = step < 360 * DAY_MS ? 'short' : undefined;
    const parts = step < 28 * DAY_MS ? ({ day: 'numeric' } as const) : ({ year: 'numeric' } as const);
    return ticks.map((tick) => new Date(tick).toLocaleDateString(locale, { month, ...parts }));
  };
}

function placesOf(chart: Plot, { games, xs, longest }: ChartModel): Point[] {
  const { left, top } = chart.bbox;
  return games.map(({ time }, at) => ({
    x: left / Plot.pxRatio + chart.valToPos(xs[at], 'x'),
    y: top / Plot.pxRatio + (time > longest ? 0 : chart.valToPos(time / 1000, 'y')),
  }));
}

type Colours = (name: string) => string;

function paintGames(
  context: CanvasRenderingContext2D,
  model: ChartModel,
  places: Point[],
  colour: Colours,
): void {
  const { games, longest, marksImported } = model;
  // The more games there are, the smaller and fainter each is, so that a crowd shows its density.
  const radius = Math.max(0.9, 4 - Math.log10(games.length) * 0.8);
  context.globalAlpha = Math.max(0.25, 0.9 - Math.log10(games.length) * 0.15);
  for (const isImported of [true, false]) {
    context.fillStyle = colour(isImported ? '--edge' : '--accent');
    games.forEach(({ time, source }, at) => {
      if (isImported !== (marksImported && source !== undefined)) return;
      const { x, y } = places[at];
      // A square is much quicker to paint than a circle, and a tiny one looks the same.
      if (time <= longest && (isImported || radius < 1.5)) {
        context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
        return;
      }
      context.beginPath();
      if (time <= longest) context.arc(x, y, radius, 0, 2 * Math.PI);
      else for (const side of [-1, 0, 1]) context.lineTo(x + 4 * side, y + 7 * Math.abs(side) - 4);
      context.fill();
    });
  }
  context.globalAlpha = 1;
}

function paintLines(
  chart: Plot,
  { games, bests, median }: ChartModel,
  places: Point[],
  colour: Colours,
): void {
  const context = chart.ctx;
  const top = chart.bbox.top / Plot.pxRatio;
  context.lineWidth = 2;
  context.lineJoin = 'round';

  context.beginPath();
  median?.times.forEach((time, at) => {
    // A line with thousands of corners in one pixel is slow to paint, so only the last of them is kept.
    const [{ x }, next] = [places[at], places[at + 1]];
    if (time === null || Math.round(x) === Math.round(next?.x)) return;
    const y = top + chart.valToPos(time / 1000, 'y');
    context.lineTo(x, y);
    // The median stays as it is through a long break.
    if (next && next.x - x > BREAK_PIXELS) context.lineTo(next.x, y);
  });
  context.strokeStyle = colour('--text');
  context.stroke();

  const steps = places.filter((_, at) => bests.has(games[at]));
  context.beginPath();
  steps.forEach(({ x, y }, at) => {
    context.lineTo(x, y);
    context.lineTo((steps[at + 1] ?? places[places.length - 1]).x, y);
  });
  context.strokeStyle = colour('--good');
  context.stroke();
}

function paintBests(
  context: CanvasRenderingContext2D,
  { games, bests }: ChartModel,
  places: Point[],
  colour: Colours,
): void {
  const radius = bests.size > 40 ? 3 : 5;
  context.fillStyle = colour('--good');
  games.forEach((game, at) => {
    if (!bests.has(game)) return;
    const { x, y } = places[at];
    context.beginPath();
    context.moveTo(x - radius, y);
    context.lineTo(x, y - radius);
    context.lineTo(x + radius, y);
    context.lineTo(x, y + radius);
    context.fill();
  });
}

function drawnChart({ games, bests }: ChartModel, places: Point[]): DrawnChart {
  return {
    placeOf: (index) => places[index],
    nearest(point) {
      let [nearest, least] = [0, Infinity];
      places.forEach(({ x, y }, at) => {
        const distance = Math.sqrt((x - point.x) ** 2 + (y - point.y) ** 2);
        if (distance - BEST_REACH >= least) return;
        const score = distance - (bests.has(games[at]) ? BEST_REACH : 0);
        if (score < least) [nearest, least] = [at, score];
      });
      return nearest;
    },
  };
}

interface PlotOptions {
  readonly locale: string;
  /** The chart is removed when this aborts. */
  readonly signal: AbortSignal;
  /** Called after each drawing. The chart follows the size of its box. */
  onDrawn(chart: DrawnChart): void;
}

export function plot(box: HTMLElement, model: ChartModel, { locale, signal, onDrawn }: PlotOptions): void {
  const style = getComputedStyle(box);
  const colour: Colours = (name) => style.getPropertyValue(name);
  const shortest = model.games.reduce((least, { time }) => Math.min(least, time), Infinity) / 1000;
  const longest = model.longest / 1000;
  const xRange = padded(model.xs[0], model.xs[model.xs.length - 1], 0.5);
  const yRange = padded(shortest, longest, longest * 0.05 || 1);
  const isByDate = model.axis === 'date';
  const axis = { stroke: colour('--muted'), font: `12px ${style.fontFamily}`, ticks: { show: false } };
  const size = (): { width: number; height: number } => ({
    width: box.clientWidth,
    height: box.clientHeight,
  });

  const draw = (chart: Plot): void => {
    const places = placesOf(chart, model);
    chart.ctx.save();
    chart.ctx.scale(Plot.pxRatio, Plot.pxRatio);
    paintGames(chart.ctx, model, places, colour);
    if (model.median) paintLines(chart, model, places, colour);
    paintBests(chart.ctx, model, places, colour);
    chart.ctx.restore();
    onDrawn(drawnChart(model, places));
  };
  const chart = new Plot(
    {
      ...size(),
      ms: 1,
      padding: [10, 12, 0, 0],
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: isByDate, range: xRange }, y: { range: yRange } },
      axes: [
        {
          ...axis,
          size: 24,
          grid: { show: false },
          ...(isByDate ? { space: 72, values: dateLabels(locale) } : { incrs: WHOLE_STEPS }),
        },
        { ...axis, size: longest < 900 ? 36 : 52, space: 36, grid: { stroke: '#8090b040', width: 1 } },
      ],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: { draw: [draw] },
    },
    [xRange, yRange],
    box,
  );
  const observer = new ResizeObserver(() => {
    if (chart.width !== box.clientWidth || chart.height !== box.clientHeight) chart.setSize(size());
  });
  observer.observe(box);
  signal.addEventListener('abort', () => {
    observer.disconnect();
    chart.destroy();
  });
}
