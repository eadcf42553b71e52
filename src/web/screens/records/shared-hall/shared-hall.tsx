import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { describeRequestError } from '../../../../i18n/sentences/shared-hall.js';
import type { HallAccount } from '../../../../play/hall/account.js';
import type { Reply } from '../../../../protocol/client.js';
import {
  PAGE_LENGTH,
  PERIODS,
  type Period,
  type RankingCategory,
  type RankingPage,
} from '../../../../protocol/schemas.js';
import { useApp } from '../../../app/context.js';
import { summonHall } from '../../../app/hall-loader.js';
import { useMessages } from '../../../app/messages.js';
import { Section, Segmented } from '../../../components/form-controls.js';
import { Icon } from '../../../components/icons.js';
import { Podium } from '../tables.js';
import { Member } from './account.js';

function Rankings({ account, category }: { account: HallAccount; category: RankingCategory }): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const period = useSignal<Period>('all');
  const wanted = useSignal(1);
  const reply = useSignal<Reply<RankingPage> | null>(null);
  const { name } = account;
  useEffect(() => {
    let stale = false;
    account.ranking(category, period.value, wanted.value).then((answer) => {
      if (!stale) reply.value = answer;
    });
    return () => {
      stale = true;
    };
  }, [period.value, wanted.value, name]);

  const pager = useRef<HTMLDivElement>(null);
  // A page is turned from its foot, and would otherwise begin out of sight.
  useLayoutEffect(() => {
    if (!pager.current?.contains(document.activeElement)) return;
    const table = pager.current.previousElementSibling;
    const mine = document.activeElement?.matches('.link') && table?.querySelector('[aria-current=true]');
    (mine || table)?.scrollIntoView({ block: 'nearest' });
  }, [reply.value]);

  const { value: ranking, error } = reply.value ?? {};
  const { lines = [], me, pages = 0 } = ranking ?? {};
  const watch = (game: string): void =>
    app.load(import('../../../app/open-file.js'), ({ showRanked }) => showRanked(app, account.client, game));
  const exists = (number: number): boolean => number >= 1 && number <= pages;
  const turn = (by: number): JSX.Element => (
    <button
      type="button"
      class="square"
      aria-label={by < 0 ? t.account.previous : t.account.next}
      aria-disabled={!exists(wanted.value + by)}
      onClick={() => {
        if (exists(wanted.value + by)) wanted.value += by;
      }}
    >
      <Icon name={by < 0 ? 'left' : 'right'} />
    </button>
  );
  return (
    <>
      <Segmented
        label={t.account.period}
        value={period.value}
        options={PERIODS}
        nameOf={(one) => t.hall.periods[one]}
        onChange={(one) => {
          period.value = one;
          wanted.value = 1;
        }}
      />
      {error && <p class="error">{describeRequestError(error, t)}</p>}
      {ranking && lines.length === 0 && <p class="note">{t.hall.empty}</p>}
      {lines.length > 0 && (
        <Podium
          label={t.hall.name}
          places={lines.map((line) => ({
            ...line,
            mine: line.game === me?.game,
            watch: () => watch(line.game),
          }))}
        />
      )}
      {(me || pages > 1) && (
        <div class="pager" ref={pager}>
          {me && (
            <button
              type="button"
              class="link"
              onClick={() => (wanted.value = Math.ceil(me.rank / PAGE_LENGTH))}
            >
              {t.hall.myRank(me.rank)}
            </button>
          )}
          {pages > 1 && (
            <>
              <small>{t.hall.pageOf(wanted.value, pages)}</small>
              {turn(-1)}
              {turn(1)}
            </>
          )}
        </div>
      )}
    </>
  );
}

/** Nothing at all where the page has no server behind it. */
export function SharedHall({
  category,
  onCleared,
}: {
  category: RankingCategory;
  onCleared: () => void;
}): JSX.Element | null {
  const app = useApp();
  const t = useMessages();
  const found = useSignal<HallAccount | null>(null);
  useEffect(() => {
    const look = async (): Promise<void> => {
      const { account } = await summonHall(app);
      if (account.name || (await account.client.isAvailable())) found.value = account;
      await account.refresh();
    };
    // Without its code there is only the local hall of fame.
    look().catch(() => {});
  }, []);
  return (
    found.value && (
      <Section title={t.hall.name}>
        <Member account={found.value} onCleared={onCleared} />
        <Rankings key={`${category.level} ${category.mode}`} account={found.value} category={category} />
      </Section>
    )
  );
}
