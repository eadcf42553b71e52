/** One player's games in a contest that is over. Each opens in the viewer, and the player's own also beside the winner's. */
import type { JSX } from 'preact';
import { rivalOn } from '../../../../play/contest/side-by-side.js';
import type { HallAccount } from '../../../../play/hall/account.js';
import type { AttemptScore, Contest, Standing } from '../../../../protocol/contests.js';
import { useApp } from '../../../app/context.js';
import { useMessages } from '../../../app/messages.js';
import { Button } from '../../../components/buttons.js';
import { useServerReplay } from '../../../components/records/server-replay.js';
import { useContestMessages } from '../messages.js';

export function GameList({
  account,
  contest,
  line,
}: {
  account: HallAccount;
  contest: Contest;
  line: Standing;
}): JSX.Element {
  const { router } = useApp();
  const t = useMessages();
  const { contests, words } = useContestMessages();
  const { watch, alert } = useServerReplay(account.client);
  const item = ({ id, result, time, hits }: AttemptScore, board: number): JSX.Element => {
    const rival = line.player === contest.me?.player && rivalOn(contest, board);
    const compare = (): void =>
      router.open('#/compete/:id/compare/:board', { id: contest.id, board: String(board) });
    const { penalty } = contest;
    return (
      <li key={id}>
        <span>
          <b>{contests.board(board)}</b> {contests.results[result]} · {t.time(time)}
          {penalty !== undefined && hits > 0 && <small>{words.hits(hits, (hits * penalty) / 1000)}</small>}
        </span>
        <span class="actions">
          <Button label={contests.watch} aria-label={contests.watchBoard(board)} onClick={() => watch(id)} />
          {rival && (
            <Button
              class="wraps"
              label={rival.rank === 1 ? contests.besideWinner : contests.beside(rival.name)}
              onClick={compare}
            />
          )}
        </span>
      </li>
    );
  };
  return (
    <>
      <ul class="game-list">{line.games?.map((game, at) => game && item(game, at + 1))}</ul>
      {alert}
    </>
  );
}
