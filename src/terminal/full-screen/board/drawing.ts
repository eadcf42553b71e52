/** Lays out a screen that has a top bar, a board and a caption, and draws the board's cells, two columns each. */

import { clamp } from '../../../engine/clamp.js';
import { sharedColumn } from '../../board/glyphs.js';
import type { Display } from '../../output/display.js';
import { STYLES } from '../../output/text.js';
import type { Frame } from '../tty/frame.js';
import { type BoardLayers, type CellTile, tilesOf } from './tiles.js';
import type { BoardViewport } from './viewport.js';

/** A caption always has this many lines, and most of the coach's pages need the usual number. */
const CAPTION_LINES = { least: 2, usual: 4 };

/** Where the board's top left corner, the top bar and the caption are on the screen. */
export interface BoardPlacement {
  readonly x: number;
  readonly y: number;
  readonly barY: number;
  readonly captionY: number;
}

/**
 * Resizes the viewport to fit. The top of the board does not depend on the caption, so that the board never jumps.
 * A long caption takes the gap under the board, and then the board's last rows.
 */
export function layOut(frame: Frame, viewport: BoardViewport, captionLines: number): BoardPlacement {
  const { columns, rows } = viewport;
  const { least, usual } = CAPTION_LINES;
  // The top bar and the legend take a line each.
  const spare = Math.max(0, frame.height - 2 - least - rows.length);
  const gap = spare >= 2 ? 1 : 0;
  const slack = spare - 2 * gap;
  const barY = clamp(slack >> 1, 0, slack - (usual - least));
  const y = barY + 1 + gap;
  const bottom = frame.height - 1 - Math.max(least, captionLines);
  viewport.resize({ width: (frame.width - 2) >> 1, height: Math.max(1, bottom - y) });
  const captionY = y + rows.count + (y + rows.count < bottom ? gap : 0);
  return { x: (frame.width - columns.count * 2) >> 1, y, barY, captionY };
}

export function drawBoard(
  frame: Frame,
  { x, y }: BoardPlacement,
  { columns, rows }: BoardViewport,
  layers: BoardLayers,
  display: Display,
): void {
  const tileAt = tilesOf(layers, display);
  for (let down = 0; down < rows.count; down++) {
    let previous: CellTile | undefined;
    for (let across = 0; across < columns.count; across++) {
      const tile = tileAt(columns.first + across, rows.first + down);
      const left = x + across * 2;
      if (tile.before) {
        // An opening bracket goes in the second column of the cell before, unless that cell uses it.
        const owner = previous?.after ? previous : tile;
        frame.set(left - 1, y + down, sharedColumn(previous?.after ?? '', tile.before), owner.style);
      }
      frame.set(left, y + down, tile.glyph, tile.style);
      frame.set(left + 1, y + down, tile.after || ' ', tile.style);
      previous = tile;
    }
  }
  // An arrow points in each direction in which there is more of the board.
  const [right, middle] = [x + columns.count * 2, y + (rows.count >> 1)];
  if (columns.first > 0) frame.set(x - 1, middle, '<', STYLES.bold);
  if (!columns.shows(columns.length - 1)) frame.set(right, middle, '>', STYLES.bold);
  if (rows.first > 0) frame.set(right, y, '^', STYLES.bold);
  if (!rows.shows(rows.length - 1)) frame.set(right, y + rows.count - 1, 'v', STYLES.bold);
}
