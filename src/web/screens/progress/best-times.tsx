/** The player's best times on this device. Each can be renamed, and the player's own name is changed here too. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { type Board, levelOf } from '../../../engine/board.js';
import { bestTimes } from '../../../play/history/best-times.js';
import type { Summary } from '../../../play/history/summary.js';
import { useApp } from '../../app/context.js';
import { useMessages } from '../../app/messages.js';
import { Button, IconButton } from '../../components/buttons.js';
import { Section } from '../../components/form-controls.js';
import { PlayerNameDialog, RenameDialog } from '../../components/name/name-dialogs.js';
import { RankingTable } from '../../components/records/tables.js';
import { usePopover } from '../../components/use-popover.js';
import { useWatch } from './use-watch.js';

function OwnName(): JSX.Element {
  const { name } = useApp().settings.value;
  const t = useMessages();
  const { button, props } = usePopover();
  return (
    <div class="note own-name">
      {name && <bdi>{t.hall.playingAs(name)}</bdi>}
      <Button class="link" label={name ? t.names.change : t.names.add} {...button} />
      {props && <PlayerNameDialog wants="name" {...props} />}
    </div>
  );
}

interface BestTimesProps {
  readonly board: Board;
  readonly games: readonly Summary[];
}

export function BestTimes({ board, games }: BestTimesProps): JSX.Element {
  const t = useMessages();
  const renaming = useSignal<{ record: Summary; anchor: Element } | null>(null);
  const watch = useWatch();
  const rows = useMemo(() => bestTimes(games).map((game, at) => ({ ...game, rank: at + 1 })), [games]);
  const renameButton = (record: Summary): JSX.Element => (
    <IconButton
      class="plain"
      icon="edit"
      label={t.names.renameRow(t.time(record.time))}
      title={t.names.rename}
      aria-haspopup="dialog"
      onClick={({ currentTarget: anchor }) => (renaming.value = { record, anchor })}
    />
  );
  return (
    <Section title={t.bestTimes}>
      {rows.length > 0 ? (
        <RankingTable label={t.bestTimes} rows={rows} controlOf={renameButton} onWatch={watch} />
      ) : (
        <p class="note">{levelOf(board) ? t.noBestTimes : t.onlyLevelsRank}</p>
      )}
      <OwnName />
      {renaming.value && <RenameDialog {...renaming.value} onClose={() => (renaming.value = null)} />}
    </Section>
  );
}
