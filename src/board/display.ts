import { effect as react, untracked } from '@preact/signals';
import type { Size } from '../engine/board.js';
import { cellAt } from '../replay/mouse.js';
import { CELL_UNITS } from '../replay/recording.js';
import type { App } from '../web/app/context.js';
import { describeLook } from '../web/screens/play/board/announcements.js';
import { AriaGrid } from './aria-grid.js';
import { Camera, type Framing, type Point, type Viewport } from './camera.js';
import { Painter } from './drawing/painter.js';
import { PALETTES } from './drawing/palette.js';

/** Any board on the screen: its camera, its canvas and its ARIA grid. However much changes, it draws once a frame. */
export abstract class Stage {
  readonly app: App;
  /** The element that takes the pointer, and holds the rest. */
  readonly surface: HTMLElement;
  readonly grid: AriaGrid;
  camera!: Camera;
  /** Whether the board was last used by keyboard, and so should get the focus back. */
  byKeyboard = false;
  /** Each is called after the camera has moved, in the frame that shows it. */
  readonly onFraming = new Set<() => void>();
  /** What is drawn over a cell, in words. */
  noteOn: (cell: number) => string = () => '';

  protected readonly painter: Painter;
  #bounds = new DOMRect();
  #window = '';
  #frameAsked = false;
  #framingChanged = false;

  constructor(app: App, surface: HTMLElement) {
    const canvas = surface.querySelector('canvas') as HTMLCanvasElement;
    this.app = app;
    this.surface = surface;
    this.painter = new Painter(canvas, (cell) => this.tileOf(cell));
    this.grid = new AriaGrid(surface.querySelector('.grid') as HTMLElement, (cell, { row, column }) => {
      const t = app.messages.peek();
      return t.cell(row + 1, column + 1, describeLook(this.lookOf(cell), t), this.noteOn(cell));
    });
    // A phone can take a canvas's memory away while another app is in front.
    canvas.addEventListener('contextrestored', () => this.showAll());
  }

  /** The cell that has exploded, if that is to be shown. */
  get fatal(): number | undefined {
    return undefined;
  }

  abstract lookOf(cell: number): number;

  /** Calls `frame` and `paintAll`. */
  abstract showAll(): void;

  /** Follows the window and the settings until the signal aborts. */
  follow(signal: AbortSignal): void {
    const { app } = this;
    const observer = new ResizeObserver(() => this.showAll());
    observer.observe(this.surface);
    const stop = react(() => {
      for (const source of [app.settings, app.theme, app.messages]) source.value;
      this.dependOn();
      untracked(() => this.showAll());
    });
    signal.addEventListener('abort', () => {
      stop();
      observer.disconnect();
    });
    this.#followRatio(signal);
  }

  /** Call this after moving the camera. */
  reframe(): void {
    this.#framingChanged = true;
    this.askFrame();
  }

  reveal(...cells: number[]): void {
    const { left, top } = this.camera;
    for (const cell of cells) this.camera.reveal(cell);
    if (left !== this.camera.left || top !== this.camera.top) this.reframe();
  }

  /** Brings the cursor to the view if the player has panned away from it, not the view to the cursor. */
  showCursor(): void {
    const { from, to } = this.camera.inView();
    const { column, row } = this.camera.placeOf(this.grid.cursor);
    if (column < from.column || column >= to.column || row < from.row || row >= to.row) {
      this.grid.moveTo(this.#middleCell());
    }
    this.grid.focus();
  }

  /** Playing by pointer puts the cursor away, and keeps Space from pressing the last button used. */
  releaseKeyboard(): void {
    this.byKeyboard = false;
    const focused = document.activeElement;
    if (focused !== document.body && focused instanceof HTMLElement) focused.blur();
  }

  pointOf({ clientX, clientY }: { clientX: number; clientY: number }): Point {
    return { x: clientX - this.#bounds.left, y: clientY - this.#bounds.top };
  }

  /** Or `OFF_BOARD`. */
  cellUnder(point: Point): number {
    const { x, y } = this.camera.toBoard(point);
    return cellAt(this.camera.board, x * CELL_UNITS, y * CELL_UNITS);
  }

  protected tileOf(cell: number): number {
    return this.lookOf(cell);
  }

  /** Reads the signals that can change how every cell looks. */
  protected dependOn(): void {}

  /** Fits the camera to the surface. It keeps its place unless the size of the board has changed. */
  protected frame(board: Size, framing?: Framing): void {
    const viewport = this.#viewport();
    const windowSize = `${innerWidth}x${innerHeight}`;
    const sameSize = this.camera?.board.width === board.width && this.camera.board.height === board.height;
    const wasTurned = this.camera?.turned;
    if (sameSize) {
      const steady = windowSize === this.#window && viewport.height <= this.camera.viewport.height;
      this.camera.resize(viewport, steady);
    } else {
      this.camera = new Camera(board, viewport, framing);
      this.grid.cursor = this.#middleCell();
    }
    this.#window = windowSize;
    if (!sameSize || wasTurned !== this.camera.turned) this.grid.show(this.camera);
    else this.grid.relabel();
  }

  /** At once: a hidden tab gets no frames, and a resized canvas would flash. */
  protected paintAll(): void {
    this.painter.touchAll();
    this.#framingChanged = true;
    this.#draw();
  }

  protected askFrame(): void {
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      this.#draw();
    });
  }

  /** Dragging the window to another screen changes the pixel ratio and nothing else. */
  #followRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.showAll();
      this.#followRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      signal,
      once: true,
    });
  }

  #viewport(): Viewport {
    this.#bounds = this.surface.getBoundingClientRect();
    const { width, height } = this.#bounds;
    return {
      width,
      height,
      ratio: devicePixelRatio,
      portrait: innerHeight > innerWidth,
      margin: Math.min(innerWidth, innerHeight) < 500 ? 7 : 14,
      cellSize: this.app.player.settings.cellSize,
    };
  }

  #middleCell(): number {
    const { from, to } = this.camera.inView();
    return this.camera.cellAt((from.column + to.column) >> 1, (from.row + to.row) >> 1);
  }

  #draw(): void {
    this.painter.paint(this.camera, PALETTES[this.app.theme.peek()], performance.now());
    if (this.painter.animating) this.askFrame();
    if (!this.#framingChanged) return;
    this.#framingChanged = false;
    this.grid.align();
    for (const listener of this.onFraming) listener();
  }
}
