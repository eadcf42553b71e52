import type { WebMessages } from '../../i18n/web.js';

const ARROWS: Record<string, string> = { ArrowUp: '↑', ArrowDown: '↓', ArrowLeft: '←', ArrowRight: '→' };

/** The name under which a key is bound. A letter that is not Latin goes by the key's place instead. */
export function keyOf({ key, code }: KeyboardEvent): string {
  const foreign = key === 'Process' || /^[^\P{L}\p{Script=Latin}]$/u.test(key);
  if (foreign && code.startsWith('Key')) return code.slice(3).toLowerCase();
  return key.length === 1 ? key.toLowerCase() : key;
}

export function keyName(key: string | undefined, t: WebMessages): string {
  if (key === undefined) return '–';
  return key === ' ' ? t.space : (ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key));
}
