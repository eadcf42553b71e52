/** Benchmarks the shared hall of fame on SQLite and PostgreSQL. It starts its own servers and database, on loopback. */
import { loadavg } from 'node:os';
import { benchKills, benchRestart } from './hall/crashes.js';
import { withDatabases } from './hall/databases.js';
import { benchLoad } from './hall/load.js';
import { benchRankings } from './hall/rankings.js';
import { heading } from './report.js';

export function benchHall(): Promise<void> {
  return withDatabases(async (databases, postgres) => {
    // The load tests come first, because the disk stays busy long after the rankings' million games are written.
    for (const [name, create] of databases) {
      heading(`The hall of fame on ${name} under load, at a load average of ${loadavg()[0].toFixed(1)}`);
      await benchLoad(await create());
    }
    for (const [name, create] of databases) {
      heading(`Its rankings and crashes on ${name}`);
      await benchRankings(await create(), await create());
      await benchKills(await create());
    }
    if (postgres) await benchRestart(postgres);
  });
}
