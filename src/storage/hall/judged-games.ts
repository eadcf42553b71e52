/** Settling games, several in one transaction. */
import { type Acceptance, PERIODS, type RefusalCode } from '../../protocol/schemas.js';
import type { HallConnection, Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';
import { lockPlayers } from './players.js';
import { ROW_BYTES, trimGames } from './quotas.js';
import { type PersonalBest, RANK, rankingKeyOf, replaceBests } from './rankings.js';

export type SubmissionAnswer = RefusalCode | Acceptance;

type Win = Omit<HallTables['games'], 'rank_all' | 'rank_week' | 'quota_bytes'>;

export type JudgedGame =
  Win | { readonly id: string; readonly player: string; readonly refusal: RefusalCode };

export async function storedAnswer(
  queries: Queries,
  player: string,
  id: string,
): Promise<SubmissionAnswer | undefined> {
  const game = await queries
    .selectFrom('games')
    .select(['time', 'rank_all', 'rank_week'])
    .where('id', '=', id)
    .where('player', '=', player)
    .executeTakeFirst();
  if (game) return { time: game.time, ranks: { all: game.rank_all, week: game.rank_week } };
  const deal = queries
    .selectFrom('deals')
    .select('refusal')
    .where('id', '=', id)
    .where('player', '=', player);
  return (await deal.executeTakeFirst())?.refusal ?? undefined;
}

function bestsFrom(win: Win): PersonalBest[] {
  const { player, time, date, id: game } = win;
  return PERIODS.map((period) => ({ player, ranking: rankingKeyOf(win, period, date), time, date, game }));
}

const keyOf = ({ player, ranking }: Pick<PersonalBest, 'player' | 'ranking'>): string =>
  `${player} ${ranking}`;

const inOrder = (a: PersonalBest, b: PersonalBest): number =>
  a.time - b.time || a.date - b.date || (a.game < b.game ? -1 : 1);

/** Stores the wins and ranks them. Their players are locked. */
async function enter(transaction: Queries, wins: Win[]): Promise<Map<string, Acceptance>> {
  const contenders = wins.flatMap(bestsFrom);
  const players = [...new Set(wins.map(({ player }) => player))];
  const theirBests = transaction
    .selectFrom('bests')
    .where('player', 'in', players)
    .where('ranking', 'in', [...new Set(contenders.map(({ ranking }) => ranking))]);
  const held = await theirBests.selectAll().execute();
  // From the worst to the best, so that each key ends with its best.
  const all = [...held, ...contenders].sort(inOrder).reverse();
  const bests = [...new Map(all.map((best) => [keyOf(best), best])).values()];
  await replaceBests(
    transaction,
    held.filter((best) => !bests.includes(best)),
    bests.filter((best) => !held.includes(best)),
  );

  const ranked = await theirBests.select(['player', 'ranking', RANK]).execute();
  const ranks = new Map(ranked.map((best) => [keyOf(best), best.rank]));
  const games = wins.map((win) => {
    const [rank_all, rank_week] = bestsFrom(win).map((best) => ranks.get(keyOf(best)) as number);
    return { ...win, rank_all, rank_week, quota_bytes: ROW_BYTES + win.recording.length };
  });
  await transaction.insertInto('games').values(games).execute();
  await trimGames(transaction, players, Math.min(...wins.map(({ date }) => date)));
  return new Map(
    games.map(({ id, time, rank_all, rank_week }) => [
      id,
      { time, ranks: { all: rank_all, week: rank_week } },
    ]),
  );
}

/** A game's first settlement stands, and any later one gets its answer. None if the game has gone meanwhile. */
export function storeJudgedGames(
  connection: HallConnection,
  settlements: JudgedGame[],
): Promise<(SubmissionAnswer | undefined)[]> {
  return connection.queries.transaction().execute(async (transaction) => {
    const players = await lockPlayers(
      connection,
      transaction,
      settlements.map(({ player }) => player),
    );
    const wins: Win[] = [];
    for (const one of settlements) {
      if (!players.includes(one.player) || settlements.find(({ id }) => id === one.id) !== one) continue;
      if ('refusal' in one) {
        const refusing = transaction.updateTable('deals').set({ refusal: one.refusal });
        await refusing.where('id', '=', one.id).where('refusal', 'is', null).execute();
      } else wins.push(one);
    }

    const closing = transaction.deleteFrom('deals').where(
      'id',
      'in',
      wins.map(({ id }) => id),
    );
    const closed =
      wins.length > 0 ? await closing.where('refusal', 'is', null).returning('id').execute() : [];
    const first = wins.filter((win) => closed.some(({ id }) => id === win.id));
    const accepted = first.length > 0 ? await enter(transaction, first) : null;

    const answers: (SubmissionAnswer | undefined)[] = [];
    for (const { id, player } of settlements) {
      answers.push(accepted?.get(id) ?? (await storedAnswer(transaction, player, id)));
    }
    return answers;
  });
}
