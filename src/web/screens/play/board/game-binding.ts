import type { Framing } from '../../../../board/camera.js';
import { Stage } from '../../../../board/display.js';
import { celebrate, explode } from '../../../../board/drawing/effects.js';
import { DIMMED, PRESSED } from '../../../../board/drawing/tiles.js';
import { makeBoard } from '../../../../engine/board.js';
import { COVERED, canOpen, isClue, SEEN_MINE, START } from '../../../../engine/cell.js';
import type { Session } from '../../../../play/game/session.js';
import type { EventEffect } from '../../../../replay/playback.js';
import { afterFrame } from '../../../platform/after-frame.js';
import { recall, remember } from '../../../platform/tab.js';

function recallFraming(board: string): Framing | undefined {
  const [name, zoom, x, y] = recall('framing')?.split(' ') ?? [];
  const known = name === board && Number.isFinite(Number(x) + Number(y));
  return known ? { zoom: Number(zoom) || null, x: Number(x), y: Number(y) } : undefined;
}

/** The stage of the game in hand, which redraws only what each move changes. */
export class BoardView extends Stage {
  readonly #revealed = this.app.watch(() => this.app.player.session.revealed);
  #session!: Session;
  #pressed: readonly number[] = [];

  override follow(signal: AbortSignal): void {
    const { app } = this;
    super.follow(signal);
    const stops = [
      app.touched.subscribe(() => this.#showPressed()),
      app.player.subscribe((effect) => this.#showEffect(effect)),
    ];
    for (const stop of stops) signal.addEventListener('abort', stop);
    document.addEventListener('visibilitychange', () => this.#keepFraming(), { signal });
    addEventListener('pagehide', () => this.#keepFraming(), { signal });
  }

  override get fatal(): number | undefined {
    return this.#session.earlierLooks ? undefined : this.#session.game.exploded[0];
  }

  lookOf(cell: number): number {
    const { player } = this.app;
    return player.session.paused || player.takenOver ? COVERED : this.#session.look(cell);
  }

  showAll(): void {
    const { session } = this.app.player;
    const fresh = session !== this.#session;
    this.#session = session;
    this.frame(session.game.board, recallFraming(makeBoard(session.game.board)));
    if (fresh && session.safeStart !== null) {
      this.grid.moveTo(session.safeStart);
      this.camera.reveal(this.grid.cursor);
    }
    this.paintAll();
  }

  protected override dependOn(): void {
    for (const source of [this.app.session, this.app.hidden, this.#revealed]) source.value;
  }

  protected override tileOf(cell: number): number {
    const look = this.lookOf(cell);
    if ((canOpen(look) || look === START || look === SEEN_MINE) && this.#pressed.includes(cell))
      return PRESSED;
    const dims = look > 0 && isClue(look) && this.app.player.settings.dimFinished;
    return dims && this.#session.game.isFinished(cell) ? DIMMED + look : look;
  }

  #keepFraming(): void {
    const { zoom, x, y } = this.camera.framing;
    remember('framing', [makeBoard(this.#session.game.board), zoom, x, y].join(' '));
  }

  #showEffect({ move, changed }: EventEffect): void {
    this.grid.busy = typeof this.app.player.dealing === 'number';
    this.#showPressed();
    if (changed.length === 0) return;
    const { game, recording } = this.#session;
    const cells = recording.start === null ? changed : changed.concat(recording.start);
    this.painter.touch(cells);
    this.grid.relabel(cells);
    if (this.app.player.settings.dimFinished && changed.length < 500) {
      this.painter.touch(changed.flatMap((cell) => game.grid.neighbours(cell)));
    } else if (this.app.player.settings.dimFinished) this.painter.touchAll();
    if (game.exploded.length > 0) {
      this.camera.reveal(game.exploded[0]);
      this.reframe();
    }
    if (move && !this.app.reducedMotion.peek()) this.#flourish(changed);
    this.askFrame();
  }

  #flourish(changed: readonly number[]): void {
    const { camera, surface } = this;
    const { game } = this.#session;
    if (game.status === 'playing') this.painter.ripple(changed, performance.now());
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
    const touched = this.app.touched.peek();
    const pressed = touched === null ? this.#session.playback.mouse.pressed() : [touched];
    if (pressed.join() === this.#pressed.join()) return;
    this.painter.touch([...this.#pressed, ...pressed]);
    this.#pressed = pressed;
    this.askFrame();
  }
}
