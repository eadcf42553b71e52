/** An open-loop load test: Expert wins and deals are sent at a fixed rate, however far behind the server is. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Deal } from '../../src/protocol/schemas.js';
import { serve } from '../../tests/server/server-process.js';
import { OPENED_AT, winning } from '../../tests/server/winning.js';
import { median, quantile, report } from '../report.js';
import { call, callOrThrow, EXPERT, joinPlayers } from './caller.js';

const RATE = 200;
const [WARM_UP, MEASURED] = [3 * RATE, 20 * RATE];
const PLAYERS = 1200;

/** The median number of events in won Expert games that the competitive clones recorded. */
const EVENTS = 5000;

/** Long enough that no Expert win is refused as too fast. */
const GAME_MS = 30_000;

/** Deals a game and encodes its win in advance. The returned function gives the last event its time, and sends it. */
async function prepare(address: string, player: number): Promise<() => Promise<number>> {
  const deal = await callOrThrow<Deal>(address, player, 'POST', 'games', JSON.stringify(EXPERT));
  const dealtAt = performance.now();
  const { events, ...rest } = winning(EXPERT, deal, GAME_MS, EVENTS);
  const cut = events.lastIndexOf(';', events.length - 2) + 1;
  const head = Buffer.from(JSON.stringify({ ...rest, events: events.slice(0, cut) }).slice(0, -2));
  const release = String(Buffer.from(events.slice(events.indexOf(' ', cut))));
  return async () => {
    const last = `${OPENED_AT + Math.round(performance.now() - dealtAt)}${release}"}`;
    return (await call(address, player, 'PUT', `games/${deal.id}`, head, last)).status;
  };
}

/** Each tick submits one win and asks for one deal. Both are timed from when the tick was due. */
export async function benchLoad(database: string): Promise<void> {
  const { address, stop } = await serve(['--database', database, '--trust-proxy']);
  try {
    await joinPlayers(address, PLAYERS);
    const sends = [];
    let ready = 0;
    for (let game = 0; game < WARM_UP + MEASURED; game++) {
      sends.push(await prepare(address, game % PLAYERS));
      // The ticks start late enough that each game is sent at least `GAME_MS` after its deal.
      ready = Math.max(ready, performance.now() + GAME_MS + 1000 - (1000 * game) / RATE);
    }
    await sleep(Math.max(0, ready - performance.now()));

    const zero = performance.now();
    const ticks = [];
    for (const [game, send] of sends.entries()) {
      const due = zero + (1000 * game) / RATE;
      while (performance.now() < due) await sleep(due - performance.now());
      const timed = (status: number): { ok: boolean; took: number; at: number } => ({
        ok: status === 200,
        took: performance.now() - due,
        at: performance.now(),
      });
      const dealing = call(address, game % PLAYERS, 'POST', 'games', JSON.stringify(EXPERT));
      ticks.push(Promise.all([send().then(timed), dealing.then(({ status }) => timed(status))]));
    }
    const results = (await Promise.all(ticks)).slice(WARM_UP);
    const [wins, deals] = [0, 1].map((which) => results.map((pair) => pair[which]));
    const seconds = (Math.max(...wins.map(({ at }) => at)) - zero) / 1000 - WARM_UP / RATE;
    report(
      `Expert games of ${EVENTS} events verified a second`,
      wins.filter(({ ok }) => ok).length / seconds,
      '',
    );
    report('Requests that failed', results.flat().filter(({ ok }) => !ok).length, '', 1);
    for (const [what, list] of Object.entries({ 'A win': wins, 'A deal': deals })) {
      const times = list.map(({ took }) => took);
      report(`${what}, median`, median(times), 'ms');
      report(`${what}, p99`, quantile(times, 0.99), 'ms', 100);
    }
  } finally {
    await stop();
  }
}
