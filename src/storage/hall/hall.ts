/**
 * The shared hall of fame: its players, their games, the rankings and the contests. It keeps no state in memory, so
 * any number of server processes can share one database.
 */
import type { Period, RankingCategory, RankingPage } from '../../protocol/schemas.js';
import { AttemptRepository } from './contests/attempts.js';
import { ContestRepository } from './contests/contests.js';
import { EntryRepository } from './contests/entries.js';
import { type HallConnection, inSnapshot, readClock } from './database/connection.js';
import { GameRepository } from './games.js';
import { hashSecret, PlayerRepository } from './players.js';
import { rankingKeyOf, readPage } from './rankings.js';

export class Hall {
  readonly connection: HallConnection;
  readonly players: PlayerRepository;
  readonly games: GameRepository;
  readonly contests: ContestRepository;
  readonly entries: EntryRepository;
  readonly attempts: AttemptRepository;

  constructor(connection: HallConnection) {
    this.connection = connection;
    this.players = new PlayerRepository(connection);
    this.games = new GameRepository(connection);
    this.contests = new ContestRepository(connection);
    this.entries = new EntryRepository(connection);
    this.attempts = new AttemptRepository(connection);
  }

  /** One page of a ranking, with the entry of the player who has `secret`. */
  ranking(
    category: RankingCategory,
    { period, page, secret }: { period: Period; page: number; secret?: string },
  ): Promise<RankingPage> {
    return inSnapshot(this.connection, async (snapshot) => {
      const ranking = rankingKeyOf(category, period, await readClock(this.connection, snapshot));
      return readPage(snapshot, ranking, page, secret ? hashSecret(secret) : null);
    });
  }

  /** Throws unless the database answers and, on SQLite, grants the write lock. */
  async ping(): Promise<void> {
    await this.connection.queries
      .transaction()
      .execute((transaction) => transaction.selectFrom('demine_hall').select('version').execute());
  }

  close(): Promise<void> {
    return this.connection.queries.destroy();
  }
}
