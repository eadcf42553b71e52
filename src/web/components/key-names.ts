import type { WebMessages } from '../../i18n/catalogues/web-first-screen.js';

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** How a bound key is written on screen. An action with no key gets a dash. */
export function keyName(key: string | undefined, t: WebMessages): string {
  if (key === undefined) return '–';
  if (key === ' ') return t.space;
  return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}
