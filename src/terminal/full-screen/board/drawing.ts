/** Draws the bar and the board. */
import { COVERED, canOpen, FLAG } from '../../../engine/cell.js';
import type { GameController } from '../../../play/game/controller.js';
import { between, marksByCell, type Scene } from '../../board/marks.js';
import { type Display, STYLES, signOf } from '../../output/display.js';
import { widthOf } from '../../output/text.js';
import type { Host } from '../keys.js';
import type { Frame } from '../tty/frame.js';
import { type Odds, oddsOf } from './odds.js';
import { markTile, oddsTile, type Tile, tileOf } from './tiles.js';
import type { BoardWindow } from './viewport.js';

/** The lines under the board that are always there, and those that most of the coach's pages fit in. */
const CAPTION = { least: 2, usual: 4 };

/** Where things were drawn, for the mouse and for the caption. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly barY: number;
  readonly captionY: number;
}

export interface BoardScene extends Scene {
  readonly cursor: number | null;
  readonly odds: Odds | null;
}

const FACE_WIDTH = 4;

function faceOf({ session, hidden }: GameController): string {
  if (hidden) return ' :| ';
  if (session.game.over) return session.game.status === 'won' ? ' B) ' : ' X( ';
  return session.playback.mouse.aiming ? ' :O ' : ' :) ';
}

/** Gives the columns of the face. */
export function drawBar(
  frame: Frame,
  { controller, display, t }: Host,
  y: number,
): { from: number; to: number } {
  const x = (frame.width - FACE_WIDTH) >> 1;
  const { game, time } = controller.session;
  const mines = `${display.ascii ? t.fields.mines : signOf(FLAG, display)} ${game.minesLeft}`;
  frame.write(x - 2 - widthOf(mines), y, mines, STYLES.bold);
  frame.write(
    x,
    y,
    faceOf(controller),
    display.colours === 0 ? STYLES.reverse : display.colours === 16 ? '30;103' : '1;38;5;16;48;5;220',
  );
  frame.write(
    x + FACE_WIDTH + 2,
    y,
    game.over ? t.time(time) : t.wholeSeconds(Math.floor(time / 1000)),
    STYLES.bold,
  );
  return { from: x, to: x + FACE_WIDTH };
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

/** The top of the board does not depend on the caption, which takes the gap and then the last rows if it must. */
export function layOut(frame: Frame, window: BoardWindow, captionLines: number): Placement {
  const inner = frame.height - 2;
  const spare = Math.max(0, inner - CAPTION.least - window.board.height);
  const gap = Number(spare >= 2);
  const slack = spare - 2 * gap;
  const barY = Math.max(0, Math.min(slack >> 1, slack - (CAPTION.usual - CAPTION.least)));
  const y = barY + 1 + gap;
  const lastRow = frame.height - 1 - Math.max(CAPTION.least, captionLines);
  window.fit((frame.width - 2) >> 1, Math.max(1, lastRow - y));
  const captionY = y + window.rows + Number(gap > 0 && y + window.rows < lastRow);
  return { x: (frame.width - window.columns * 2) >> 1, y, barY, captionY };
}

export function sceneOf({ controller, coach }: Host, cursor: number | null): BoardScene {
  const { session, hidden } = controller;
  const { game } = session;
  const pressed = session.playback.mouse.pressed();
  const marks = session.revealed && !session.rewound ? [] : (coach.page?.marks ?? []);
  // Digits all around would drown a proof.
  const chances = marks.some(({ kind }) => kind === 'clue') ? null : coach.chances;
  return {
    board: game.board,
    look: (cell) => (hidden ? COVERED : pressed.includes(cell) ? 0 : session.look(cell)),
    marks,
    cursor: hidden ? null : cursor,
    odds: chances && oddsOf(chances, game),
  };
}

export function drawCells(
  frame: Frame,
  { x, y }: Placement,
  window: BoardWindow,
  scene: BoardScene,
  display: Display,
): void {
  const marks = marksByCell(scene.marks);
  const tileAt = (column: number, row: number): Tile => {
    const cell = row * scene.board.width + column;
    const [look, mark, chosen] = [scene.look(cell), marks.get(cell), cell === scene.cursor];
    const dark = (column + row) % 2 === 0;
    if (mark) return markTile(look, mark, chosen, display);
    const risk = canOpen(look) && !chosen ? (scene.odds?.riskAt(cell) ?? null) : null;
    return risk === null ? tileOf(look, dark, chosen, display) : oddsTile(risk, dark, display);
  };
  for (let down = 0; down < window.rows; down++) {
    let last: Tile | null = null;
    for (let across = 0; across < window.columns; across++) {
      const tile = tileAt(window.left + across, window.top + down);
      const at = x + across * 2;
      // An outline opens in the second column of the cell before, unless that has a sign there.
      if (tile.before)
        frame.set(
          at - 1,
          y + down,
          between(last?.after ?? '', tile.before),
          last?.after ? last.style : tile.style,
        );
      frame.set(at, y + down, tile.sign, tile.style);
      frame.set(at + 1, y + down, tile.after || ' ', tile.style);
      last = tile;
    }
  }
  drawScrollMarks(frame, window, x, y);
}
