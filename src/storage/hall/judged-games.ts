/**
 * Stores a batch of judged games in one transaction. A refusal is noted on its deal. A win moves from `deals` to
 * `games` and enters the rankings. The first ruling on a game is final, and a resend gets the same answer.
 */
import { type Acceptance, PERIODS, type RefusalCode } from '../../protocol/schemas.js';
import type { HallConnection, Queries } from './database/connection.js';
import type { HallTables } from './database/schema.js';
import { lockPlayers } from './players.js';
import { ROW_BYTES, trimGames } from './quotas.js';
import { type PersonalBest, RANK, rankingKeyOf, updateBests } from './rankings.js';

/** What a player is told about a recording. It is undefined if they have no such game, or it has not been judged. */
export type SubmissionAnswer = RefusalCode | Acceptance | undefined;

type Win = Omit<HallTables['games'], 'rank_all' | 'rank_week' | 'quota_bytes'>;

export type JudgedGame = Win | Pick<HallTables['deals'], 'id' | 'player' | 'refusal'>;

function acceptanceOf(game: Pick<HallTables['games'], 'time' | 'rank_all' | 'rank_week'>): Acceptance {
  return { time: game.time, ranks: { all: game.rank_all, week: game.rank_week } };
}

export async function readAnswer(queries: Queries, player: string, id: string): Promise<SubmissionAnswer> {
  const games = queries.selectFrom('games').select(['time', 'rank_all', 'rank_week']);
  const win = await games.where((row) => row.and({ id, player })).executeTakeFirst();
  if (win) return acceptanceOf(win);
  const deals = queries.selectFrom('deals').select('refusal');
  const deal = await deals.where((row) => row.and({ id, player })).executeTakeFirst();
  return deal?.refusal ?? undefined;
}

/** The win as a candidate for the player's best in each period, in the order of `PERIODS`. */
function candidatesOf(win: Win): PersonalBest[] {
  const { player, time, date, id: game } = win;
  return PERIODS.map((period) => ({ player, ranking: rankingKeyOf(win, period, date), time, date, game }));
}

const keyOf = ({ player, ranking }: Pick<PersonalBest, 'player' | 'ranking'>): string =>
  `${player} ${ranking}`;

const byRank = (a: PersonalBest, b: PersonalBest): number =>
  a.time - b.time || a.date - b.date || (a.game < b.game ? -1 : 1);

/** Stores and ranks wins whose players are locked. Returns each one's answer by its id. */
async function storeWins(transaction: Queries, wins: Win[]): Promise<Map<string, Acceptance>> {
  const candidates = wins.flatMap(candidatesOf);
  const players = [...new Set(wins.map(({ player }) => player))];
  const theirBests = transaction
    .selectFrom('bests')
    .where('player', 'in', players)
    .where('ranking', 'in', [...new Set(candidates.map(({ ranking }) => ranking))]);
  const held = await theirBests.selectAll().execute();
  // A map keeps the last value for each key, so the best must come last.
  const all = [...held, ...candidates].sort(byRank).reverse();
  const bests = [...new Map(all.map((best) => [keyOf(best), best])).values()];
  await updateBests(transaction, {
    removed: held.filter((best) => !bests.includes(best)),
    added: bests.filter((best) => !held.includes(best)),
  });

  const ranked = await theirBests.select(['player', 'ranking', RANK]).execute();
  const ranks = new Map(ranked.map((best) => [keyOf(best), best.rank]));
  const games = wins.map((win) => {
    const [rank_all, rank_week] = candidatesOf(win).map((best) => ranks.get(keyOf(best)) as number);
    return { ...win, rank_all, rank_week, quota_bytes: ROW_BYTES + win.recording.length };
  });
  await transaction.insertInto('games').values(games).execute();
  await trimGames(transaction, players, Math.min(...wins.map(({ date }) => date)));
  return new Map(games.map((game) => [game.id, acceptanceOf(game)]));
}

/** Deletes the deals of these wins if they are still open, and returns the wins for which they were. */
async function closeDeals(transaction: Queries, wins: Win[]): Promise<Win[]> {
  if (wins.length === 0) return [];
  const ids = wins.map(({ id }) => id);
  const open = transaction.deleteFrom('deals').where('id', 'in', ids).where('refusal', 'is', null);
  const closed = await open.returning('id').execute();
  return wins.filter((win) => closed.some(({ id }) => id === win.id));
}

/** Returns an answer for each game. One whose deal or player has been removed meanwhile is not stored. */
export function storeJudgedGames(
  connection: HallConnection,
  games: JudgedGame[],
): Promise<SubmissionAnswer[]> {
  return connection.queries.transaction().execute(async (transaction) => {
    const owners = games.map(({ player }) => player);
    await lockPlayers(connection, transaction, owners);
    const wins: Win[] = [];
    for (const game of games) {
      const isResend = games.find(({ id }) => id === game.id) !== game;
      if (isResend) continue;
      if ('refusal' in game) {
        const refusing = transaction.updateTable('deals').set({ refusal: game.refusal });
        await refusing.where('id', '=', game.id).where('refusal', 'is', null).execute();
      } else wins.push(game);
    }
    const newWins = await closeDeals(transaction, wins);
    const accepted = newWins.length > 0 ? await storeWins(transaction, newWins) : null;

    const answers: SubmissionAnswer[] = [];
    for (const { id, player } of games) {
      answers.push(accepted?.get(id) ?? (await readAnswer(transaction, player, id)));
    }
    return answers;
  });
}
