import type { Period, RankingCategory, RankingPage } from '../../protocol/schemas.js';
import { type HallConnection, inSnapshot } from './database/connection.js';
import { GameRepository } from './games.js';
import { hashSecret, PlayerRepository } from './players.js';
import { rankingKeyOf, readOwnEntry, readPage } from './rankings.js';

/** The shared hall of fame. It keeps nothing in memory, so any number of processes can share its database. */
export class Hall {
  readonly connection: HallConnection;
  readonly players: PlayerRepository;
  readonly games: GameRepository;

  constructor(connection: HallConnection) {
    this.connection = connection;
    this.players = new PlayerRepository(connection);
    this.games = new GameRepository(connection);
  }

  ranking(category: RankingCategory, period: Period, page: number, secret?: string): Promise<RankingPage> {
    return inSnapshot(this.connection, async (snapshot) => {
      const { now } = await snapshot.selectNoFrom(this.connection.now().as('now')).executeTakeFirstOrThrow();
      const ranking = rankingKeyOf(category, period, now);
      return {
        ...(await readPage(snapshot, ranking, page)),
        me: secret ? await readOwnEntry(snapshot, ranking, hashSecret(secret)) : null,
      };
    });
  }

  /** Throws unless the database answers and, on SQLite, its write lock can be had. */
  async ping(): Promise<void> {
    await this.connection.queries
      .transaction()
      .execute((transaction) => transaction.selectFrom('demine_hall').select('version').execute());
  }

  close(): Promise<void> {
    return this.connection.queries.destroy();
  }
}
