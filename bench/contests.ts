/**
 * Benchmarks a contest of 200 players at one address, with the rate limits on. It starts its own servers on loopback:
 * one on SQLite, and two that share PostgreSQL.
 */
import { loadavg } from 'node:os';
import { benchKills } from './contests/kills.js';
import { benchProgress } from './contests/progress.js';
import { benchStart } from './contests/start.js';
import { withDatabases } from './hall/databases.js';
import { heading } from './report.js';

export function benchContests(): Promise<void> {
  return withDatabases(async (databases) => {
    for (const [name, create] of databases) {
      heading(`A contest on ${name}, at a load average of ${loadavg()[0].toFixed(1)}`);
      await benchStart(create);
      await benchProgress(await create());
      await benchKills(await create());
    }
  });
}
