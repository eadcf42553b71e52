/** The small dialogs that ask for the player's name, and that rename one record. Closing one keeps nothing. */
import { useSignal } from '@preact/signals';
import type { JSX, RenderableProps } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Summary } from '../../../play/history/summary.js';
import { renameRecord } from '../../../play/names.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { IconButton } from '../buttons.js';
import { Popover } from '../popover.js';
import type { PopoverProps } from '../use-popover.js';
import { NameField } from './name-field.js';
import { PlayerNameForm, type PlayerNameProps } from './player-name-form.js';

function NameDialog({
  title,
  children,
  ...popover
}: RenderableProps<PopoverProps & { title: string }>): JSX.Element {
  const heading = useRef<HTMLParagraphElement>(null);
  // The player has just asked for this dialog, so its field is ready for typing.
  useLayoutEffect(() => heading.current?.parentElement?.querySelector('input')?.focus(), []);
  return (
    <Popover label={title} {...popover}>
      <p class="name-title" ref={heading}>
        <b>{title}</b>
        <IconButton class="plain" icon="close" label={useMessages().cancel} onClick={popover.onClose} />
      </p>
      {children}
    </Popover>
  );
}

export function PlayerNameDialog({
  wants,
  onSaved,
  links,
  ...popover
}: PopoverProps & PlayerNameProps): JSX.Element {
  const t = useMessages();
  const app = useApp();
  const hasName = useRef(app.settings.value.name !== '').current;
  const title = wants === 'join' ? t.names.joinTitle : hasName ? t.names.change : t.names.add;
  const isOpen = useRef(true);
  useLayoutEffect(() => () => (isOpen.current = false), []);
  const finish = (name: string): void => {
    // A request that has been sent cannot be taken back, so the player must learn that the name is now public.
    if (!isOpen.current) app.notice.value = t.names.joined(name);
    else {
      onSaved?.(name);
      popover.onClose();
    }
  };
  return (
    <NameDialog title={title} {...popover}>
      <PlayerNameForm wants={wants} links={links} onSaved={finish} />
    </NameDialog>
  );
}

/** Takes the place of an offer to join, once the player has joined. */
export function Welcome(): JSX.Element {
  return <span role="status">{useMessages().names.joined(useApp().settings.value.name)}</span>;
}

type RenameProps = RenderableProps<PopoverProps & { record: Summary; onRenamed?(): void }>;

/** The children are links that go under the field. */
export function RenameDialog({ record, onRenamed, children, ...popover }: RenameProps): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const failed = useSignal(false);
  const save = async (name: string): Promise<void> => {
    failed.value = !(await renameRecord(app, record.id, name));
    if (failed.value) return;
    popover.onClose();
    onRenamed?.();
  };
  return (
    <NameDialog title={t.names.renameRow(t.time(record.time))} {...popover}>
      <NameField
        label={t.names.onRecord}
        initial={record.name}
        note={t.names.recordOnly}
        action={{ label: t.names.save, run: save }}
        error={failed.value ? t.notRenamed : undefined}
        onEdit={() => (failed.value = false)}
      >
        {children}
      </NameField>
    </NameDialog>
  );
}
