/** Says which name a new best time is saved under, with the way to give one or to change it. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Outcome } from '../../../../play/game/outcome.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { PlayerNameDialog, RenameDialog } from '../../../components/name/name-dialogs.js';
import { type PopoverProps, usePopover } from '../../../components/use-popover.js';

/** A player without a name is asked for their own. Anyone else renames the record, unless they choose otherwise. */
function Dialog({ outcome, ...popover }: PopoverProps & { outcome: Outcome }): JSX.Element {
  const { settings } = useApp();
  const t = useMessages();
  const asksOwnName = useSignal(!settings.value.name && !outcome.summary.name);
  const unlist = (): void => {
    outcome.decline();
    popover.onClose();
  };
  const unlistLink = <Button class="link" label={t.names.unlist} onClick={unlist} />;
  if (asksOwnName.value) {
    const sign = (name: string): void => outcome.acceptWithName(name);
    return <PlayerNameDialog wants="name" links={unlistLink} onSaved={sign} {...popover} />;
  }
  return (
    <RenameDialog record={outcome.summary} {...popover}>
      <Button class="link" label={t.names.changeOwn} onClick={() => (asksOwnName.value = true)} />
      {unlistLink}
    </RenameDialog>
  );
}

export function RecordName({ outcome }: { outcome: Outcome }): JSX.Element | null {
  const { settings } = useApp();
  const t = useMessages();
  const { button, props } = usePopover();
  const { name, listed } = outcome.summary;
  if (!listed) {
    const relist = (): void => outcome.acceptWithName(settings.value.name);
    return (
      <div class="win-note">
        {t.names.unlisted} <Button class="link" label={t.names.relist} onClick={relist} />
      </div>
    );
  }
  if (!outcome.standing?.place) return null;
  return (
    <div class="win-note">
      {name && `${t.savedAs(name)} · `}
      <Button class="link" label={name || settings.value.name ? t.names.rename : t.names.add} {...button} />
      {props && <Dialog outcome={outcome} {...props} />}
    </div>
  );
}
