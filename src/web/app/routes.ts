/**
 * The route table: every address of the web game, and the code that it loads. The game itself has no hash.
 * To add a screen, give it a folder under screens/, export its component as the default, and add a row here.
 */
import type { App } from './context.js';
import type { Route, ScreenArgumentsOf } from './router.js';

export const ROUTES = [
  // The menu's tabs, in the order in which they are shown.
  { address: '#/game', tab: 'game', load: () => import('../screens/play/picker/picker.js') },
  { address: '#/coach', tab: 'coach', load: () => import('../screens/play/menu/game-menu.js') },
  { address: '#/progress', tab: 'records', load: () => import('../screens/progress/progress.js') },
  { address: '#/settings', tab: 'settings', load: () => import('../screens/settings/settings.js') },
  { address: '#/learn', tab: 'help', load: () => import('../screens/learn/learn.js') },
  { address: '#/about', tab: 'about', load: () => import('../screens/settings/about.js') },

  // Screens that cover the whole game.
  { address: '#/learn/quiz', load: () => import('../screens/quiz/quiz.js') },
  { address: '#/analyse', load: () => import('../screens/analysis/analysis.js') },
  { address: '#/analyse/replay', needsData: true, load: () => import('../screens/replay/replay.js') },
  { address: '#/offer', needsData: true, load: () => import('../screens/board-offer/board-offer.js') },

  // Links that players share. `#b1…` holds a board and `#r1…` a replay. The digit is the format's version.
  { link: /^#[br]\d/, load: async () => (await import('./open-file.js')).showLink },
  { link: /^#daily$/, load: async () => (await import('./open-file.js')).showDaily },
] as const satisfies readonly Route<App>[];

// This lets the compiler check each call of `router.open`. The router cannot import the table's type instead,
// because the screens import the router, and that would be a cycle.
declare module './router.js' {
  interface ScreenArguments extends ScreenArgumentsOf<(typeof ROUTES)[number]> {}
}
