/** Short effects above the board. They run on the compositor, take no input and remove themselves. */
import type { Point } from '../camera.js';

function spawn(layer: HTMLElement, name: string, { x, y }: Point): HTMLElement {
  const element = layer.appendChild(document.createElement('div'));
  element.className = name;
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
  return element;
}

function play(element: HTMLElement, frames: Keyframe[], timing: KeyframeAnimationOptions): void {
  element.animate(frames, { fill: 'both', ...timing }).onfinish = () => element.remove();
}

export function explode(layer: HTMLElement, at: Point, cellSize: number): void {
  const blast = spawn(layer, 'blast', at);
  blast.style.width = blast.style.height = `${Math.max(160, cellSize * 6)}px`;
  const frames = [
    { transform: 'scale(.1)', opacity: 1 },
    { transform: 'scale(1)', opacity: 0 },
  ];
  play(blast, frames, { duration: 450, easing: 'cubic-bezier(.1, .7, .3, 1)' });
}

export function celebrate(layer: HTMLElement, at: Point, reach: number): void {
  const pieces = 28;
  for (let piece = 0; piece < pieces; piece++) {
    const confetti = spawn(layer, 'confetti', at);
    confetti.style.background = `hsl(${piece * 67} 90% 58%)`;
    const angle = (piece / pieces) * 2 * Math.PI;
    const far = reach * (0.45 + Math.random() * 0.55);
    const [x, y] = [Math.cos(angle) * far, Math.sin(angle) * far];
    const frames = [
      { transform: 'translate(0, 0) rotate(0)', opacity: 1, easing: 'cubic-bezier(.1, .8, .3, 1)' },
      { transform: `translate(${x}px, ${y}px) rotate(400deg)`, opacity: 1, offset: 0.65, easing: 'ease-in' },
      { transform: `translate(${x}px, ${y + 40}px) rotate(520deg)`, opacity: 0 },
    ];
    play(confetti, frames, { duration: 900 });
  }
}

/** A ring around the finger that closes as the hold runs out. Returns the way to take it off. */
export function showHold(layer: HTMLElement, at: Point, duration: number): () => void {
  const ring = spawn(layer, 'hold', at);
  ring.style.animationDuration = `${duration}ms`;
  return () => ring.remove();
}
