import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_MEASURES, type Measure } from '../../../i18n/sentences/measures.js';
import { useMessages } from '../../app/messages.js';

/** A few figures, or all of them. Each says what it means when it is pressed. */
export function Measures({ measures }: { measures: readonly Measure[] }): JSX.Element {
  const t = useMessages().replay;
  const all = useSignal(false);
  const asked = useSignal<string | null>(null);
  const shown = measures.filter(({ key }) => DEFAULT_MEASURES.includes(key) || all.value);
  return (
    <section class="statistics" aria-label={t.statistics}>
      <div>
        {shown.map(({ key, label, value, about }) => (
          <button
            key={key}
            type="button"
            class="plain"
            title={about}
            aria-expanded={asked.value === key}
            onClick={() => (asked.value = asked.value === key ? null : key)}
          >
            <small>{label}</small> {value}
          </button>
        ))}
      </div>
      <small aria-live="polite">
        {shown.find(({ key }) => key === asked.value)?.about}{' '}
        <button type="button" class="link" onClick={() => (all.value = !all.value)}>
          {all.value ? t.fewerFigures : t.allFigures}
        </button>
      </small>
    </section>
  );
}
