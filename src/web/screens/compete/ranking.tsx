/** One ranking of the server's hall of fame. Its rows, its page number and its error always come from the same reply. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { HallAccount } from '../../../play/hall/account.js';
import type { Reply } from '../../../protocol/client.js';
import { PAGE_LENGTH, type RankingPage } from '../../../protocol/schemas.js';
import { useMessages } from '../../app/messages.js';
import { Button, IconButton } from '../../components/buttons.js';
import { useServerWatch } from '../../components/hall-requests.js';
import { useAbortableEffect } from '../../components/hooks.js';
import { ErrorAlert } from '../../components/notice.js';
import { useServerReplay } from '../../components/records/server-replay.js';
import { RankingTable } from '../../components/records/tables.js';
import type { Query } from './ranking-query.js';

interface RankingProps {
  readonly account: HallAccount;
  readonly query: Query;
  onPage(page: number): void;
}

/** `query.page` is the page that was last asked for. It is ahead of the page shown until its reply comes. */
function Pager({
  ranking,
  query,
  onPage,
}: Omit<RankingProps, 'account'> & { ranking: RankingPage }): JSX.Element {
  const t = useMessages();
  const { me, page, pages } = ranking;
  const pager = useRef<HTMLDivElement>(null);
  // The player's own row may be out of view on the page that they asked for.
  const seeksOwnRow = useRef(false);
  const showOwnRow = (): void => {
    const row = pager.current?.parentElement?.querySelector('[aria-current=true]');
    if (seeksOwnRow.current) row?.scrollIntoView({ block: 'nearest' });
    if (row) seeksOwnRow.current = false;
  };
  useLayoutEffect(showOwnRow, [ranking]);
  const goToRank = (rank: number): void => {
    seeksOwnRow.current = true;
    onPage(Math.ceil(rank / PAGE_LENGTH));
    showOwnRow();
  };
  const turningTo = (number: number): { 'aria-disabled': true } | { onClick(): void } =>
    number < 1 || number > pages ? { 'aria-disabled': true } : { onClick: () => onPage(number) };
  return (
    <div class="pager" ref={pager}>
      {me && <Button class="link" label={t.hall.myRank(me.rank)} onClick={() => goToRank(me.rank)} />}
      {pages > 1 && (
        <>
          <small role="status">{t.hall.pageOf(page, pages)}</small>
          <IconButton icon="left" label={t.compete.previous} data-repeats {...turningTo(query.page - 1)} />
          <IconButton icon="right" label={t.compete.next} data-repeats {...turningTo(query.page + 1)} />
        </>
      )}
    </div>
  );
}

/** A time opens its replay. */
function Rows({ account, ranking }: { account: HallAccount; ranking: RankingPage }): JSX.Element {
  const t = useMessages();
  const { watch, alert } = useServerReplay(account.client);
  const { lines, me } = ranking;
  const own = lines.find(({ game }) => game === me?.game);
  return (
    <>
      {alert}
      <RankingTable label={t.hall.name} rows={lines} own={own} onWatch={({ game }) => watch(game)} />
    </>
  );
}

export function Ranking({ account, query, onPage }: RankingProps): JSX.Element {
  const t = useMessages();
  const { level, mode, period, page } = query;
  const tries = useSignal(0);
  const answer = useSignal<{ list: string; request: string; reply: Reply<RankingPage> } | null>(null);
  const list = JSON.stringify([level, mode, period, account.name]);
  const request = `${list} ${page} ${tries.value}`;
  useAbortableEffect(
    async (signal) => {
      const reply = await account.ranking(query, period, page);
      if (signal.aborted) return;
      answer.value = { list, request, reply };
      // The server answers a page past the end with the last one.
      if (reply.value && reply.value.page !== page) onPage(reply.value.page);
    },
    [request],
  );

  // While another page of the same list loads, the last page stays, under its own number.
  const isCurrent = answer.value?.request === request;
  const ranking = answer.value?.list === list ? answer.value.reply.value : undefined;
  const error = isCurrent ? answer.value?.reply.error : undefined;
  const tryAgain = (): void => void tries.value++;
  useServerWatch(error !== undefined, tryAgain);

  if (error) {
    return (
      <div class="no-rows">
        <ErrorAlert>{t.compete.notLoaded + t.coach.sentenceGap + describeRequestError(error, t)}</ErrorAlert>
        <Button label={t.tryAgain} onClick={tryAgain} />
      </div>
    );
  }
  if (!ranking?.lines.length) return <p class="no-rows note">{ranking ? t.hall.empty : t.compete.loading}</p>;
  return (
    <div class="stack ranking-page" aria-busy={!isCurrent}>
      {(ranking.me || ranking.pages > 1) && <Pager ranking={ranking} query={query} onPage={onPage} />}
      <Rows key={ranking.page} account={account} ranking={ranking} />
    </div>
  );
}
