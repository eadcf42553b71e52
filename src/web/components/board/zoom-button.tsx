/** A button that zooms a `StaticBoard` until its odds can be read, and back. It is in the bar, so it covers no cell. */
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { SMALLEST_CELL_WITH_FIGURES } from '../../../board/add-ons/overlay.js';
import { useMessages } from '../../app/messages.js';
import { Button, IconButton } from '../buttons.js';

/** In CSS pixels. Cells below the first size are worth zooming, to the second. */
const SMALL_CELL = 24;
const READABLE_CELL = 32;

/** The `StaticBoard` on the screen keeps this up to date. */
export const boardZoom = signal<{ cellSize: number; zoomed: boolean; zoom(factor: number): void } | null>(
  null,
);

export function ZoomButton(): JSX.Element | null {
  const t = useMessages().keyActions;
  if (!boardZoom.value) return null;
  const { cellSize, zoomed, zoom } = boardZoom.value;
  if (cellSize >= SMALL_CELL && !zoomed) return null;
  const [name, factor] =
    cellSize < SMALL_CELL ? (['zoomIn', READABLE_CELL / cellSize] as const) : (['zoomOut', 0] as const);
  return (
    <IconButton class="plain" icon={name} label={t[name]} title={t[name]} onClick={() => zoom(factor)} />
  );
}

/** For a board that shows the odds. While its cells are too small for the figures, this offers to zoom in. */
export function ZoomForOdds(): JSX.Element | null {
  const t = useMessages().replay;
  if (!boardZoom.value || boardZoom.value.cellSize >= SMALLEST_CELL_WITH_FIGURES) return null;
  const { cellSize, zoom } = boardZoom.value;
  return (
    <Button
      class="zoom-for-odds"
      icon="zoomIn"
      label={t.zoomForOdds}
      onClick={() => zoom(READABLE_CELL / cellSize)}
    />
  );
}
