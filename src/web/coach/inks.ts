import type { Mark } from '../../coach/page.js';

/** The coach's marks bring their own ground, so they are the same in every theme. */
export const INK = '#101a30';
export const SAFE = '#7fe39a';
export const MINED = '#ff968c';
export const OUTLINE = '#e0218a';

const GROUPS = ['#d8c4ff', '#9be8f5', '#ffc9a3', '#f5f0a0', '#f9bfe3'];

export function groundOf({ kind, letter }: Mark): string {
  if (kind === 'clue') return OUTLINE;
  if (kind === 'safe' || kind === 'mine') return kind === 'safe' ? SAFE : MINED;
  return GROUPS[(letter.charCodeAt(0) - 'A'.charCodeAt(0)) % GROUPS.length];
}

/** From green through yellow to red. Most chances are small, so those get most of the range. */
export function groundAt(risk: number): string {
  return risk === 0 ? SAFE : `hsl(${95 - 92 * Math.sqrt(risk)} 90% ${88 - 12 * risk}%)`;
}
