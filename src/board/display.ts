/**
 * Keeps a board's camera, canvas and ARIA grid in step with its config and with the size of its element.
 * Any number of changed cells and camera moves are drawn together, in the next frame.
 */
import type { Size } from '../engine/board.js';
import { canOpen, isClue, SEEN_MINE, START } from '../engine/cell.js';
import { Grid } from '../engine/grid.js';
import { AriaGrid } from './aria-grid.js';
import { Camera, type Point, type ReadonlyCamera, type Viewport } from './camera.js';
import type { BoardConfig } from './config.js';
import { Painter } from './drawing/painter.js';
import { PALETTES } from './drawing/palette.js';
import { DIMMED, PRESSED, type Tiles } from './drawing/tiles.js';
import { type BoardElements, setAttributes } from './elements.js';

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

/** How far the frame may reach out of view, in CSS pixels. A browser cannot draw one as large as a huge board. */
const FRAME_OVERHANG = 40;

function sameSize(a: Size, b: Size): boolean {
  return a.width === b.width && a.height === b.height;
}

/** The state behind a `BoardView`, which the input listeners share. Nothing outside `src/board` sees it. */
export class BoardDisplay {
  readonly elements: BoardElements;
  readonly grid: AriaGrid;
  /** Each is called after the camera has moved, in the frame that shows the move. */
  readonly cameraListeners: (() => void)[] = [];
  config: BoardConfig;
  /** There is none until the first `redrawAll`. */
  camera!: Camera;
  usedByKeyboard = false;

  readonly #painter: Painter;
  readonly #addOns: AddOn[] = [];
  #windowSize = '';
  #frameRequest = 0;
  #cameraMoved = false;
  #cellsChanged = false;

  constructor(elements: BoardElements, config: BoardConfig, signal: AbortSignal) {
    this.elements = elements;
    this.config = config;
    this.#painter = new Painter(elements.canvas, (cell) => this.#tileOf(cell));
    this.grid = new AriaGrid(elements.grid, (cell) => this.#labelOf(cell));
    this.#setAttributes();

    const observer = new ResizeObserver(() => this.redrawAll());
    observer.observe(elements.surface);
    this.#watchPixelRatio(signal);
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
    const resized = !sameSize(config.size, before.size);
    if (resized || changed('lookOf', 'isDimmed', 'theme', 'labels', 'maxCellSize')) {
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

  /** Draws at once, because a hidden tab gets no frames, and a resized canvas would flash. */
  redrawAll(): void {
    this.#fitCamera();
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
    this.camera.pan(across, down);
    this.#showCameraMove();
  }

  zoom(factor: number, anchor?: Point): void {
    this.camera.zoom(factor, anchor);
    this.#showCameraMove();
  }

  reveal(cells: readonly number[]): void {
    const { left, top } = this.camera;
    for (const cell of cells) this.camera.reveal(cell);
    if (left !== this.camera.left || top !== this.camera.top) this.#showCameraMove();
  }

  /** If the player has panned away from the cursor, the cursor comes to the view, and the view stays. */
  focus(): void {
    if (!this.camera.shows(this.grid.cursor)) this.grid.moveCursor(this.camera.middleCell());
    this.grid.focus();
  }

  /** Puts the keyboard's cursor away, at a press of the mouse or a finger. */
  switchToPointer(): void {
    this.usedByKeyboard = false;
    this.grid.blur();
    this.config.onPointerDown?.();
  }

  /** Where an event happened in the viewport. The element is measured each time, as the page may have scrolled. */
  pointOf({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.elements.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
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

  /** Dragging the window to another screen changes the pixel ratio and nothing else. */
  #watchPixelRatio(signal: AbortSignal): void {
    const changed = (): void => {
      this.redrawAll();
      this.#watchPixelRatio(signal);
    };
    const query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { signal, once: true });
  }

  /** Fits the camera to the element. The camera keeps its position unless the board's size has changed. */
  #fitCamera(): void {
    const { size, maxCellSize, cameraPosition } = this.config;
    const { width, height } = this.elements.surface.getBoundingClientRect();
    const viewport: Viewport = {
      width,
      height,
      maxCellSize,
      pixelRatio: devicePixelRatio,
      portrait: innerHeight > innerWidth,
      margin: Math.min(innerWidth, innerHeight) < 500 ? 7 : 14,
    };
    const windowSize = `${innerWidth}x${innerHeight}`;
    const sameWindow = windowSize === this.#windowSize;
    this.#windowSize = windowSize;

    if (!this.camera || !sameSize(this.camera.board, size)) {
      this.camera = new Camera(size, viewport, cameraPosition);
      this.grid.rebuild(this.camera, this.camera.middleCell());
      return;
    }
    const wasTurned = this.camera.turned;
    // If the element shrinks and the window does not, a panel has opened, and the board must not move under a finger.
    this.camera.resize(viewport, { keepTop: sameWindow && height <= this.camera.viewport.height });
    if (wasTurned === this.camera.turned) this.grid.relabel();
    else this.grid.rebuild(this.camera);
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
    this.#placeFrame();
    this.#placeHalo();
    for (const listener of this.cameraListeners) listener();
  }

  #placeFrame(): void {
    const { left, top, width, height, viewport } = this.camera;
    const [right, bottom] = [viewport.width - left - width, viewport.height - top - height];
    const insets = [top, right, bottom, left].map((gap) => `${Math.max(gap, -FRAME_OVERHANG)}px`);
    this.elements.frame.style.inset = insets.join(' ');
    this.config.onLayout?.({
      width: Math.min(width, viewport.width),
      spaceAbove: Math.max(0, top - viewport.margin),
      spaceBelow: Math.max(0, bottom - viewport.margin),
    });
  }

  #placeHalo(): void {
    const { halo } = this.elements;
    const { fatal } = this.config;
    halo.hidden = fatal === undefined;
    if (fatal === undefined) return;
    const { x, y } = this.camera.cornerOf(fatal);
    const side = this.camera.cellSize;
    halo.style.cssText = `left: ${x}px; top: ${y}px; width: ${side}px; height: ${side}px`;
  }
}
