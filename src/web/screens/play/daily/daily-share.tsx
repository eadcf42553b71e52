/** A popover that copies a day's results: a line for each daily board that was won, with a link to that board. */
import type { JSX } from 'preact';
import { dailyShareText } from '../../../../i18n/sentences/daily.js';
import { type DailyResult, dailyResults } from '../../../../play/history/daily-results.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Copyable } from '../../../components/copyable.js';
import { useAsync } from '../../../components/hooks.js';
import { ErrorAlert } from '../../../components/notice.js';
import { Popover } from '../../../components/popover.js';
import type { PopoverProps } from '../../../components/use-popover.js';

function linkTo({ level }: DailyResult): URL {
  return new URL(level === 'intermediate' ? '#daily' : `#daily-${level}`, location.href);
}

export function DailyShare({ day, ...props }: PopoverProps & { day: number }): JSX.Element | null {
  const app = useApp();
  const t = useMessages();
  const [results] = useAsync(() => dailyResults(app, day), [day]);
  if (!results.value) return null;
  const lines = results.value.map((result) => `${dailyShareText(result, t)} ${linkTo(result)}`);
  return (
    <Popover label={t.dailyBoard} {...props}>
      {lines.length > 0 ? (
        <Copyable label={t.daily.share} text={lines.join('\n')} rows={lines.length * 3} />
      ) : (
        <ErrorAlert>{t.warnings['unreadable-records']}</ErrorAlert>
      )}
    </Popover>
  );
}
