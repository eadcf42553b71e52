import type { Point } from '../camera.js';
import type { Stage } from '../display.js';

const SVG = 'http://www.w3.org/2000/svg';
const ARROW = 'v17l4.5-4 3 7 3-1.5-3-6.5h6z';

/** A replay's pointer and its trail, over a board. */
export class Pointer {
  readonly #stage: Stage;
  readonly #trail = document.createElementNS(SVG, 'polyline');
  readonly #arrow = document.createElementNS(SVG, 'path');
  #points: readonly Point[] = [];

  constructor(stage: Stage) {
    const picture = stage.surface.appendChild(document.createElementNS(SVG, 'svg'));
    picture.classList.add('pointer');
    picture.ariaHidden = 'true';
    picture.append(this.#trail, this.#arrow);
    this.#stage = stage;
    stage.onFraming.add(() => this.#draw());
  }

  /** The points are in cells, and the last is where it is now. */
  show(points: readonly Point[]): void {
    const { camera } = this.#stage;
    const now = points.at(-1);
    this.#points = points;
    if (now) this.#stage.reveal(Math.floor(now.y) * camera.board.width + Math.floor(now.x));
    this.#draw();
  }

  #draw(): void {
    const { left, top, size, turned, board } = this.#stage.camera;
    const places = this.#points.map(({ x, y }) =>
      turned
        ? `${left + (board.height - y) * size},${top + x * size}`
        : `${left + x * size},${top + y * size}`,
    );
    this.#trail.setAttribute('points', places.join(' '));
    this.#arrow.setAttribute('d', places.length > 0 ? `M${places.at(-1)}${ARROW}` : '');
  }
}
