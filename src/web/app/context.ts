/** The player's state as signals, so that each part of the page redraws only when its own part changes. */
import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext, useMemo } from 'preact/hooks';
import type { Theme } from '../../board/drawing/palette.js';
import type { Status } from '../../engine/game.js';
import type { Opened } from '../../formats/opened.js';
import { type Language, matchLanguage } from '../../i18n/language.js';
import { WEB_MESSAGES, type WebMessages } from '../../i18n/web.js';
import type { Outcome, Player } from '../../play/game/controller.js';
import type { Session } from '../../play/game/session.js';
import type { Settings } from '../../play/settings/settings.js';
import type { GameInput } from '../../replay/recording.js';
import { afterFrame } from '../platform/after-frame.js';

export type Tab = 'game' | 'coach' | 'records' | 'settings' | 'help' | 'about';

/** A screen with a board of its own, over the game. */
export type Room =
  { readonly kind: 'analysis' | 'quiz' | 'review' } | { readonly kind: 'opened'; readonly opened: Opened };

export interface App {
  readonly player: Player;
  /** Input on the board, which has the next frame to itself: the rest of the page follows in the one after. */
  play(input: GameInput): void;
  /** Follows anything that can be read from the player. */
  watch<Value>(read: () => Value): ReadonlySignal<Value>;
  readonly settings: ReadonlySignal<Settings>;
  readonly session: ReadonlySignal<Session>;
  readonly status: ReadonlySignal<Status>;
  readonly outcome: ReadonlySignal<Outcome | null>;
  /** Whether the board is hidden: paused, or taken over by another tab. */
  readonly hidden: ReadonlySignal<boolean>;
  readonly language: ReadonlySignal<Language>;
  readonly messages: ReadonlySignal<WebMessages>;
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
  const revision = signal(0);
  const refresh = (): void => {
    revision.value = revision.peek() + 1;
  };
  let boardFirst = false;
  player.subscribe(() => boardFirst || refresh());
  const play = (input: GameInput): void => {
    boardFirst = true;
    player.input(input);
    boardFirst = false;
    if (input.kind !== 'mv' || player.session.playback.mouse.held) afterFrame(refresh);
  };
  const watch = <Value>(read: () => Value): ReadonlySignal<Value> =>
    computed(() => {
      revision.value;
      return read();
    });

  const settings = watch(() => player.settings);
  const languages = signal(navigator.languages);
  addEventListener('languagechange', () => {
    languages.value = navigator.languages;
  });
  const language = computed(() => {
    const chosen = settings.value.language;
    return chosen === 'auto' ? matchLanguage(languages.value) : chosen;
  });
  const messages = computed(() => WEB_MESSAGES[language.value]);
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

  const session = watch(() => player.session);
  const tapFlags = signal(false);
  session.subscribe(() => {
    tapFlags.value = false;
  });

  const [menu, room, notice] = [
    signal<Tab | null>(null),
    signal<Room | null>(null),
    signal<string | null>(null),
  ];
  return {
    player,
    play,
    watch,
    settings,
    session,
    status: watch(() => player.session.game.status),
    outcome: watch(() => player.outcome),
    hidden: watch(() => player.session.paused || player.takenOver),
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

export function useMessages(): WebMessages {
  return useApp().messages.value;
}

/** Reads from the player, and renders again when the answer changes. `read` must not use props. */
export function useWatch<Value>(read: (player: Player) => Value): Value {
  const app = useApp();
  return useMemo(() => app.watch(() => read(app.player)), [app]).value;
}
