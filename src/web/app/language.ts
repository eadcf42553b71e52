/** Chooses the player's language. English comes with the first screen, and Chinese is fetched for those who read it. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import {
  ENGLISH_FIRST_SCREEN,
  type FirstScreenMessages,
  loadChineseFirstScreen,
} from '../../i18n/catalogues/web-first-screen.js';
import { type Language, matchLanguage } from '../../i18n/language.js';
import type { Player } from '../../play/player.js';

const chinese = signal<FirstScreenMessages | null>(null);

/** If the messages cannot be fetched, the game goes on in English. */
async function fetchMessages(language: Language): Promise<void> {
  if (language === 'zh') chinese.value = await loadChineseFirstScreen().catch(() => null);
}

/** Starts to fetch the messages in the browser's language, before the settings have been read. */
export function prefetchMessages(): void {
  fetchMessages(matchLanguage(navigator.languages));
}

/** Resolves once the first screen's messages are there. After that, the language changes only when its messages are. */
export async function loadLanguage({ settings }: Player): Promise<ReadonlySignal<Language>> {
  const preferred = signal(navigator.languages);
  addEventListener('languagechange', () => (preferred.value = navigator.languages));
  const wanted = computed(() => {
    const chosen = settings.value.language;
    return chosen === 'auto' ? matchLanguage(preferred.value) : chosen;
  });
  await fetchMessages(wanted.value);
  effect(() => void fetchMessages(wanted.value));
  return computed(() => (chinese.value ? wanted.value : 'en'));
}

export function firstScreenMessages(language: Language): FirstScreenMessages {
  return (language === 'zh' && chinese.value) || ENGLISH_FIRST_SCREEN;
}
