/** The button that shares a day's wins on the daily boards. */
import type { JSX } from 'preact';
import { lazy } from '../../../app/lazy.js';
import { Button } from '../../../components/buttons.js';
import { usePopover } from '../../../components/use-popover.js';

const DailyShare = lazy(async () => (await import('./daily-share.js')).DailyShare);

export function DailyShareButton({ day, label }: { day: number; label: string }): JSX.Element {
  const popover = usePopover();
  return (
    <>
      <Button class="link" label={label} {...popover.button} />
      {popover.props && <DailyShare day={day} {...popover.props} />}
    </>
  );
}
