/** The buttons that export the history, and that choose files or a folder to import. */
import type { JSX, TargetedEvent } from 'preact';
import { useRef } from 'preact/hooks';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button, MenuItem } from '../../../components/buttons.js';
import { Popover } from '../../../components/popover.js';
import { usePopover } from '../../../components/use-popover.js';
import { startImport } from './run-import.js';
import { exportGames, isBusy } from './transfer.js';

export function ImportButtons(): JSX.Element {
  const app = useApp();
  const t = useMessages().transfer;
  const menu = usePopover();
  const files = useRef<HTMLInputElement>(null);
  const folder = useRef<HTMLInputElement>(null);

  const pickWith = (input: HTMLInputElement | null): void => {
    menu.props?.onClose();
    input?.click();
  };
  const onPick = ({ currentTarget: input }: TargetedEvent<HTMLInputElement>): void => {
    const picked = Array.from(input.files ?? []);
    // Without this, choosing the same files again would not count as a change.
    input.value = '';
    startImport(app, picked);
  };
  const busy = isBusy.value;
  return (
    <div class="actions">
      <Button label={t.export} aria-disabled={busy} onClick={() => exportGames(app.history)} />
      <Button label={t.import} aria-disabled={busy} {...(!busy && menu.button)} />
      {menu.props && (
        <Popover label={t.import} {...menu.props}>
          <MenuItem label={t.pickFiles} detail={t.pickFilesNote} onClick={() => pickWith(files.current)} />
          <MenuItem label={t.pickFolder} detail={t.pickFolderNote} onClick={() => pickWith(folder.current)} />
          <p class="note">{t.dropNote}</p>
        </Popover>
      )}
      <input type="file" hidden ref={folder} onChange={onPick} {...{ webkitdirectory: true }} />
      <input type="file" hidden ref={files} onChange={onPick} multiple />
    </div>
  );
}
