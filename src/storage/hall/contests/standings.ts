/** Reads a contest with its standings, once for all who are watching, and decides what each of them may see. */
import { LEVELS } from '../../../engine/board.js';
import { groupBy } from '../../../engine/group-by.js';
import { moveCell } from '../../../engine/symmetry.js';
import type { AttemptScore, Contest, Standing } from '../../../protocol/contests.js';
import type { HallConnection, Queries } from '../database/connection.js';
import { boardsOf, type ContestBoard } from './boards.js';
import { summaryOf } from './rows.js';

export const SCORE_COLUMNS = ['attempts.id', 'result', 'solved', 'hits', 'time'] as const;

type ScoredAttempt = AttemptScore & { readonly board: number; readonly moves: number };

export interface Standings {
  /** `secretHash` is empty for a caller without a secret. */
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
    .select(['player', 'name', 'secret_hash', 'removed', 'symmetries'])
    .where('contest', '=', id)
    .orderBy('date')
    .orderBy('player')
    .execute();
  const attempts = snapshot.selectFrom('attempts').select([...SCORE_COLUMNS, 'player', 'board', 'moves']);
  const attemptsOf = groupBy(await attempts.where('contest', '=', id).execute(), ({ player }) => player);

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
        standings: shown.slice(0, top),
      };
    },
  };
}
