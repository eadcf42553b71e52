/** After a win on the daily board, a button that copies the result with a link to that board. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { dailyShareText } from '../../../../i18n/sentences/daily.js';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { Copyable } from '../../../components/copyable.js';

export function DailyShare({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const t = useMessages();
  const asked = useSignal(false);
  const result = dailyShareText(outcome, t);
  if (!result) return null;
  if (!asked.value) return <Button class="link" label={t.daily.share} onClick={() => (asked.value = true)} />;
  return <Copyable label={t.daily.share} text={`${result} ${new URL('#daily', location.href)}`} />;
}
