/** The server's hall of fame, with the player's account there. It shows nothing if the page has no server behind it. */
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { HallAccount } from '../../../play/hall/account.js';
import { PAGE_LENGTH, PERIODS, type Period, type RankingCategory } from '../../../protocol/schemas.js';
import { type App, useApp } from '../../app/context.js';
import { loadHallAccount } from '../../app/hall-loader.js';
import { useMessages } from '../../app/messages.js';
import { Button, IconButton } from '../../components/buttons.js';
import { Section, Segmented } from '../../components/form-controls.js';
import { useAsync } from '../../components/hooks.js';
import { RankingTable } from '../progress/tables.js';
import { AccountPanel } from './account.js';

function Ranking({ account, category }: { account: HallAccount; category: RankingCategory }): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const period = useSignal<Period>('all');
  const page = useSignal(1);
  const inputs = [period.value, page.value, account.name];
  const [reply] = useAsync(() => account.ranking(category, period.value, page.value), inputs);

  const pager = useRef<HTMLDivElement>(null);
  // The pager is below the table, so the top of a new page, or the player's own row, may be out of view.
  useLayoutEffect(() => {
    if (!pager.current?.contains(document.activeElement)) return;
    const table = pager.current.previousElementSibling;
    const ownRow = document.activeElement?.matches('.link') && table?.querySelector('[aria-current=true]');
    (ownRow || table)?.scrollIntoView({ block: 'nearest' });
  }, [reply.value]);

  const { value: ranking, error } = reply.value ?? {};
  const { lines = [], me, pages = 0 } = ranking ?? {};
  const own = lines.find(({ game }) => game === me?.game);
  const watch = ({ game }: { game: string }): void =>
    app.whenLoaded(import('../../app/open-file.js'), (code) =>
      code.showRankedGame(app, account.client, game),
    );
  const goToRank = (rank: number): number => (page.value = Math.ceil(rank / PAGE_LENGTH));
  const turningTo = (number: number): { 'aria-disabled': true } | { onClick(): void } =>
    number < 1 || number > pages ? { 'aria-disabled': true } : { onClick: () => (page.value = number) };
  return (
    <>
      <Segmented
        label={t.account.period}
        value={period.value}
        options={PERIODS}
        nameOf={(option) => t.hall.periods[option]}
        onChange={(option) => {
          period.value = option;
          page.value = 1;
        }}
      />
      {error && <p class="error">{describeRequestError(error, t)}</p>}
      {ranking && lines.length === 0 && <p class="note">{t.hall.empty}</p>}
      {lines.length > 0 && <RankingTable label={t.hall.name} rows={lines} own={own} onWatch={watch} />}
      {(me || pages > 1) && (
        <div class="pager" ref={pager}>
          {me && <Button class="link" label={t.hall.myRank(me.rank)} onClick={() => goToRank(me.rank)} />}
          {pages > 1 && (
            <>
              <small>{t.hall.pageOf(page.value, pages)}</small>
              <IconButton
                icon="left"
                label={t.account.previous}
                data-repeats
                {...turningTo(page.value - 1)}
              />
              <IconButton icon="right" label={t.account.next} data-repeats {...turningTo(page.value + 1)} />
            </>
          )}
        </div>
      )}
    </>
  );
}

/** Returns null if the player has no name and no server answers, or if the hall's code cannot be loaded. */
async function findAccount(app: App): Promise<HallAccount | null> {
  const account = await loadHallAccount(app).catch(() => null);
  const isUsable = account?.name || (await account?.client.isAvailable());
  account?.refresh();
  return isUsable ? account : null;
}

export function SharedHall(props: { category: RankingCategory; onCleared(): void }): JSX.Element | null {
  const { category, onCleared } = props;
  const app = useApp();
  const t = useMessages();
  const [account] = useAsync(() => findAccount(app));
  if (!account.value) return null;
  return (
    <Section title={t.hall.name}>
      <AccountPanel account={account.value} onCleared={onCleared} />
      <Ranking key={`${category.level} ${category.mode}`} account={account.value} category={category} />
    </Section>
  );
}
