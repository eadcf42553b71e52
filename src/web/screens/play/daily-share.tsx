import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { dailyShareText } from '../../../i18n/sentences/shared-hall.js';
import { useApp } from '../../app/context.js';
import { useWords } from '../../app/messages.js';
import { Copyable } from '../../components/copyable.js';

export function DailyShare(): JSX.Element | null {
  const { outcome } = useApp().controller;
  const t = useWords();
  const asked = useSignal(false);
  const result = outcome && dailyShareText(outcome, t);
  if (!result) return null;
  return asked.value ? (
    <Copyable label={t.hall.daily.share} text={`${result} ${new URL('#daily', location.href)}`} />
  ) : (
    <button type="button" class="link" onClick={() => (asked.value = true)}>
      {t.hall.daily.share}
    </button>
  );
}
