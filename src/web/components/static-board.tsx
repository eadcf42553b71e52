/** A board that shows what it is given, and is no game. */
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Annotations, Overlay } from '../../board/add-ons/overlay.js';
import { Pointer } from '../../board/add-ons/pointer-trail.js';
import type { Point } from '../../board/camera.js';
import { Stage } from '../../board/display.js';
import { PRESSED } from '../../board/drawing/tiles.js';
import { listenToCursor } from '../../board/input/keyboard.js';
import { surround } from '../../board/input/scrollbars.js';
import { listenToGestures } from '../../board/input/touch.js';
import type { Size } from '../../engine/board.js';
import { COVERED } from '../../engine/cell.js';
import { OFF_BOARD } from '../../replay/mouse.js';
import { type App, useApp } from '../app/context.js';
import { Surface } from './surface.js';

interface Picture extends Annotations {
  readonly board: Size;
  readonly looks: ArrayLike<number>;
  readonly fatal?: number;
  /** Where a pointer has been, in cells. */
  readonly trail?: readonly Point[];
  /** A tap, a click or a drag on a cell; `other` for the right button or the flag key. */
  readonly onPick?: (cell: number, other: boolean) => void;
  /** A key that is typed while the cursor is on a cell. True if it was of use. */
  readonly onKey?: (key: string, cell: number) => boolean;
}

class StillStage extends Stage {
  picture: Picture;

  constructor(app: App, surface: HTMLElement, picture: Picture) {
    super(app, surface);
    this.picture = picture;
  }

  override get fatal(): number | undefined {
    return this.picture.fatal;
  }

  lookOf(cell: number): number {
    return this.tileOf(cell) === PRESSED ? COVERED : this.tileOf(cell);
  }

  protected override tileOf(cell: number): number {
    return this.picture.looks[cell];
  }

  showAll(): void {
    this.frame(this.picture.board);
    this.paintAll();
  }
}

function listen(stage: StillStage, signal: AbortSignal): void {
  const { surface, grid } = stage;
  const pick = (cell: number, other = false): void => stage.picture.onPick?.(cell, other);
  let last = OFF_BOARD;
  const paint = (event: MouseEvent): void => {
    const cell = event.buttons ? stage.cellUnder(stage.pointOf(event)) : OFF_BOARD;
    if (event.type === 'mousemove' && (last === OFF_BOARD || cell === last)) return;
    last = cell;
    if (cell !== OFF_BOARD) pick(cell, (event.buttons & 2) !== 0);
  };
  const type = (event: KeyboardEvent): void => {
    if (!event.ctrlKey && !event.metaKey && stage.picture.onKey?.(event.key, grid.cursor))
      event.preventDefault();
  };
  surface.addEventListener('mousedown', paint, { signal });
  surface.addEventListener('mousemove', paint, { signal });
  surface.addEventListener('keydown', type, { signal });
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  listenToGestures(stage, signal, (cell) => (tapped) => tapped && pick(cell));
  listenToCursor(stage, signal, {
    commands: {},
    move: (kind, cell) => pick(cell, kind === 'mark'),
    click: pick,
  });
}

export function StaticBoard(picture: Picture): JSX.Element {
  const app = useApp();
  const surface = useRef<HTMLDivElement>(null);
  const shown = useRef<{ stage: StillStage; overlay: Overlay; pointer: Pointer }>(null);

  useLayoutEffect(() => {
    const controller = new AbortController();
    const stage = new StillStage(app, surface.current as HTMLElement, picture);
    shown.current = { stage, overlay: new Overlay(stage), pointer: new Pointer(stage) };
    surround(stage, controller.signal);
    listen(stage, controller.signal);
    stage.follow(controller.signal);
    return () => controller.abort();
  }, []);

  useLayoutEffect(() => {
    if (!shown.current) return;
    const { stage, overlay, pointer } = shown.current;
    const changed = stage.picture.looks !== picture.looks;
    stage.picture = picture;
    if (changed) stage.showAll();
    overlay.show(picture);
    pointer.show(picture.trail ?? []);
  });

  return (
    <div class="stage">
      <Surface surface={surface} />
    </div>
  );
}
