/**
 * Keeps a board's camera, canvas and ARIA grid in step with its config and with the size of its element.
 * Any number of changed cells and camera moves are drawn together, in the next frame.
 */
import { sameSize } from '../engine/board.js';
import { canOpen, isClue, SEEN_MINE, START } from '../engine/cell.js';
import { Grid } from '../engine/grid.js';
import { AriaGrid } from './aria-grid.js';
import { Camera, type Point, type ReadonlyCamera } from './camera.js';
import type { BoardConfig } from './config.js';
import { placeFrame, placeHalo } from './drawing/frame.js';
import { Painter } from './drawing/painter.js';
import { PALETTES } from './drawing/palette.js';
import { DIMMED, PRESSED, type Tiles } from './drawing/tiles.js';
import { type BoardElements, setAttributes } from './elements.js';
import { Aim } from './input/aim.js';
import { boxOf, cornerShift, onPixelRatioChange, viewportOf } from './viewport.js';

/** What an add-on draws from. */
export interface BoardScene {
  readonly camera: ReadonlyCamera;
  readonly tiles: Tiles;
  readonly lookOf: (cell: number) => number;
}

/** Something that is drawn over the cells, by code that a page can load later than the board's. */
export interface AddOn {
  readonly element: Element;
  /** Called in each frame in which the camera has moved or cells have changed. */
  draw(scene: BoardScene): void;
  /** What the add-on shows on a cell, in words for a screen reader. */
  noteOn?(cell: number, look: number): string;
}

/** When this many cells change, drawing the whole view costs less than listing their neighbours. */
const MANY_CHANGES = 500;

/** The state behind a `BoardView`, which the input listeners share. Nothing outside `src/board` sees it. */
export class BoardDisplay {
  readonly elements: BoardElements;
  readonly grid: AriaGrid;
  readonly aim: Aim;
  /** Each is called after the camera has moved, in the frame that shows the move. */
  readonly cameraListeners: (() => void)[] = [];
  config: BoardConfig;
  /** There is none until the first `redrawAll`. */
  camera!: Camera;
  usedByKeyboard = false;
  /** Whether fingers are on the board. Nothing but they may move it then. */
  touched = false;

  readonly #painter: Painter;
  readonly #addOns: AddOn[] = [];
  /** The surface's box on the page, when it was last measured. */
  #box = new DOMRect();
  /** From a refit until the player's next press, the page is still arranging itself and the board follows it. */
  #settling = true;
  /** The cells to keep in view while the viewport changes, until the player takes over the camera. */
  #revealed: readonly number[] = [];
  #frameRequest = 0;
  #cameraMoved = false;
  #cellsChanged = false;

