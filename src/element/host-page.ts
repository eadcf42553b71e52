/** What the element reads from the page around it: its own content, the language and the colour scheme. */
import { type Language, matchLanguage } from '../i18n/language.js';
import type { Source } from './content.js';
import { create } from './dom.js';

const PREFERS_DARK = '(prefers-color-scheme: dark)';

/** Unlike `textContent`, this keeps the breaks that an editor writes as tags. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  const text = [...node.childNodes].map(textOf).join('');
  return /^(BR|P|DIV|LI|TR)$/.test(node.nodeName) ? `\n${text}\n` : text;
}

export function sourceOf(host: HTMLElement): Source {
  const read = (name: string): string => host.getAttribute(name)?.trim() ?? '';
  const link = read('link');
  const rows = link ? '' : read('rows') || textOf(host);
  return { link, rows, mines: read('mines'), start: read('start') };
}

/** The element and everything that holds it, nearest first, through any shadow roots. */
function ancestorsOf(host: Element): Element[] {
  const ancestors = [];
  for (let node: Node | null = host; node; node = node instanceof ShadowRoot ? node.host : node.parentNode) {
    if (node instanceof Element) ancestors.push(node);
  }
  return ancestors;
}

/** A page that names no language gets the reader's. */
export function languageOf(host: HTMLElement): Language {
  const tag = ancestorsOf(host)
    .find((element) => element.hasAttribute('lang'))
    ?.getAttribute('lang');
  return matchLanguage(tag ? [tag] : navigator.languages);
}

/** The system's preference decides if the page has both schemes, or names neither. */
export function themeOf(host: HTMLElement): 'light' | 'dark' {
  const chosen = host.getAttribute('theme')?.trim().toLowerCase();
  if (chosen === 'light' || chosen === 'dark') return chosen;
  const { colorScheme } = getComputedStyle(host);
  const meta = (): string =>
    document.querySelector<HTMLMetaElement>('meta[name=color-scheme]')?.content ?? '';
  const schemes = colorScheme === 'normal' ? meta() : colorScheme;
  const [light, dark] = [schemes.includes('light'), schemes.includes('dark')];
  return (light === dark ? matchMedia(PREFERS_DARK).matches : dark) ? 'dark' : 'light';
}

/** Calls `listener` whenever any of these may have changed, until the signal aborts. */
export function watchPage(shadow: ShadowRoot, listener: () => void, signal: AbortSignal): void {
  const { host } = shadow;
  const mutations = new MutationObserver(listener);
  for (const element of ancestorsOf(host).slice(1)) mutations.observe(element, { attributes: true });
  mutations.observe(host, { attributes: true, childList: true, characterData: true, subtree: true });
  matchMedia(PREFERS_DARK).addEventListener('change', listener, { signal });

  // No event tells that a style sheet has changed the scheme, but a transition of a colour that depends on it does.
  const probe = shadow.appendChild(create('span', { ontransitionrun: listener }));
  probe.style.cssText = 'position: absolute; color: light-dark(#000, #fff); transition: color 1ms';
  // A hidden element has no transitions, so it looks again when it is shown.
  const sizes = new ResizeObserver(listener);
  sizes.observe(host);

  signal.addEventListener('abort', () => {
    mutations.disconnect();
    sizes.disconnect();
    probe.remove();
  });
}
