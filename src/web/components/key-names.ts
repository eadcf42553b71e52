import type { FirstScreenMessages } from '../../i18n/catalogues/web-first-screen.js';

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** Returns a bound key's name as it is written on screen. An action with no key gets a dash. */
export function keyName(key: string | undefined, t: FirstScreenMessages): string {
  if (key === undefined) return '–';
  if (key === ' ') return t.spaceKey;
  return ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}
