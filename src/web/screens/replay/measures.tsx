/** A replay's statistics at the moment that is shown: a few, or all of them. Pressing one explains it. */
import { type Signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { DEFAULT_MEASURES, describeMeasures } from '../../../i18n/sentences/measures.js';
import type { ReplayViewer } from '../../../play/coaching/replay-viewer.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button } from '../../components/buttons.js';

export function Measures({
  viewer,
  showsAll,
}: {
  viewer: ReplayViewer;
  showsAll: Signal<boolean>;
}): JSX.Element {
  const t = useMessages().replay;
  const measures = describeMeasures(viewer.figures, viewer.gameFigures, useApp().language.value);
  const explained = useSignal<string | null>(null);
  const shown = measures.filter(({ key }) => DEFAULT_MEASURES.includes(key) || showsAll.value);
  const toggleLabel = showsAll.value ? t.fewerFigures : t.allFigures;
  const note = useRef<HTMLElement>(null);
  useEffect(() => {
    if (explained.value) note.current?.scrollIntoView({ block: 'nearest' });
  }, [explained.value]);
  return (
    <section class="statistics" aria-label={t.statistics}>
      <div>
        {shown.map(({ key, label, value, about }) => (
          <button
            key={key}
            type="button"
            class="plain"
            title={about}
            aria-expanded={explained.value === key}
            onClick={() => (explained.value = explained.value === key ? null : key)}
          >
            <small>{label}</small> {value}
          </button>
        ))}
      </div>
      <small ref={note} aria-live="polite">
        {shown.find(({ key }) => key === explained.value)?.about}{' '}
        <Button class="link" label={toggleLabel} onClick={() => (showsAll.value = !showsAll.value)} />
      </small>
    </section>
  );
}