  constructor(elements: BoardElements, config: BoardConfig, signal: AbortSignal) {
    this.elements = elements;
    this.config = config;
    this.#painter = new Painter(elements.canvas, (cell) => this.#tileOf(cell));
    this.grid = new AriaGrid(elements.grid, (cell) => this.#labelOf(cell));
    this.aim = new Aim(this, signal);
    this.#setAttributes();

    const observer = new ResizeObserver(() => this.redrawAll());
    observer.observe(elements.surface);
    addEventListener('resize', () => this.refit(), { signal });
    for (const type of ['pointerdown', 'keydown']) {
      addEventListener(type, () => (this.#settling = false), { signal, capture: true });
    }
    onPixelRatioChange(() => this.refit(), signal);
    // A phone can take a canvas's memory away while another app is in front.
    elements.canvas.addEventListener('contextrestored', () => this.redrawAll());
    signal.addEventListener('abort', () => {
      observer.disconnect();
      cancelAnimationFrame(this.#frameRequest);
    });
  }

  set(changes: Partial<BoardConfig>): void {
    const before = this.config;
    const config = { ...before, ...changes };
    const changed = (...names: (keyof BoardConfig)[]): boolean =>
      names.some((name) => config[name] !== before[name]);
    this.config = config;

    if (changed('theme', 'labels', 'description', 'busy', 'inert')) this.#setAttributes();
    const takesMovesAgain = before.panOnly && !config.panOnly;
    if (takesMovesAgain || changed('maxCellSize', 'neverTurned') || !sameSize(config.size, before.size)) {
      this.refit();
      return;
    }
    if (changed('lookOf', 'isDimmed', 'theme', 'labels')) {
      this.redrawAll();
      return;
    }
    if (changed('fatal')) this.#showCameraMove();
    const [pressed, wasPressed] = [config.pressed ?? [], before.pressed ?? []];
    if (pressed.join() !== wasPressed.join()) {
      this.#painter.invalidate([...pressed, ...wasPressed]);
      this.#requestFrame();
    }
  }

  redraw(cells: readonly number[], { ripple = false } = {}): void {
    const { size, isDimmed } = this.config;
    this.#painter.invalidate(cells);
    // A change can dim or undim the clues around it.
    if (isDimmed && cells.length >= MANY_CHANGES) this.#painter.invalidateAll();
    else if (isDimmed) {
      const grid = new Grid(size);
      this.#painter.invalidate(cells.flatMap((cell) => grid.neighbours(cell)));
    }
    if (ripple) this.#painter.startRipple(cells, performance.now());
    this.grid.relabel(cells);
    this.#cellsChanged = true;
    this.#requestFrame();
  }

  refit(): void {
    this.#settling = true;
    this.redrawAll();
  }

  /** Draws at once, because a hidden tab gets no frames, and a resized canvas would flash. */
  redrawAll(): void {
    this.#updateCamera();
    this.#painter.invalidateAll();
    this.#cameraMoved = true;
    this.#draw();
  }

  attach(addOn: AddOn): () => void {
    this.#addOns.push(addOn);
    this.elements.halo.before(addOn.element);
    return () => {
      if (addOn.noteOn) this.grid.relabel();
      addOn.draw(this.#scene());
    };
  }

  pan(across: number, down: number): void {
    this.#revealed = [];
    this.camera.pan(across, down);
    this.#showCameraMove();
  }

  zoom(factor: number, anchor?: Point): void {
    this.#revealed = [];
    this.camera.zoom(factor, anchor);
    this.#showCameraMove();
  }

  zoomOnRevealed(factor: number): void {
    this.camera.zoom(factor);
    this.#panToRevealed();
    this.#showCameraMove();
  }

  reveal(cells: readonly number[]): void {
    if (cells.length === 0 || this.touched) return;
    this.#revealed = cells;
    if (this.#panToRevealed()) this.#showCameraMove();
  }

  /** Keeps the cursor's neighbours in view too, so that the player sees where the next step leads. */
  followCursor(): void {
    const { left, top } = this.camera;
    this.#revealed = [];
    this.camera.reveal([this.grid.cursor]);
    if (left !== this.camera.left || top !== this.camera.top) this.#showCameraMove();
  }

  /** If the player has panned away from the cursor, the cursor comes to the view, and the view stays. */
  focus(): void {
    if (!this.camera.shows(this.grid.cursor)) this.grid.moveCursor(this.camera.middleCell());
    this.grid.focus();
    this.usedByKeyboard = true;
    this.aim.useCursor();
    this.followCursor();
  }

  /** Puts the keyboard's cursor away, at a press of the mouse or a finger. */
  switchToPointer(): void {
    this.usedByKeyboard = false;
    this.#revealed = [];
    this.grid.blur();
    this.config.onPointerDown?.();
  }

  /** Where an event happened in the viewport. The element is measured each time, as the page may have scrolled. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top, width } = this.elements.surface.getBoundingClientRect();
    const scale = this.config.inline ? width / this.#box.width : 1;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  }

  #tileOf(cell: number): number {
    const { lookOf, pressed, isDimmed } = this.config;
    const look = lookOf(cell);
    if (isClue(look)) return look > 0 && isDimmed?.(cell) ? DIMMED + look : look;
    const pressable = canOpen(look) || look === START || look === SEEN_MINE;
    return pressable && pressed?.includes(cell) ? PRESSED : look;
  }

  #labelOf(cell: number): string {
    const look = this.config.lookOf(cell);
    const notes = this.#addOns.flatMap((addOn) => addOn.noteOn?.(cell, look) || []);
    return this.config.labels.cell(this.camera.placeOf(cell), look, notes.join(' '));
  }

  #setAttributes(): void {
    const { theme, labels, description = '', busy, inert = false } = this.config;
    const { elements } = this;
    elements.root.dataset.palette = theme;
    elements.surface.inert = inert;
    elements.description.textContent = description;
    setAttributes(elements.grid, {
      'aria-label': labels.board,
      'aria-describedby': description ? elements.description.id : null,
      'aria-busy': busy ? 'true' : null,
    });
  }

  /**
   * Gives the camera the element's size. Once the page has settled, a change of size means that a panel has opened or
   * closed, and the board must not move under a finger.
   */
  #updateCamera(): void {
    const { size, cameraPosition, inline } = this.config;
    const { surface } = this.elements;
    const before = this.#box;
    // A page may scale an inline board, as a slide show does, and only the client size leaves that out.
    const box = inline
      ? new DOMRect(0, 0, surface.clientWidth, surface.clientHeight)
      : surface.getBoundingClientRect();
    this.#box = box;
    const viewport = viewportOf(box, this.config);
    if (!this.camera || !sameSize(this.camera.board, size)) {
      this.#revealed = [];
      this.camera = new Camera(size, viewport, cameraPosition);
      this.grid.rebuild(this.camera, this.camera.middleCell());
      return;
    }
    const wasTurned = this.camera.turned;
    const wasHidden = before.width === 0 || before.height === 0;
    if (this.#settling || wasHidden || inline) this.camera.fit(viewport);
    else if (!sameSize(box, before)) this.camera.crop(viewport, cornerShift(before, box));
    if (!sameSize(box, before)) this.#panToRevealed();
    if (wasTurned === this.camera.turned) this.grid.relabel();
    else this.grid.rebuild(this.camera);
  }

  /** Returns whether any of the cells was out of view. The fatal cell is never given up for the others. */
  #panToRevealed(): boolean {
    const { fatal } = this.config;
    if (this.#revealed.length === 0) return false;
    const cells = fatal === undefined ? this.#revealed : [fatal, ...this.#revealed];
    if (cells.every((cell) => this.camera.showsAllOf(cell))) return false;
    this.camera.reveal(cells);
    return true;
  }

  #showCameraMove(): void {
    this.#cameraMoved = true;
    this.#requestFrame();
  }

  #requestFrame(): void {
    this.#frameRequest ||= requestAnimationFrame(() => {
      this.#frameRequest = 0;
      this.#draw();
    });
  }

  #scene(): BoardScene {
    const { camera, config } = this;
    return { camera, lookOf: config.lookOf, tiles: this.#painter.tilesFor(camera, PALETTES[config.theme]) };
  }

  #draw(): void {
    const scene = this.#scene();
    this.#painter.paint(this.camera, scene.tiles, performance.now());
    if (this.#painter.animating) this.#requestFrame();
    if (this.#cameraMoved || this.#cellsChanged) for (const addOn of this.#addOns) addOn.draw(scene);
    this.#cellsChanged = false;
    if (!this.#cameraMoved) return;
    this.#cameraMoved = false;
    this.grid.align();
    placeFrame(this.elements.frame, this.camera);
    placeHalo(this.elements.halo, this.camera, this.config.fatal);
    const box = boxOf(this.camera);
    if (this.config.inline) this.elements.surface.style.touchAction = box.fits ? 'pan-x pan-y' : 'pan-y';
    this.config.onLayout?.(box);
    for (const listener of this.cameraListeners) listener();
  }
}
