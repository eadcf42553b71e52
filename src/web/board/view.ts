import { effect as react, untracked } from '@preact/signals';
import { makeBoard } from '../../engine/board.js';
import { COVERED, canOpen, isClue } from '../../engine/cell.js';
import { type Session, START } from '../../play/session.js';
import type { Effect } from '../../replay/playback.js';
import { afterFrame } from '../after-frame.js';
import type { Page } from '../page.js';
import { recall, remember } from '../tab.js';
import { AriaGrid } from './aria-grid.js';
import { Camera, type Framing, type Place, type Point, type Viewport } from './camera.js';
import { celebrate, explode } from './flourishes.js';
import { Painter } from './painter.js';
import { PALETTES } from './palette.js';
import { DIMMED, PRESSED } from './tiles.js';
import { describeLook } from './words.js';

function recallFraming(board: string): Framing | undefined {
  const [name, zoom, x, y] = recall('framing')?.split(' ') ?? [];
  const known = name === board && Number.isFinite(Number(x) + Number(y));
  return known ? { zoom: Number(zoom) || null, x: Number(x), y: Number(y) } : undefined;
}

/** Keeps the canvas and the ARIA grid in step with the game. However much changes, it draws once a frame. */
export class BoardView {
  readonly page: Page;
  /** The element that takes the pointer, and holds the rest. */
  readonly surface: HTMLElement;
  readonly grid: AriaGrid;
  camera!: Camera;
  /** Whether the board was last used by keyboard, and so should get the focus back. */
  byKeyboard = false;
  /** Called after the camera has moved, in the frame that shows it. */
  onFraming: () => void = () => {};

  readonly #painter: Painter;
  #session!: Session;
  #pressed: readonly number[] = [];
  #bounds = new DOMRect();
  #window = '';
  #frameAsked = false;
  #framingChanged = false;

