/** Asks which of the names in the replays are the player's. */
import { signal, useSignal } from '@preact/signals';
import type { ComponentChildren, JSX, TargetedEvent } from 'preact';
import { type FoundPlayer, matchesName, type Spelling } from '../../../../play/import/players.js';
import type { ScanReport } from '../../../../play/import/report.js';
import { watch } from '../../../../play/signals.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { isBusy } from './transfer.js';

const NAMES_A_PAGE = 20;

/** Null until the player changes the suggestion. It is kept here, so that a visit to another screen does not undo it. */
const changedTicks = signal<ReadonlySet<string> | null>(null);
watch(
  () => isBusy.value,
  () => (changedTicks.value = null),
);

/** Suggests the name that the player has in Demine, and failing that the one with the most games. */
function suggestedNames(players: readonly FoundPlayer[], ownName: string): Set<string> {
  const own = ownName && players.find(({ name }) => matchesName(ownName, name));
  return new Set((own || players[0]).spellings.map(({ name }) => name));
}

const gamesUnder = (spellings: readonly Spelling[]): number =>
  spellings.reduce((sum, { games }) => sum + games, 0);

interface TickProps {
  readonly label: string;
  readonly spellings: readonly Spelling[];
  readonly ticked: ReadonlySet<string>;
}

/** One checkbox for any number of spellings. It shows a dash if only some of them are ticked. */
function Tick({ label, spellings, ticked }: TickProps): JSX.Element {
  const { transfer: t, gameCount } = useMessages();
  const all = spellings.every(({ name }) => ticked.has(name));
  const some = !all && spellings.some(({ name }) => ticked.has(name));
  const toggle = (): void => {
    const next = new Set(ticked);
    for (const { name } of spellings) next[all ? 'delete' : 'add'](name);
    changedTicks.value = next;
  };
  return (
    <label class="name-tick">
      <input type="checkbox" checked={all} indeterminate={some} onChange={toggle} />
      {label ? <bdi>{label}</bdi> : <i>{t.noName}</i>} <small>{gameCount(gamesUnder(spellings))}</small>
    </label>
  );
}

interface PagedListProps<Item> {
  readonly items: readonly Item[];
  children(item: Item): ComponentChildren;
}

/** An archive of a whole site can hold thousands of names. */
function PagedList<Item extends Spelling>({ items, children }: PagedListProps<Item>): JSX.Element {
  const t = useMessages().transfer;
  const shown = useSignal(NAMES_A_PAGE);
  const showMore = ({ currentTarget }: TargetedEvent<HTMLElement>): void => {
    // This button may disappear, so the focus moves to the last name, which the new ones follow.
    currentTarget.previousElementSibling?.lastElementChild?.querySelector('input')?.focus();
    shown.value *= 4;
  };
  return (
    <>
      <ul>
        {items.slice(0, shown.value).map((item) => (
          <li key={item.name}>{children(item)}</li>
        ))}
      </ul>
      {items.length > shown.value && <Button class="link" label={t.moreNames} onClick={showMore} />}
    </>
  );
}

function PlayerRow({ player, ticked }: { player: FoundPlayer; ticked: ReadonlySet<string> }): JSX.Element {
  const t = useMessages().transfer;
  const isOpen = useSignal(false);
  const { name, spellings } = player;
  return (
    <>
      <Tick label={name} spellings={spellings} ticked={ticked} />
      {spellings.length > 1 && (
        <div class="spellings">
          <Button
            class="link"
            label={t.spellings(spellings.length)}
            aria-expanded={isOpen.value}
            onClick={() => (isOpen.value = !isOpen.value)}
          />
          {isOpen.value && (
            <PagedList items={spellings}>
              {(spelling) => <Tick label={spelling.name} spellings={[spelling]} ticked={ticked} />}
            </PagedList>
          )}
        </div>
      )}
    </>
  );
}

interface NameChoiceProps {
  readonly scan: ScanReport;
  onConfirm(names: ReadonlySet<string>): void;
  onCancel(): void;
}

export function NameChoice({ scan, onConfirm, onCancel }: NameChoiceProps): JSX.Element {
  const { settings } = useApp();
  const t = useMessages().transfer;
  const { players, historyGames } = scan;
  const ticked = changedTicks.value ?? suggestedNames(players, settings.value.name);
  const spellings = players.flatMap((player) => player.spellings);
  const games = historyGames + gamesUnder(spellings.filter(({ name }) => ticked.has(name)));
  return (
    <>
      <p class="note">{t.choosingNote}</p>
      <fieldset class="found-names" aria-label={t.steps.choosing}>
        {players.length > 1 && (
          <Tick label={t.allNames(players.length)} spellings={spellings} ticked={ticked} />
        )}
        <PagedList items={players}>{(player) => <PlayerRow player={player} ticked={ticked} />}</PagedList>
      </fieldset>
      {historyGames > 0 && <p class="note">{t.withHistory(historyGames)}</p>}
      <div class="actions">
        <Button
          class="primary"
          label={t.confirm(games)}
          aria-disabled={games === 0}
          onClick={() => games > 0 && onConfirm(ticked)}
        />
        <Button label={t.cancel} onClick={onCancel} />
      </div>
    </>
  );
}
