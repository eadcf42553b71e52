/** Draws the coach's marks and the odds on a canvas over a board, and says them in its cells' names. */
import type { PageMark } from '../../coach/explanation/page.js';
import { COVERED, FLAG, isClue, QUESTION, SEEN_MINE } from '../../engine/cell.js';
import { chance } from '../../i18n/figures.js';
import { MENU_MESSAGES } from '../../i18n/menu.js';
import type { Stage } from '../display.js';
import { PALETTES } from '../drawing/palette.js';
import { Tiles } from '../drawing/tiles.js';
import { groundAt, groundOf, INK, OUTLINE } from './mark-colours.js';

/** In CSS pixels. On a smaller cell the tint has to do. */
const SMALLEST_WITH_FIGURES = 13;

/** A mark of more cells than this is a background, and not something to bring into view. */
const MAX_REVEALED = 40;

const TICK = 'M28 52l15 15 29-33';

export interface Annotations {
  readonly marks?: readonly PageMark[];
  readonly risks?: Float64Array | null;
}

/** Draws on a square of 100. */
class CellPen {
  readonly #pen: CanvasRenderingContext2D;
  readonly #font = getComputedStyle(document.body).fontFamily;
  readonly #radius: number;

  constructor(pen: CanvasRenderingContext2D, rounded: boolean) {
    this.#pen = pen;
    this.#radius = rounded ? 13 : 0;
    pen.textAlign = 'center';
    pen.lineCap = pen.lineJoin = 'round';
  }

  fill(colour: string, x = 2, y = 2, side = 95): void {
    this.#pen.fillStyle = colour;
    this.#pen.beginPath();
    this.#pen.roundRect(x, y, side, side, this.#radius);
    this.#pen.fill();
  }

