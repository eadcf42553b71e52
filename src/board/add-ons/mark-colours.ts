import type { PageMark } from '../../coach/explanation/page.js';

/** The coach's marks bring their own ground, so they are the same in every theme. */
export const INK = '#101a30';
export const SAFE = '#7fe39a';
export const MINED = '#ff968c';
export const OUTLINE = '#e0218a';

const GROUPS = ['#d8c4ff', '#9be8f5', '#ffc9a3', '#f5f0a0', '#f9bfe3'];

export function groundOf({ kind, letter }: PageMark): string {
  if (kind === 'clue') return OUTLINE;
  if (kind === 'safe' || kind === 'mine') return kind === 'safe' ? SAFE : MINED;
  if (letter === '?') return '#ffd84d';
  return GROUPS[(letter.charCodeAt(0) - 'A'.charCodeAt(0)) % GROUPS.length];
}

/** The usual risk of a cell that nothing is known about looks covered. Less is greener, and more is redder. */
const USUAL_RISK = 0.2;
const USUAL = '#c3d3f0';

export function groundAt(risk: number): string {
  if (risk === 0) return SAFE;
  const [other, share] =
    risk < USUAL_RISK ? ['#c4f2b8', 1 - risk / USUAL_RISK] : [MINED, (risk - USUAL_RISK) / (1 - USUAL_RISK)];
  return `color-mix(in oklab, ${other} ${Math.round(100 * Math.sqrt(share))}%, ${USUAL})`;
}
