/** Asks before one game is deleted. Cancel comes first, so that it has the focus and a second Enter deletes nothing. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Summary } from '../../../../play/history/summary.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { ErrorAlert } from '../../../components/notice.js';
import { Popover } from '../../../components/popover.js';
import { useDateFormat } from '../../../components/records/date-format.js';
import type { PopoverProps } from '../../../components/use-popover.js';
import { afterFrame } from '../../../platform/after-frame.js';

interface DeleteDialogProps extends PopoverProps {
  readonly game: Summary;
  /** Called once the dialog has closed, and has given the focus back. */
  onDeleted(): void;
}

export function DeleteDialog({ game, onDeleted, ...popover }: DeleteDialogProps): JSX.Element {
  const { history } = useApp();
  const t = useMessages();
  const formatDate = useDateFormat('minute');
  const failed = useSignal(false);
  const remove = async (): Promise<void> => {
    try {
      await history.remove([game.id]);
      popover.onClose();
      afterFrame(onDeleted);
    } catch {
      failed.value = true;
    }
  };
  return (
    <Popover label={t.deleting.question} {...popover}>
      <h2>{t.deleting.question}</h2>
      <p>{[t.shortResults[game.result], t.time(game.time), formatDate(game)].join(' · ')}</p>
      <p class="note">{t.deleting.warning}</p>
      <div class="actions">
        <Button label={t.cancel} onClick={popover.onClose} />
        <Button class="danger" label={t.deleting.action} onClick={remove} />
      </div>
      <ErrorAlert>{failed.value && t.deleting.failed}</ErrorAlert>
    </Popover>
  );
}
