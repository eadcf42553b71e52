/** What every component can reach through `useApp`: the play layer, and the state of the page itself. */
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createContext, options } from 'preact';
import { useContext } from 'preact/hooks';
import type { Theme } from '../../board/drawing/palette.js';
import type { Opened } from '../../formats/opened.js';
import { FIRST_SCREEN_MESSAGES, type FirstScreenMessages } from '../../i18n/catalogues/web-first-screen.js';
import { type Language, matchLanguage } from '../../i18n/language.js';
import type { Player } from '../../play/player.js';
import { watch } from '../../play/signals.js';
import type { GameInput } from '../../replay/recording.js';
import { afterFrame } from '../platform/after-frame.js';

export type Tab = 'game' | 'coach' | 'records' | 'settings' | 'help' | 'about';

/** A screen with a board of its own, over the game. */
export type Room =
  { readonly kind: 'analysis' | 'quiz' | 'review' } | { readonly kind: 'opened'; readonly opened: Opened };

export interface App extends Player {
  /** Sends input from the board. The board gets the next frame to itself, and components render after it. */
  play(input: GameInput): void;
  readonly language: ReadonlySignal<Language>;
  readonly messages: ReadonlySignal<FirstScreenMessages>;
  readonly theme: ReadonlySignal<Theme>;
  readonly reducedMotion: ReadonlySignal<boolean>;
  /** Whether there are fingers to design for. */
  readonly touch: Signal<boolean>;
  /** Whether a tap flags and a hold opens, in place of the reverse. */
  readonly tapFlags: Signal<boolean>;
  /** The cell under a finger. The mouse's pressed cells are part of the recording instead. */
  readonly touched: Signal<number | null>;
  readonly menu: Signal<Tab | null>;
  readonly room: Signal<Room | null>;
  /** Something that went wrong outside the game, until it is dismissed. */
  readonly notice: Signal<string | null>;
  /** Uses code that is being fetched, or says that it could not be. */
  load<Code>(code: Promise<Code>, use: (code: Code) => void): void;
}

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => {
    matches.value = list.matches;
  });
  return matches;
}

export function createApp(player: Player): App {
  const { controller, settings } = player;
  let boardFirst = false;
  options.debounceRendering = (render) => (boardFirst ? afterFrame(render) : queueMicrotask(render));
  const play = (input: GameInput): void => {
    boardFirst = true;
    controller.input(input);
    boardFirst = false;
  };

  const languages = signal(navigator.languages);
  addEventListener('languagechange', () => {
    languages.value = navigator.languages;
  });
  const language = computed(() => {
    const chosen = settings.value.language;
    return chosen === 'auto' ? matchLanguage(languages.value) : chosen;
  });
  const messages = computed(() => FIRST_SCREEN_MESSAGES[language.value]);
  const [dark, contrast] = [media('(prefers-color-scheme: dark)'), media('(prefers-contrast: more)')];
  const theme = computed((): Theme => {
    const chosen = settings.value.theme;
    return chosen !== 'system' ? chosen : contrast.value ? 'contrast' : dark.value ? 'dark' : 'light';
  });

  effect(() => {
    const root = document.documentElement;
    root.lang = messages.value.locale;
    document.title = messages.value.title;
    root.dataset.theme = theme.value;
    const colour = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
  });

  const tapFlags = signal(false);
  watch(
    () => controller.session,
    () => (tapFlags.value = false),
  );

  const [menu, room, notice] = [
    signal<Tab | null>(null),
    signal<Room | null>(null),
    signal<string | null>(null),
  ];
  return {
    ...player,
    play,
    language,
    messages,
    theme,
    reducedMotion: media('(prefers-reduced-motion: reduce)'),
    touch: signal(matchMedia('(pointer: coarse)').matches),
    tapFlags,
    touched: signal(null),
    menu,
    room,
    notice,
    load(code, use) {
      code.then(use, () => {
        menu.value = room.value = null;
        notice.value = messages.peek().loadFailed;
      });
    },
  };
}

export const AppContext = createContext<App>(undefined as never);

export function useApp(): App {
  return useContext(AppContext);
}

export function useFirstScreenMessages(): FirstScreenMessages {
  return useApp().messages.value;
}
