/** The Compete screen: the server's contests, its hall of fame and the player's name there, or else what works without one. */
import type { JSX } from 'preact';
import { LEVEL_NAMES } from '../../../engine/board.js';
import type { HallAccount } from '../../../play/hall/account.js';
import { PERIODS } from '../../../protocol/schemas.js';
import { type App, useApp } from '../../app/context.js';
import { hasHall, loadHallAccount } from '../../app/hall-loader.js';
import { useMessages } from '../../app/messages.js';
import { Section, Segmented } from '../../components/form-controls.js';
import { useAsync } from '../../components/hooks.js';
import { Icon } from '../../components/icons.js';
import { CategoryBar } from '../../components/records/category-bar.js';
import { ScrollingScreen } from '../../components/screen/scrolling-screen.js';
import { AccountCard } from './account.js';
import { ContestsCard } from './contests-card.js';
import { draft } from './new-contest.js';
import { ChallengeCard, DailyCard } from './other-ways.js';
import { Ranking } from './ranking.js';
import { rankingQuery } from './ranking-query.js';
import './compete.css';

function Hall({ account }: { account: HallAccount }): JSX.Element {
  const t = useMessages();
  const [query, change] = rankingQuery(useApp().controller.session.recording);
  return (
    <div class="hall">
      <div class="column">
        <AccountCard account={account} />
      </div>
      <div class="column">
        <Section title={t.hall.name}>
          <CategoryBar
            boards={LEVEL_NAMES}
            board={query.level}
            mode={query.mode}
            nameOf={(level) => t.levels[level]}
            onChange={(level, mode) => change({ level, mode, page: 1 })}
          >
            <Segmented
              label={t.compete.period}
              options={PERIODS}
              nameOf={(period) => t.hall.periods[period]}
              value={query.period}
              onChange={(period) => change({ period, page: 1 })}
            />
          </CategoryBar>
          <Ranking account={account} query={query} onPage={(page) => change({ page })} />
        </Section>
      </div>
      <div class="column">
        <DailyCard isMain={false} />
        <ChallengeCard />
      </div>
    </div>
  );
}

function NoHall(): JSX.Element {
  const { compete } = useMessages();
  return (
    <>
      <section class="empty-state">
        <Icon name="compete" />
        <h2>{compete.noHall}</h2>
        <p class="note">{compete.noHallNote}</p>
      </section>
      <div class="column other-ways">
        <DailyCard isMain />
        <ChallengeCard />
        <Section title={compete.host.title}>
          <p class="note">{compete.host.about}</p>
          <code>demine serve --host 0.0.0.0</code>
        </Section>
      </div>
    </>
  );
}

/** A page without the server's mark may still have a hall behind it, if another web server sends the game's files. */
async function findHall(app: App): Promise<HallAccount> {
  const account = await loadHallAccount(app);
  if (!hasHall.value && (await account.client.isAvailable())) hasHall.value = true;
  account.refresh();
  return account;
}

export default function CompeteScreen(): JSX.Element {
  const app = useApp();
  const t = useMessages();
  const [account] = useAsync(() => findHall(app));
  return (
    <ScrollingScreen name="compete">
      {!account.value && <p class="note">{t.compete.loading}</p>}
      {account.value && !hasHall.value && <NoHall />}
      {account.value && hasHall.value && (
        <>
          <ContestsCard account={account.value} />
          {!draft.value && <Hall account={account.value} />}
        </>
      )}
    </ScrollingScreen>
  );
}