  outline(colour: string, dashed = false): void {
    const pen = this.#pen;
    pen.strokeStyle = colour;
    pen.lineWidth = dashed ? 6 : 9;
    pen.setLineDash(dashed ? [9, 13] : []);
    pen.beginPath();
    pen.roundRect(4.5, 4.5, 90, 90, this.#radius);
    pen.stroke();
    pen.setLineDash([]);
  }

  text(text: string, height: number, colour = INK, x = 50, y = 50): void {
    this.#pen.font = `700 ${height}px ${this.#font}`;
    this.#pen.fillStyle = colour;
    this.#pen.fillText(text, x, y + height * (/[a-z]/.test(text) ? 0.22 : 0.36));
  }

  tick(colour: string): void {
    this.#pen.strokeStyle = colour;
    this.#pen.lineWidth = 10;
    this.#pen.stroke(new Path2D(TICK));
  }

  /** A letter in the corner, for a cell whose own sign must stay in sight. */
  badge(letter: string, ground: string, ink = INK): void {
    this.fill(ground, 60, -12, 52);
    this.text(letter, 48, ink, 86, 14);
  }

  tile(tile: ImageBitmap): void {
    this.#pen.drawImage(tile, 0, 0, 100, 100);
  }
}

export class Overlay {
  readonly #stage: Stage;
  readonly #canvas = document.createElement('canvas');
  readonly #draw = (): void => this.#paint();
  #marks: readonly PageMark[] = [];
  #markOn = new Map<number, PageMark>();
  #risks: Float64Array | null = null;
  #tiles: Tiles | undefined;

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#canvas.className = 'marks';
    stage.surface.querySelector('.fatal')?.before(this.#canvas);
    stage.onFraming.add(this.#draw);
    stage.noteOn = (cell) => this.#noteOn(cell);
  }

  show({ marks = [], risks = null }: Annotations): void {
    const fresh = marks !== this.#marks;
    if (risks === this.#risks && (!fresh || marks.length + this.#marks.length === 0)) return;
    this.#marks = marks;
    this.#markOn = new Map(marks.flatMap((mark) => mark.cells.map((cell) => [cell, mark])));
    this.#risks = risks;
    const small = marks.filter(
      ({ cells, kind }) => cells.length <= MAX_REVEALED && !kind.startsWith('known'),
    );
    if (fresh) this.#stage.reveal(...small.flatMap(({ cells }) => cells));
    this.#stage.grid.relabel();
    this.#paint();
  }

  close(): void {
    this.#stage.onFraming.delete(this.#draw);
    this.#canvas.remove();
  }

  #riskOn(cell: number): number | undefined {
    const look = this.#stage.lookOf(cell);
    const risk = this.#risks?.[cell];
    return look === COVERED || look === QUESTION || (look === FLAG && risk !== 1) ? risk : undefined;
  }

  #noteOn(cell: number): string {
    const { coach } = MENU_MESSAGES[this.#stage.app.language.peek()];
    const mark = this.#markOn.get(cell);
    const risk = this.#riskOn(cell);
    return mark
      ? `${coach.marks[mark.kind]} ${mark.letter}`.trim()
      : risk === undefined
        ? ''
        : chance(risk, 0);
  }

  #paint(): void {
    const canvas = this.#canvas;
    const { camera, app } = this.#stage;
    canvas.hidden = this.#marks.length === 0 && !this.#risks;
    if (canvas.hidden) return;
    const { width, height, ratio } = camera.viewport;
    [canvas.width, canvas.height] = [Math.round(width * ratio), Math.round(height * ratio)];
    canvas.style.cssText = `width: ${canvas.width / ratio}px; height: ${canvas.height / ratio}px`;
    const palette = PALETTES[app.theme.peek()];
    const size = Math.round(camera.size * ratio);
    if (this.#tiles?.size !== size || this.#tiles.palette !== palette) this.#tiles = new Tiles(palette, size);
    const context = canvas.getContext('2d') as CanvasRenderingContext2D;
    const pen = new CellPen(context, !palette.bevel);

    const { from, to } = camera.inView();
    const eachCell = (draw: (cell: number) => void): void => {
      for (let row = from.row; row < to.row; row++) {
        for (let column = from.column; column < to.column; column++) {
          const [x, y] = [camera.left * ratio + column * size, camera.top * ratio + row * size];
          context.setTransform(size / 100, 0, 0, size / 100, Math.round(x), Math.round(y));
          draw(camera.cellAt(column, row));
        }
      }
    };
    // A proof is easier to find, and to read, with the rest of the board faded.
    const spotlight = this.#marks.some(({ kind }) => kind === 'clue');
    const veil = `${getComputedStyle(canvas).getPropertyValue('--page').trim().padEnd(7, '0')}80`;
    eachCell((cell) => {
      const mark = this.#markOn.get(cell);
      if (mark) this.#paintMark(pen, cell, mark);
      else if (!spotlight) this.#paintRisk(pen, cell);
      else {
        context.fillStyle = veil;
        context.fillRect(0, 0, 100, 100);
      }
    });
    // Badges reach into the next cell, so they come last.
    if (this.#marks.length === 0) return;
    eachCell((cell) => {
      const mark = this.#markOn.get(cell);
      if (mark?.letter && this.#keepsItsSign(cell, mark))
        pen.badge(mark.letter, groundOf(mark), mark.kind === 'clue' ? '#ffffff' : INK);
    });
  }

  #keepsItsSign(cell: number, { kind }: PageMark): boolean {
    const look = this.#stage.lookOf(cell);
    return kind.startsWith('supposed') || (look !== COVERED && look !== QUESTION);
  }

  #paintMark(pen: CellPen, cell: number, mark: PageMark): void {
    const { kind, letter } = mark;
    const tiles = this.#tiles as Tiles;
    const look = this.#stage.lookOf(cell);
    // An outline alone is lost on a covered cell.
    if (kind === 'pattern' && look === COVERED) pen.fill('#ffffffaa');
    if (kind === 'clue' || kind === 'pattern') pen.outline(OUTLINE, kind === 'pattern');
    else if (kind === 'group' || kind === 'safe' || kind === 'mine') {
      if (this.#keepsItsSign(cell, mark)) pen.outline(isClue(look) ? OUTLINE : groundOf(mark));
      else {
        pen.fill(groundOf(mark));
        pen.text(letter, 66);
      }
    } else {
      const supposed = kind.startsWith('supposed');
      if (kind.endsWith('safe')) {
        pen.tile(tiles.get(COVERED));
        pen.tick(tiles.palette.mark);
      } else if (look === COVERED || look === QUESTION || supposed) pen.tile(tiles.get(SEEN_MINE));
      if (supposed) pen.outline(tiles.palette.mark, true);
    }
  }

  #paintRisk(pen: CellPen, cell: number): void {
    const risk = this.#riskOn(cell);
    if (risk === undefined) return;
    if (risk === 1) pen.tile((this.#tiles as Tiles).get(SEEN_MINE));
    else if (this.#stage.lookOf(cell) === FLAG) pen.outline(groundAt(risk), risk > 0);
    else {
      pen.fill(groundAt(risk));
      if (risk === 0) pen.tick(INK);
      else if (this.#stage.camera.size >= SMALLEST_WITH_FIGURES)
        pen.text(chance(risk, 0).slice(0, -1), this.#stage.camera.size < 30 ? 54 : 44);
    }
  }
}
