import type { Category, Period, Ranking } from '../../protocol/schemas.js';
import { type Connection, inSnapshot } from './connection.js';
import { Games } from './games.js';
import { hashOf, Players } from './players.js';
import { rankingOf, readLine, readPage } from './rankings.js';

/** The shared hall of fame. It keeps nothing in memory, so any number of processes can share its database. */
export class Hall {
  readonly connection: Connection;
  readonly players: Players;
  readonly games: Games;

  constructor(connection: Connection) {
    this.connection = connection;
    this.players = new Players(connection);
    this.games = new Games(connection);
  }

  ranking(category: Category, period: Period, page: number, secret?: string): Promise<Ranking> {
    return inSnapshot(this.connection, async (snapshot) => {
      const { now } = await snapshot.selectNoFrom(this.connection.now().as('now')).executeTakeFirstOrThrow();
      const ranking = rankingOf(category, period, now);
      return {
        ...(await readPage(snapshot, ranking, page)),
        me: secret ? await readLine(snapshot, ranking, hashOf(secret)) : null,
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
