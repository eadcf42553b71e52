import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { dailyShareText } from '../../../i18n/sentences/daily.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Copyable } from '../../components/copyable.js';

export function DailyShare(): JSX.Element | null {
  const { outcome } = useApp().controller;
  const t = useMessages();
  const asked = useSignal(false);
  const result = outcome && dailyShareText(outcome, t);
  if (!result) return null;
  return asked.value ? (
    <Copyable label={t.daily.share} text={`${result} ${new URL('#daily', location.href)}`} />
  ) : (
    <button type="button" class="link" onClick={() => (asked.value = true)}>
      {t.daily.share}
    </button>
  );
}
