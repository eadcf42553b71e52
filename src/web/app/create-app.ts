/** Builds the `App` around a player, and keeps the document's language, theme and title up to date. */
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals';
import { options } from 'preact';
import type { Theme } from '../../board/drawing/palette.js';
import { FIRST_SCREEN_MESSAGES } from '../../i18n/catalogues/web-first-screen.js';
import { type Language, matchLanguage } from '../../i18n/language.js';
import type { Coach } from '../../play/coaching/coach.js';
import type { Player } from '../../play/player.js';
import { afterFrame } from '../platform/after-frame.js';
import { createTapFlags } from '../screens/play/panel/tap-mode.js';
import type { App } from './context.js';
import { Router } from './router.js';
import { ROUTES } from './routes.js';

function mediaQuery(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener('change', () => (matches.value = list.matches));
  return matches;
}

function languageOf({ settings }: Player): ReadonlySignal<Language> {
  const preferred = signal(navigator.languages);
  addEventListener('languagechange', () => (preferred.value = navigator.languages));
  return computed(() => {
    const chosen = settings.value.language;
    return chosen === 'auto' ? matchLanguage(preferred.value) : chosen;
  });
}

function themeOf({ settings }: Player): ReadonlySignal<Theme> {
  const dark = mediaQuery('(prefers-color-scheme: dark)');
  const contrast = mediaQuery('(prefers-contrast: more)');
  return computed(() => {
    if (settings.value.theme !== 'system') return settings.value.theme;
    if (contrast.value) return 'contrast';
    return dark.value ? 'dark' : 'light';
  });
}

function updateDocument({ messages, theme, screenTitle }: App): void {
  const root = document.documentElement;
  root.lang = messages.value.locale;
  root.dataset.theme = theme.value;
  document.title = [screenTitle.value, messages.value.title].filter(Boolean).join(' · ');
  const colour = getComputedStyle(root).getPropertyValue('--page');
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', colour);
}

export function createApp(player: Player): App {
  const language = languageOf(player);
  const coach = signal<Coach | null>(null);
  let isBoardInput = false;
  options.debounceRendering = (render) => (isBoardInput ? afterFrame(render) : queueMicrotask(render));

  const app: App = {
    ...player,
    router: new Router(ROUTES),
    language,
    messages: computed(() => FIRST_SCREEN_MESSAGES[language.value]),
    theme: themeOf(player),
    reducedMotion: mediaQuery('(prefers-reduced-motion: reduce)'),
    screenTitle: signal(null),
    notice: signal(null),
    usesTouch: signal(matchMedia('(pointer: coarse)').matches),
    tapFlags: createTapFlags(player),
    touchedCell: signal(null),
    coach,
    hallAccount: signal(null),
    sendInput(input, game = player.controller) {
      isBoardInput = true;
      game.input(input);
      isBoardInput = false;
    },
    whenLoaded(code, use) {
      app.clearLoadFailure();
      code.then(use, app.reportLoadFailure);
    },
    reportLoadFailure: () => (app.notice.value = app.messages.value.loadFailed),
    clearLoadFailure() {
      if (app.notice.peek() === app.messages.peek().loadFailed) app.notice.value = null;
    },
    loadCoach(use) {
      if (coach.value) return use?.(coach.value);
      app.whenLoaded(import('../screens/play/panel/game-panel.js'), ({ createCoach }) => {
        coach.value ??= createCoach(app);
        use?.(coach.value);
      });
    },
  };

  effect(() => updateDocument(app));
  return app;
}
