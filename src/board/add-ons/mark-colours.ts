/** The colours of the coach's marks and of the odds. Each fills its own background, so all themes share them. */
import type { PageMark } from '../../coach/explanation/page.js';

export const INK = '#101a30';
export const OUTLINE = '#e0218a';
export const DOUBT = '#e85d00';

const SAFE = '#7fe39a';
const MINED = '#ff968c';
const IN_QUESTION = '#ffd84d';
/** For the groups A, B, C and so on. */
const GROUPS = ['#d8c4ff', '#9be8f5', '#ffc9a3', '#f5f0a0', '#f9bfe3'];

export function colourOfMark({ kind, letter }: PageMark): string {
  if (kind === 'clue') return OUTLINE;
  if (kind === 'safe') return SAFE;
  if (kind === 'mine') return MINED;
  if (letter === '?') return IN_QUESTION;
  return GROUPS[(letter.charCodeAt(0) - 'A'.charCodeAt(0)) % GROUPS.length];
}

/** The risk of a typical cell that nothing is known about. Its colour is like that of a covered cell. */
const USUAL_RISK = 0.2;
const USUAL = '#c3d3f0';
const NEARLY_SAFE = '#c4f2b8';

/**
 * The best chance to win is green, and a lower one fades towards the colour of a covered cell. Most guesses come close
 * to the best, so the share is raised to a high power to tell them apart.
 */
export function colourOfWinChance(shareOfBest: number): string {
  return `color-mix(in oklab, ${SAFE} ${Math.round(100 * shareOfBest ** 16)}%, ${USUAL})`;
}

/** A risk below the usual one is greener, and one above it is redder. */
export function colourOfRisk(risk: number): string {
  if (risk === 0) return SAFE;
  const [tint, share] =
    risk < USUAL_RISK
      ? [NEARLY_SAFE, 1 - risk / USUAL_RISK]
      : [MINED, (risk - USUAL_RISK) / (1 - USUAL_RISK)];
  return `color-mix(in oklab, ${tint} ${Math.round(100 * Math.sqrt(share))}%, ${USUAL})`;
}