  constructor(page: Page, surface: HTMLElement, canvas: HTMLCanvasElement, grid: HTMLElement) {
    this.page = page;
    this.surface = surface;
    this.#painter = new Painter(canvas, (cell) => this.#tileOf(cell));
    this.grid = new AriaGrid(grid, (cell, place) => this.#labelOf(cell, place));
    // A phone can take a canvas's memory away while another app is in front.
    canvas.addEventListener('contextrestored', () => this.#showAll());
  }

  /** Follows the game until the signal aborts. */
  follow(signal: AbortSignal): void {
    const { page } = this;
    const revealed = page.watch(() => page.player.session.revealed);
    const observer = new ResizeObserver(() => this.#showAll());
    observer.observe(this.surface);
    const stops = [
      react(() => {
        // Each of these can change how every cell looks or is named.
        for (const source of [
          page.session,
          page.hidden,
          page.settings,
          page.theme,
          page.messages,
          revealed,
        ]) {
          source.value;
        }
        untracked(() => this.#showAll());
      }),
      page.touched.subscribe(() => this.#showPressed()),
      page.player.subscribe((effect) => this.#showEffect(effect)),
      () => observer.disconnect(),
    ];
    signal.addEventListener('abort', () => {
      for (const stop of stops) stop();
    });
    this.#followRatio(signal);
    document.addEventListener('visibilitychange', () => this.#keepFraming(), { signal });
    addEventListener('pagehide', () => this.#keepFraming(), { signal });
  }

  /** Call this after moving the camera. */
  reframe(): void {
    this.#framingChanged = true;
    this.#askFrame();
  }

  reveal(cell: number): void {
    const { left, top } = this.camera;
    this.camera.reveal(cell);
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

  /** Dragging the window to another screen changes the pixel ratio and nothing else. */
  #followRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.#showAll();
      this.#followRatio(signal);
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
      signal,
      once: true,
    });
  }

  #keepFraming(): void {
    const { zoom, x, y } = this.camera.framing;
    remember('framing', [makeBoard(this.#session.game.board), zoom, x, y].join(' '));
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
      cellSize: this.page.player.settings.cellSize,
    };
  }

  #showAll(): void {
    const { session } = this.page.player;
    const board = makeBoard(session.game.board);
    const viewport = this.#viewport();
    const windowSize = `${innerWidth}x${innerHeight}`;
    const sameBoard = this.#session && makeBoard(this.#session.game.board) === board;
    const wasTurned = this.camera?.turned;
    const fresh = session !== this.#session;
    this.#session = session;

    if (sameBoard) {
      this.camera.resize(
        viewport,
        windowSize === this.#window && viewport.height <= this.camera.viewport.height,
      );
    } else {
      this.camera = new Camera(session.game.board, viewport, recallFraming(board));
      this.grid.cursor = this.#middleCell();
    }
    this.#window = windowSize;
    if (!sameBoard || wasTurned !== this.camera.turned) this.grid.show(this.camera);
    else this.grid.relabel();
    if (fresh && session.safeStart !== null) {
      this.grid.moveTo(session.safeStart);
      this.camera.reveal(this.grid.cursor);
    }
    this.#painter.touchAll();
    this.reframe();
    // At once: a hidden tab gets no frames, and a resized canvas would flash.
    this.#draw();
  }

  #showEffect({ move, changed }: Effect): void {
    this.grid.busy = typeof this.page.player.dealing === 'number';
    this.#showPressed();
    if (changed.length === 0) return;
    const { game, recording } = this.#session;
    const cells = recording.start === null ? changed : changed.concat(recording.start);
    this.#painter.touch(cells);
    this.grid.relabel(cells);
    if (this.page.player.settings.dimFinished && changed.length < 500) {
      this.#painter.touch(changed.flatMap((cell) => game.grid.neighbours(cell)));
    } else if (this.page.player.settings.dimFinished) this.#painter.touchAll();
    if (game.exploded.length > 0) {
      this.camera.reveal(game.exploded[0]);
      this.reframe();
    }
    if (move && !this.page.reducedMotion.peek()) this.#flourish(changed);
    this.#askFrame();
  }

  #flourish(changed: readonly number[]): void {
    const { camera, surface } = this;
    const { game } = this.#session;
    if (game.status === 'playing') this.#painter.ripple(changed, performance.now());
    else if (game.status === 'lost') {
      const { x, y } = camera.cornerOf(game.exploded[0]);
      explode(surface, { x: x + camera.size / 2, y: y + camera.size / 2 }, camera.size);
    } else if (game.status === 'won') {
      const { width, height } = camera.viewport;
      const middle = { x: width / 2, y: height / 2 };
      afterFrame(() => celebrate(surface, middle, Math.min(width, height) / 2));
    }
  }

  #showPressed(): void {
    const touched = this.page.touched.peek();
    const pressed = touched === null ? this.#session.playback.mouse.pressed() : [touched];
    if (pressed.join() === this.#pressed.join()) return;
    this.#painter.touch([...this.#pressed, ...pressed]);
    this.#pressed = pressed;
    this.#askFrame();
  }

  #middleCell(): number {
    const { from, to } = this.camera.inView();
    return this.camera.cellAt((from.column + to.column) >> 1, (from.row + to.row) >> 1);
  }

  #lookOf(cell: number): number {
    const { player } = this.page;
    return player.session.paused || player.takenOver ? COVERED : this.#session.look(cell);
  }

  #tileOf(cell: number): number {
    const look = this.#lookOf(cell);
    if ((canOpen(look) || look === START) && this.#pressed.includes(cell)) return PRESSED;
    const dims = look > 0 && isClue(look) && this.page.player.settings.dimFinished;
    return dims && this.#session.game.isFinished(cell) ? DIMMED + look : look;
  }

  #labelOf(cell: number, { row, column }: Place): string {
    const t = this.page.messages.peek();
    const look = this.#lookOf(cell);
    return t.cell(row + 1, column + 1, look === START ? t.states.start : describeLook(look, t));
  }

  #askFrame(): void {
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      this.#draw();
    });
  }

  #draw(): void {
    this.#painter.paint(this.camera, PALETTES[this.page.theme.peek()], performance.now());
    if (this.#painter.animating) this.#askFrame();
    if (!this.#framingChanged) return;
    this.#framingChanged = false;
    this.grid.align();
    this.onFraming();
  }
}
