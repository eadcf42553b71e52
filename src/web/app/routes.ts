/**
 * The route table: every address of the web game, and the code that it loads.
 * To add a screen, give it a folder under screens/, export its component as the default, and add a row here.
 */
import { PlayScreen } from '../screens/play/play.js';
import type { App } from './context.js';
import { PLAY, type Route, type ScreenArgumentsOf } from './router.js';

export const ROUTES = [
  { address: PLAY, load: async () => ({ default: PlayScreen }) },
  { address: '#/offer', withoutProps: PLAY, load: () => import('../screens/board-offer/board-offer.js') },
  { address: '#/learn', load: () => import('../screens/learn/learn.js') },
  { address: '#/learn/lesson', withoutProps: '#/learn', load: () => import('../screens/puzzles/lesson.js') },
  { address: '#/learn/puzzles', load: () => import('../screens/puzzles/practice.js') },
  { address: '#/learn/sprint', load: () => import('../screens/puzzles/sprint.js') },
  { address: '#/learn/drills', load: () => import('../screens/puzzles/drills.js') },
  { address: '#/learn/quiz', load: () => import('../screens/quiz/quiz.js') },
  { address: '#/progress', load: () => import('../screens/progress/progress.js') },
  { address: '#/analyse', load: () => import('../screens/analysis/analysis.js') },
  {
    address: '#/analyse/replay',
    withoutProps: '#/analyse',
    load: () => import('../screens/replay/replay.js'),
  },
  { address: '#/compete', load: () => import('../screens/compete/compete.js') },
  { address: '#/compete/:id', load: () => import('../screens/contest/page/page.js') },
  { address: '#/compete/:id/play', load: () => import('../screens/contest/race/race.js') },
  { address: '#/compete/:id/projector', load: () => import('../screens/contest/projector/projector.js') },
  { address: '#/compete/:id/compare/:board', load: () => import('../screens/contest/compare/compare.js') },
  { address: '#/settings', load: () => import('../screens/settings/settings.js') },

  // Links that players share. `#b1…` holds a board, `#p1…` a position and `#r1…` a replay. The digit is the format's version.
  { link: /^#[bpr]\d/, load: async () => (await import('./open-file.js')).showLink },
  {
    link: /^#daily(-(beginner|intermediate|expert))?$/,
    load: async () => (await import('./open-file.js')).showDaily,
  },
  // The service worker sends the page here when another app has shared something with it.
  { link: /^#shared$/, load: async () => (await import('./open-file.js')).showShared },
] as const satisfies readonly Route<App>[];

// This lets the compiler check each call of `router.open`. The router cannot import the table's type instead,
// because the screens import the router, and that would be a cycle.
declare module './router.js' {
  interface ScreenArguments extends ScreenArgumentsOf<(typeof ROUTES)[number]> {}
}
