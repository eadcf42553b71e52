/** The values of the counters that the player has chosen. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatCounter } from '../../../../i18n/sentences/counters.js';
import { type CounterValues, readCounters } from '../../../../play/game/counters.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { afterFrame } from '../../../platform/after-frame.js';
import './counter-list.css';

/** How often the rates are brought up to date while the player makes no click. */
const IDLE_INTERVAL_MS = 500;

export function CounterList(): JSX.Element {
  const app = useApp();
  const t = useMessages().counters;
  const { session, hidden, outcome } = app.controller;
  const isRunning = session.state.status === 'playing' && !hidden;
  const values = useSignal<CounterValues | null>(null);
  useEffect(() => {
    let timer: number | undefined;
    const read = (): void => {
      values.value = readCounters(app);
      clearTimeout(timer);
      if (isRunning) timer = window.setTimeout(read, IDLE_INTERVAL_MS);
    };
    // A click is counted after the frame that draws it, so that the counters never delay the board.
    let isShown = true;
    const stopListening = app.controller.onInput(({ move }) => move && afterFrame(() => isShown && read()));
    read();
    return () => {
      isShown = false;
      stopListening();
      clearTimeout(timer);
    };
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
