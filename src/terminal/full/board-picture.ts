/** Draws the bar and the board. */
import { COVERED, FLAG } from '../../engine/cell.js';
import type { Player } from '../../play/player.js';
import { STYLES, signOf } from '../display.js';
import { widthOf } from '../text.js';
import type { Host } from './chrome.js';
import type { Frame } from './frame.js';
import { tileOf } from './tiles.js';
import type { BoardWindow } from './window.js';

/** The bar above the board; two lines of messages and the legend below it. */
const OTHER_LINES = 4;

/** Where things were drawn, for the mouse and for the messages below. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly face: { readonly x: number; readonly y: number };
  readonly messagesY: number;
}

export const FACE_WIDTH = 4;

function faceOf({ session, takenOver }: Player): string {
  if (session.paused || takenOver) return ' :| ';
  if (session.game.over) return session.game.status === 'won' ? ' B) ' : ' X( ';
  return session.playback.mouse.aiming ? ' :O ' : ' :) ';
}

function drawBar(frame: Frame, { player, display, t }: Host, x: number, y: number): void {
  const { game, time } = player.session;
  const mines = `${display.ascii ? t.fields.mines : signOf(FLAG, display)} ${game.minesLeft}`;
  frame.write(x - 2 - widthOf(mines), y, mines, STYLES.bold);
  frame.write(
    x,
    y,
    faceOf(player),
    display.colours === 0 ? STYLES.reverse : display.colours === 16 ? '30;103' : '1;38;5;16;48;5;220',
  );
  frame.write(
    x + FACE_WIDTH + 2,
    y,
    game.over ? t.time(time) : t.wholeSeconds(Math.floor(time / 1000)),
    STYLES.bold,
  );
}

/** An arrow for each way in which there is more board. */
function drawScrollMarks(frame: Frame, window: BoardWindow, x: number, y: number): void {
  const { left, top, columns, rows, board } = window;
  const [right, middle] = [x + columns * 2, y + (rows >> 1)];
  if (left > 0) frame.set(x - 1, middle, '<', STYLES.bold);
  if (left + columns < board.width) frame.set(right, middle, '>', STYLES.bold);
  if (top > 0) frame.set(right, y, '^', STYLES.bold);
  if (top + rows < board.height) frame.set(right, y + rows - 1, 'v', STYLES.bold);
}

export function drawBoard(frame: Frame, host: Host, window: BoardWindow): Placement {
  const { player, display } = host;
  const { session } = player;
  window.fit((frame.width - 2) >> 1, frame.height - OTHER_LINES);
  const spare = frame.height - OTHER_LINES - window.rows;
  const gap = Number(spare >= 2);
  const barY = Math.max(0, (spare - 2 * gap) >> 1);
  const [x, y] = [(frame.width - window.columns * 2) >> 1, barY + 1 + gap];
  const face = { x: (frame.width - FACE_WIDTH) >> 1, y: barY };

  drawBar(frame, host, face.x, face.y);

  const hidden = session.paused || player.takenOver;
  const pressed = session.playback.mouse.pressed();
  for (let down = 0; down < window.rows; down++) {
    for (let across = 0; across < window.columns; across++) {
      const [column, row] = [window.left + across, window.top + down];
      const cell = row * window.board.width + column;
      const look = hidden ? COVERED : pressed.includes(cell) ? 0 : session.look(cell);
      const { left, right, style } = tileOf(
        look,
        (column + row) % 2 === 0,
        !hidden && cell === window.cell,
        display,
      );
      frame.set(x + across * 2, y + down, left, style);
      frame.set(x + across * 2 + 1, y + down, right, style);
    }
  }
  drawScrollMarks(frame, window, x, y);
  return { x, y, face, messagesY: y + window.rows + gap };
}
