/** Asks before something that cannot be undone. Cancel comes first, so that it has the focus and a second Enter does nothing. */
import type { JSX } from 'preact';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import type { RequestError } from '../../../../protocol/client.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { useHallRequest } from '../../../components/hall-requests.js';
import { ErrorAlert } from '../../../components/notice.js';
import { Popover } from '../../../components/popover.js';
import type { PopoverProps } from '../../../components/use-popover.js';

interface ConfirmProps extends PopoverProps {
  readonly question: string;
  readonly warning: string;
  readonly action: string;
  /** The dialog stays open with the error, if there is one. */
  onConfirm(): Promise<RequestError | undefined>;
}

export function Confirm({ question, warning, action, onConfirm, ...popover }: ConfirmProps): JSX.Element {
  const t = useMessages();
  const request = useHallRequest();
  const confirm = async (): Promise<void> => {
    if (await request.run(onConfirm)) popover.onClose();
  };
  return (
    <Popover label={question} {...popover}>
      <h2 class="user-text">{question}</h2>
      <p class="note">{warning}</p>
      <div class="actions">
        <Button label={t.cancel} onClick={popover.onClose} />
        <Button class="danger" label={action} aria-disabled={request.working} onClick={confirm} />
      </div>
      <ErrorAlert>{request.error && describeRequestError(request.error, t)}</ErrorAlert>
    </Popover>
  );
}
