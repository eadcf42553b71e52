/** The values of the counters that the player has chosen. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCounter } from '../../../../i18n/sentences/counters.js';
import { type CounterValues, readCounters } from '../../../../play/game/counters.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import './counter-list.css';

/**
 * The counters are read by a timer, and not at each click, so that they add nothing to the work between an input and
 * its frame.
 */
const INTERVAL_MS = 100;

export function CounterList(): JSX.Element {
  const app = useApp();
  const t = useMessages().counters;
  const { session, hidden, outcome } = app.controller;
  const isRunning = session.state.status === 'playing' && !hidden;
  const values = useSignal<CounterValues | null>(null);
  useEffect(() => {
    const read = (): unknown => (values.value = readCounters(app));
    read();
    const timer = isRunning ? setInterval(read, INTERVAL_MS) : undefined;
    return () => clearInterval(timer);
  }, [session, isRunning, outcome]);
  return (
    <dl class="figures">
      {app.settings.value.counters.map((name) => (
        <div key={name} title={t.abouts[name]}>
          <dt>{t.labels[name]}</dt>
          <dd>{values.value && formatCounter(name, values.value)}</dd>
        </div>
      ))}
    </dl>
  );
}
