/** Who is in a contest: the lobby before it starts, and then the standings. Once it is over, a name leads to its replays. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { topAndOwn } from '../../../../play/contest/feed.js';
import { resultsCsv } from '../../../../play/contest/results-csv.js';
import type { Contest, Standing } from '../../../../protocol/contests.js';
import { Button, IconButton } from '../../../components/buttons.js';
import { Section } from '../../../components/form-controls.js';
import { Popover } from '../../../components/popover.js';
import { download } from '../../../platform/files.js';
import { useContestMessages } from '../messages.js';
import { Confirm } from '../parts/confirm.js';
import { StandingsTable } from '../parts/standings-table.js';
import type { OpenContest } from '../use-contest.js';
import { GameList } from './game-list.js';

/** A dialog about one player. It holds their line, as the rows can change places while it is open. */
interface Dialog {
  readonly kind: 'games' | 'remove';
  readonly line: Standing;
  readonly anchor: Element;
}

interface ListProps {
  readonly contest: Contest;
  readonly lines: readonly Standing[];
  onDialog(dialog: Dialog): void;
}

function RemoveButton({ line, onDialog }: { line: Standing } & Pick<ListProps, 'onDialog'>): JSX.Element {
  const label = useContestMessages().contests.organiser.removePlayer(line.name);
  return (
    <IconButton
      class="plain"
      icon="close"
      label={label}
      title={label}
      aria-haspopup="dialog"
      onClick={({ currentTarget }) => onDialog({ kind: 'remove', line, anchor: currentTarget })}
    />
  );
}

function Lobby({ contest, lines, onDialog }: ListProps): JSX.Element {
  return (
    <ul class="lobby">
      {lines.map((line) => (
        <li key={line.player} aria-current={line.player === contest.me?.player}>
          <bdi>{line.name}</bdi>
          {contest.isOrganiser && <RemoveButton line={line} onDialog={onDialog} />}
        </li>
      ))}
    </ul>
  );
}

function Table({ contest, lines, onDialog }: ListProps): JSX.Element {
  const nameOf = (line: Standing): JSX.Element => {
    const name = <bdi>{line.name}</bdi>;
    if (contest.state !== 'closed' || !line.games?.some(Boolean)) return name;
    return (
      <Button
        class="link"
        label={name}
        aria-haspopup="dialog"
        onClick={({ currentTarget }) => onDialog({ kind: 'games', line, anchor: currentTarget })}
      />
    );
  };
  const removal = (line: Standing): JSX.Element => <RemoveButton line={line} onDialog={onDialog} />;
  return (
    <StandingsTable
      lines={lines}
      own={contest.me?.player}
      nameOf={nameOf}
      removal={contest.isOrganiser ? removal : undefined}
    />
  );
}

export function StandingsCard({ account, feed, contest }: OpenContest & { contest: Contest }): JSX.Element {
  const { contests, words } = useContestMessages();
  const { organiser } = contests;
  const dialog = useSignal<Dialog | null>(null);
  const { standings, players } = contest;
  const lines = topAndOwn(contest);
  const isLobby = feed.state === 'waiting';
  const List = isLobby ? Lobby : Table;
  const exportResults = async (): Promise<void> => {
    if (standings.length < players) await feed.showAll();
    // If the rest could not be fetched, the page says that the server does not answer.
    const whole = feed.contest;
    if (whole && whole.standings.length === whole.players)
      download(`demine-contest-${whole.id}.csv`, resultsCsv(whole));
  };
  const asked = dialog.value;
  const popover = asked && { anchor: asked.anchor, onClose: () => (dialog.value = null) };
  return (
    <Section title={`${isLobby ? contests.lobby : words.standings} · ${words.players(players)}`}>
      {feed.state === 'closed' && players > 0 && (
        <Button label={contests.exportCsv} onClick={exportResults} />
      )}
      {players === 0 ? (
        <p class="note">{feed.isOver ? contests.nobodyPlayed : words.nobody}</p>
      ) : (
        <List contest={contest} lines={lines} onDialog={(opened) => (dialog.value = opened)} />
      )}
      {lines.length < players && (
        <Button class="link" label={contests.showAll(players)} onClick={() => feed.showAll()} />
      )}
      {!isLobby && players > 0 && <p class="note">{words.howRanked}</p>}
      {popover && asked.kind === 'games' && (
        <Popover label={contests.gamesOf(asked.line.name)} {...popover}>
          <h2 class="user-text">{contests.gamesOf(asked.line.name)}</h2>
          <GameList account={account} contest={contest} line={asked.line} />
        </Popover>
      )}
      {popover && asked.kind === 'remove' && (
        <Confirm
          question={organiser.removeQuestion(asked.line.name)}
          warning={organiser.removeWarning}
          action={organiser.remove}
          onConfirm={() => feed.change({ action: 'remove', player: asked.line.player })}
          {...popover}
        />
      )}
    </Section>
  );
}
