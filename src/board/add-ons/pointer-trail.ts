/** An add-on that draws a replay's mouse pointer over a board, with a line along its recent path. */
import type { BoardView } from '../board.js';
import type { Point } from '../camera.js';

const SVG = 'http://www.w3.org/2000/svg';
const ARROW = 'v17l4.5-4 3 7 3-1.5-3-6.5h6z';

export interface PointerTrail {
  /** The points are in cells. The last one is where the pointer is now, and is kept in view. */
  show(points: readonly Point[]): void;
}

export function addPointerTrail(board: BoardView): PointerTrail {
  const element = document.createElementNS(SVG, 'svg');
  const line = element.appendChild(document.createElementNS(SVG, 'polyline'));
  const arrow = element.appendChild(document.createElementNS(SVG, 'path'));
  element.classList.add('pointer');
  element.ariaHidden = 'true';
  let trail: readonly Point[] = [];

  const update = board.attach({
    element,
    draw({ camera }) {
      const points = trail.map((point) => camera.toViewport(point)).map(({ x, y }) => `${x},${y}`);
      line.setAttribute('points', points.join(' '));
      arrow.setAttribute('d', points.length > 0 ? `M${points.at(-1)}${ARROW}` : '');
    },
  });

  return {
    show(points) {
      const [before, tip] = [trail.at(-1), points.at(-1)];
      trail = points;
      // A pointer that stands still must not pull the view back from where the player has panned.
      if (tip && (tip.x !== before?.x || tip.y !== before.y)) {
        board.reveal([Math.floor(tip.y) * board.camera.board.width + Math.floor(tip.x)]);
      }
      update();
    },
  };
}
