/**
 * A chart in which one game is always selected, and described underneath. The mouse selects by pointing and opens the
 * replay by a click. A finger selects by a tap or a sideways drag, and opens by a tap on the selected game. To the
 * keyboard and to screen readers the chart is a slider over its games.
 */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useId, useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../../../engine/clamp.js';
import { decimal } from '../../../../i18n/numbers.js';
import { speedOf } from '../../../../play/history/summary.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { useAbortableEffect } from '../../../components/hooks.js';
import { ErrorAlert } from '../../../components/notice.js';
import { useDateFormat } from '../../../components/records/date-format.js';
import { useWatch } from '../use-watch.js';
import type { ChartModel } from './model.js';
import type { DrawnChart } from './plot.js';

/** How far from a game the mouse may be to point at it, in CSS pixels. */
const MOUSE_REACH = 32;
/** How far a finger must move sideways to begin a drag, in CSS pixels. */
const DRAG_START = 16;

/** The index of the game that a key selects, or undefined for a key that selects none. */
function indexAfterKey(key: string, index: number, { games, bests }: ChartModel): number | undefined {
  const orStay = (found: number): number => (found < 0 ? index : found);
  switch (key) {
    case 'ArrowLeft':
    case 'ArrowDown':
      return index - 1;
    case 'ArrowRight':
    case 'ArrowUp':
      return index + 1;
    case 'PageDown':
      return orStay(games.findLastIndex((game, at) => at < index && bests.has(game)));
    case 'PageUp':
      return orStay(games.findIndex((game, at) => at > index && bests.has(game)));
    case 'Home':
      return 0;
    case 'End':
      return games.length - 1;
    default:
      return undefined;
  }
}

/** The game with this id if the chart has it, and otherwise the fastest. */
function indexOfGame({ games }: ChartModel, id: string | undefined): number {
  const index = games.findIndex((game) => game.id === id);
  return index >= 0 ? index : games.reduce((best, { time }, at) => (time < games[best].time ? at : best), 0);
}

interface ChartProps {
  readonly label: string;
  readonly model: ChartModel;
  readonly selectedId: string | undefined;
  onSelect(id: string): void;
}

export function Chart({ label, model, selectedId, onSelect }: ChartProps): JSX.Element {
  const t = useMessages();
  const formatDate = useDateFormat();
  const watch = useWatch();
  const keysId = useId();
  const box = useRef<HTMLDivElement>(null);
  const lastDrawn = useSignal<{ model: ChartModel; chart: DrawnChart } | null>(null);
  const failed = useSignal(false);
  const draw = async (signal: AbortSignal): Promise<void> => {
    const code = await import('./plot.js').catch(() => null);
    if (!box.current || signal.aborted) return;
    failed.value = !code;
    code?.plot(box.current, model, {
      locale: t.locale,
      signal,
      onDrawn: (chart) => (lastDrawn.value = { model, chart }),
    });
  };
  useAbortableEffect(draw, [model, t.locale, useApp().theme.value]);
  const drawn = lastDrawn.value?.model === model ? lastDrawn.value.chart : null;

  const { games } = model;
  /** The game under the mouse, which is shown in place of the selected one. */
  const pointedId = useSignal<string | undefined>(undefined);
  const shownId = pointedId.value ?? selectedId;
  const index = useMemo(() => indexOfGame(model, shownId), [model, shownId]);
  const game = games[index];
  const select = (at: number): void => {
    pointedId.value = undefined;
    onSelect(games[clamp(at, 0, games.length - 1)].id);
  };

  const press = useRef({ isMouse: true, x: 0 });
  const gameAt = ({ clientX, clientY }: MouseEvent, reach: number): number | undefined => {
    if (!drawn || !box.current) return undefined;
    const { left, top } = box.current.getBoundingClientRect();
    const point = { x: clientX - left, y: clientY - top };
    const nearest = drawn.nearest(point);
    const { x, y } = drawn.placeOf(nearest);
    return Math.hypot(x - point.x, y - point.y) <= reach ? nearest : undefined;
  };
  const onPointerMove = (event: PointerEvent): void => {
    const isMouse = event.pointerType === 'mouse';
    const at = gameAt(event, isMouse ? MOUSE_REACH : Infinity);
    if (isMouse) pointedId.value = at === undefined ? undefined : games[at].id;
    else if (at !== undefined && event.buttons > 0 && Math.abs(event.clientX - press.current.x) > DRAG_START)
      select(at);
  };
  const onClick = (event: MouseEvent): void => {
    const { isMouse } = press.current;
    const at = gameAt(event, isMouse ? MOUSE_REACH : Infinity);
    if (at === undefined) return;
    if (isMouse || at === index) watch(games[at]);
    select(at);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = indexAfterKey(event.key, index, model);
    if (next !== undefined) select(next);
    else if (event.key === 'Enter' || event.key === ' ') watch(game);
    else return;
    event.preventDefault();
  };

  const place = drawn?.placeOf(index);
  const figures = [`3BV ${game.threeBV}`, `${decimal(speedOf(game))} ${t.figures.speed}`];
  const origin = [formatDate(game), ...(game.source ? [game.source.program] : [])];
  const stepButton = (icon: 'left' | 'right', name: string, to: number): JSX.Element => (
    <IconButton
      class="plain"
      icon={icon}
      label={name}
      data-repeats
      aria-disabled={!games[to]}
      onClick={() => select(to)}
    />
  );
  return (
    <>
      <div
        class="chart"
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-describedby={keysId}
        aria-valuemin={1}
        aria-valuemax={games.length}
        aria-valuenow={index + 1}
        aria-valuetext={[t.time(game.time), ...figures, ...origin].join(', ')}
        data-pointing={pointedId.value !== undefined}
        onPointerDown={({ pointerType, clientX }) =>
          (press.current = { isMouse: pointerType === 'mouse', x: clientX })
        }
        onPointerMove={onPointerMove}
        onPointerLeave={() => (pointedId.value = undefined)}
        onClick={onClick}
        onKeyDown={onKeyDown}
      >
        <div ref={box} />
        {place && <span class="chart-cursor" style={{ translate: `${place.x}px ${place.y}px` }} />}
      </div>
      <ErrorAlert>{failed.value && t.charts.notLoaded}</ErrorAlert>
      <p id={keysId} hidden>
        {t.charts.keys}
      </p>
      <div class="chart-game">
        {stepButton('left', t.charts.previous, index - 1)}
        {stepButton('right', t.charts.next, index + 1)}
        <p>
          <span>
            <b>{t.time(game.time)}</b> <small>{figures.join(' · ')}</small>
          </span>{' '}
          <small>{origin.join(' · ')}</small>
        </p>
        <Button icon="play" label={<span>{t.replay.watch}</span>} onClick={() => watch(game)} />
      </div>
    </>
  );
}
