/** Short animations above the board. They run on the compositor, and take no input. */
import type { Point, ReadonlyCamera, Viewport } from '../camera.js';
import { appendDiv } from '../elements.js';

const CONFETTI_PIECES = 28;

/** Adds an element that is centred on the point. */
function spawn(surface: HTMLElement, className: string, { x, y }: Point): HTMLElement {
  const element = appendDiv(surface, className);
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  return element;
}

function animateAndRemove(element: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  element.animate(frames, { fill: 'both', ...timing }).onfinish = () => element.remove();
}

export function showExplosion(surface: HTMLElement, camera: ReadonlyCamera, cell: number): void {
  const { cellSize } = camera;
  const { x, y } = camera.cornerOf(cell);
  const blast = spawn(surface, 'blast', { x: x + cellSize / 2, y: y + cellSize / 2 });
  blast.style.width = blast.style.height = `${Math.max(160, cellSize * 6)}px`;
  const frames = [
    { transform: 'scale(.1)', opacity: 1 },
    { transform: 'scale(1)', opacity: 0 },
  ];
  animateAndRemove(blast, frames, { duration: 450, easing: 'cubic-bezier(.1, .7, .3, 1)' });
}

export function showConfetti(surface: HTMLElement, { width, height }: Viewport): void {
  for (let piece = 0; piece < CONFETTI_PIECES; piece++) {
    const confetti = spawn(surface, 'confetti', { x: width / 2, y: height / 2 });
    confetti.style.background = `hsl(${piece * 67} 90% 58%)`;
    const angle = (piece / CONFETTI_PIECES) * 2 * Math.PI;
    const distance = (Math.min(width, height) / 2) * (0.45 + Math.random() * 0.55);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance];
    const frames = [
      { transform: 'translate(0, 0) rotate(0)', opacity: 1, easing: 'cubic-bezier(.1, .8, .3, 1)' },
      { transform: `translate(${x}px, ${y}px) rotate(400deg)`, opacity: 1, offset: 0.65, easing: 'ease-in' },
      { transform: `translate(${x}px, ${y + 40}px) rotate(520deg)`, opacity: 0 },
    ];
    animateAndRemove(confetti, frames, { duration: 900 });
  }
}

/** Shows a ring around a finger, which closes as the time for a hold runs out. The caller removes it. */
export function showHoldRing(surface: HTMLElement, finger: Point, duration: number): HTMLElement {
  const ring = spawn(surface, 'hold', finger);
  ring.style.animationDuration = `${duration}ms`;
  return ring;
}
