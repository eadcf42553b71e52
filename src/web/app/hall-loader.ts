/** The coach and the shared hall of fame load when they are first needed. */
import { signal } from '@preact/signals';
import type { Coach } from '../../play/coaching/coach.js';
import type { Coaching } from '../screens/play/coach-panel.js';
import type { App } from './context.js';
import type { Hall } from './shared-hall.js';

export const coaching = signal<Coaching | null>(null);

export function summonCoach(app: App, use: (coach: Coach) => void = () => {}): void {
  const { coach } = coaching.peek() ?? {};
  if (coach) use(coach);
  else {
    app.load(import('../screens/play/coach-panel.js'), ({ startCoaching }) => {
      coaching.value ??= startCoaching(app);
      use(coaching.value.coach);
    });
  }
}

export const hall = signal<Hall | null>(null);

/** The server is the page's own, so that the game makes no request to any other host. */
const HALL_ADDRESS = new URL('.', location.href).href;

/** Tells the other tabs that a name has been chosen or given up in this one. */
const tabs = new BroadcastChannel('demine halls');

export async function summonHall(app: App): Promise<Hall> {
  const { enterHall } = await import('./shared-hall.js');
  hall.value ??= enterHall(app, HALL_ADDRESS, tabs);
  return hall.value;
}

/** The first screen does not wait for the hall of fame's code. A first click that comes before it does. */
export function rejoinHall(app: App): void {
  const { controller, settings } = app;
  // The store is read again, as a message could be older than a sign-out.
  tabs.onmessage = async () => {
    await Promise.all([settings.reload('halls'), settings.reload('name')]);
    if (!hall.peek()) rejoinHall(app);
  };
  const member = settings.value.halls[HALL_ADDRESS];
  if (!member) return;
  const loaded = summonHall(app).catch(() => null);
  controller.useHall({
    name: member.name,
    deal: async (session, start) => (await loaded)?.account.games.deal(session, start) ?? null,
  });
}
