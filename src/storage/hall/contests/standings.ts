/** Reads a contest with its standings, once for all who are watching, and decides what each of them may see. */
import { sql } from 'kysely';
import { LEVELS } from '../../../engine/board.js';
import { groupBy } from '../../../engine/group-by.js';
import { moveCell } from '../../../engine/symmetry.js';
import type { AttemptScore, Contest, Standing } from '../../../protocol/contests.js';
import type { HallConnection, Queries } from '../database/connection.js';
import type { HallTables } from '../database/schema.js';
import { boardsOf, type ContestBoard } from './boards.js';
import { ENTRY_NAME, summaryOf } from './rows.js';

type ScoredAttempt = Pick<HallTables['attempts'], keyof AttemptScore | 'player' | 'board' | 'moves'>;

export interface Standings {
  /** `secretHash` is empty for a caller without a secret. Without `top`, every view shares one array of lines. */
  viewFor(secretHash: string, top?: number): Contest;
}

export function scoreOf({ id, result, solved, hits, time }: AttemptScore): AttemptScore {
  return { id, result, solved, hits, time };
}

/** Standings go by boards won, then by 3BV solved, and then by time with penalties. */
function byScore(a: Standing, b: Standing): number {
  return b.won - a.won || b.solved - a.solved || a.time - b.time;
}

function lineOf(
  player: string,
  name: string,
  attempts: readonly ScoredAttempt[],
  boards: ContestBoard[],
): Required<Standing> {
  const line = { rank: 0, player, name, won: 0, solved: 0, time: 0, hits: 0 };
  const percents: Standing['percents'] = boards.map(() => null);
  const games: Standing['games'] = boards.map(() => null);
  const playing = [];
  for (const attempt of attempts) {
    const at = attempt.board - 1;
    line.won += Number(attempt.result === 'won');
    line.solved += attempt.solved;
    line.time += attempt.time;
    line.hits += attempt.hits;
    percents[at] = Math.floor((100 * attempt.solved) / boards[at].threeBV);
    if (attempt.moves > 0) games[at] = scoreOf(attempt);
    if (attempt.result === 'unfinished') playing.push(attempt.board);
  }
  return { ...line, percents, playing: playing.sort((a, b) => a - b), games };
}

/** The database joins the attempts into one text, since its driver takes several times as long over 2,500 rows. */
async function readAttempts(snapshot: Queries, contest: string): Promise<ScoredAttempt[]> {
  const columns = ['id', 'player', 'result', 'board', 'moves', 'solved', 'hits', 'time'].map(sql.ref);
  const { text } = await snapshot
    .selectFrom('attempts')
    .select(sql<string | null>`string_agg(${sql.join(columns, sql` || ' ' || `)}, ',')`.as('text'))
    .where('contest', '=', contest)
    .executeTakeFirstOrThrow();
  return (text?.split(',') ?? []).map((line) => {
    const [id, player, result, ...numbers] = line.split(' ');
    const [board, moves, solved, hits, time] = numbers.map(Number);
    return { id, player, result: result as AttemptScore['result'], board, moves, solved, hits, time };
  });
}

/** Null if there is no such contest. */
export async function readStandings(
  { now }: HallConnection,
  snapshot: Queries,
  id: string,
): Promise<Standings | null> {
  const contest = await snapshot
    .selectFrom('contests')
    .leftJoin('players', 'players.id', 'organiser')
    .selectAll('contests')
    .select(['secret_hash', now().as('now')])
    .where('contests.id', '=', id)
    .executeTakeFirst();
  if (!contest) return null;
  const entries = await snapshot
    .selectFrom('entries')
    .innerJoin('players', 'players.id', 'player')
    .select(['player', ENTRY_NAME, 'secret_hash', 'removed', 'symmetries'])
    .where('contest', '=', id)
    .orderBy('date')
    .orderBy('player')
    .execute();
  const attemptsOf = groupBy(await readAttempts(snapshot, id), ({ player }) => player);

  const boards = boardsOf(contest);
  const lines = entries
    .filter(({ removed }) => !removed)
    .map(({ player, name }) => lineOf(player, name, attemptsOf.get(player) ?? [], boards))
    .sort(byScore);
  for (const [at, line] of lines.entries())
    line.rank = at > 0 && byScore(lines[at - 1], line) === 0 ? lines[at - 1].rank : at + 1;
  const summary = { ...summaryOf(contest, contest.now), now: contest.now, locked: contest.locked === 1 };
  const shown = summary.state === 'closed' ? lines : lines.map(({ games: _, ...line }) => line);

  return {
    viewFor(secretHash, top) {
      const entry = entries.find(({ secret_hash }) => secret_hash === secretHash);
      const own = lines.find(({ player }) => player === entry?.player);
      const markedCell = ({ start }: ContestBoard, at: number): number =>
        moveCell(LEVELS[contest.level], Number(entry?.symmetries[at]), start);
      return {
        ...summary,
        isOrganiser: contest.secret_hash === secretHash,
        isRemoved: entry?.removed === 1,
        players: lines.length,
        me: own ? { ...own, marked: boards.map(markedCell) } : null,
        standings: top === undefined ? shown : shown.slice(0, top),
      };
    },
  };
}
