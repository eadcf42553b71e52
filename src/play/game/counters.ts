/**
 * The counters that can be shown beside the board. The clicks are the player's own. The others depend on the 3BV,
 * which tells something of the hidden layout, so they wait for the end of the game or else make it unranked.
 */
import { MeasuredPlayback } from '../../replay/measured-playback.js';
import { estimatedTimeOf, ratio, stnbOf, type ThreeBVProgress } from '../../replay/ratings.js';
import { efficiencyOf, speedOf } from '../history/summary.js';
import type { Player } from '../player.js';
import type { CounterName } from '../settings/settings.js';
import type { Session } from './session.js';

/** A counter is null while it is hidden, or has no meaning. */
export interface CounterValues extends Record<CounterName, number | null> {
  /** How much of the 3BV is solved. */
  readonly solved: number | null;
}

const ALWAYS_KNOWN: readonly CounterName[] = ['clicks', 'clickRate'];

export function dependsOnLayout(counter: CounterName): boolean {
  return !ALWAYS_KNOWN.includes(counter);
}

/** Each running game's 3BV is counted as its events arrive, so that a click on a huge board does not recount it. */
const measured = new WeakMap<Session, { playback: MeasuredPlayback; events: number }>();

function progressOf(session: Session): ThreeBVProgress | null {
  const { layout, events } = session.recording;
  if (!layout) return null;
  const { playback, events: applied } = measured.get(session) ?? {
    playback: new MeasuredPlayback({ ...session.recording, layout }),
    events: events.length,
  };
  for (const event of events.slice(applied)) playback.apply(event);
  measured.set(session, { playback, events: events.length });
  return { ...playback.figures(), time: session.time };
}

/** Whether the running game's hidden figures are to be shown now. */
function showsHidden({ controller, settings }: Pick<Player, 'controller' | 'settings'>): boolean {
  const { counters, liveCounters } = settings.value;
  const isRunning = controller.session.state.status === 'playing' && !controller.hidden;
  return isRunning && liveCounters && counters.some(dependsOnLayout) && controller.allowsHelp;
}

/** Returns the values to show. If they tell anything hidden, this is recorded as help before they are returned. */
export function readCounters(player: Pick<Player, 'controller' | 'settings'>): CounterValues {
  const { controller } = player;
  const { session } = controller;
  const isLive = showsHidden(player);
  if (isLive && !session.playback.wasAssisted) controller.input({ kind: 'hint' });

  const progress = isLive ? progressOf(session) : controller.outcome?.summary;
  const clicks = session.playback.clickCount;
  return {
    clicks,
    clickRate: ratio(clicks, session.time / 1000),
    threeBV: progress?.threeBV ?? null,
    solved: progress?.solved ?? null,
    speed: progress ? speedOf(progress) : null,
    efficiency: progress ? efficiencyOf({ ...progress, clicks }) : null,
    stnb: progress ? stnbOf(session.recording.board, progress) : null,
    estimatedTime: progress ? estimatedTimeOf(progress) : null,
  };
}
