/** The shapes that the coach's overlay draws on a cell. The canvas is scaled so that the cell is a square of 100. */
import { FONT_FAMILY, type Tiles } from '../drawing/tiles.js';
import { INK } from './mark-colours.js';

const TICK = 'M28 52l15 15 29-33';

export class CellPen {
  readonly #context: CanvasRenderingContext2D;
  readonly #tiles: Tiles;
  readonly #radius: number;

  constructor(context: CanvasRenderingContext2D, tiles: Tiles) {
    this.#context = context;
    this.#tiles = tiles;
    this.#radius = tiles.palette.bevel ? 0 : 13;
    context.textAlign = 'center';
    context.lineCap = context.lineJoin = 'round';
  }

  /** Goes to the cell whose top left corner is at this point, in device pixels. */
  moveTo(x: number, y: number): void {
    const scale = this.#tiles.size / 100;
    this.#context.setTransform(scale, 0, 0, scale, x, y);
  }

  fill(colour: string, { x = 2, y = 2, side = 95 } = {}): void {
    this.#context.fillStyle = colour;
    this.#context.beginPath();
    this.#context.roundRect(x, y, side, side, this.#radius);
    this.#context.fill();
  }

  fade(): void {
    this.#context.fillStyle = this.#tiles.palette.veil;
    this.#context.fillRect(0, 0, 100, 100);
  }

  outline(colour: string, { dashed = false } = {}): void {
    const context = this.#context;
    context.strokeStyle = colour;
    context.lineWidth = dashed ? 6 : 9;
    context.setLineDash(dashed ? [9, 13] : []);
    context.beginPath();
    context.roundRect(4.5, 4.5, 90, 90, this.#radius);
    context.stroke();
    context.setLineDash([]);
  }

  text(text: string, height: number, { colour = INK, x = 50, y = 50 } = {}): void {
    const baseline = y + height * (/[a-z]/.test(text) ? 0.22 : 0.36);
    this.#context.font = `bold ${height}px ${FONT_FAMILY}`;
    this.#context.fillStyle = colour;
    this.#context.fillText(text, x, baseline);
  }

  tick(colour: string): void {
    this.#context.strokeStyle = colour;
    this.#context.lineWidth = 10;
    this.#context.stroke(new Path2D(TICK));
  }

  /** Writes a letter over the top right corner, which leaves the cell's own symbol in sight. */
  badge(letter: string, background: string, colour: string): void {
    this.fill(background, { x: 60, y: -12, side: 52 });
    this.text(letter, 48, { colour, x: 86, y: 14 });
  }

  tile(tile: number): void {
    this.#context.drawImage(this.#tiles.get(tile), 0, 0, 100, 100);
  }
}
