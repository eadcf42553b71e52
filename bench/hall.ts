/** Benchmarks the shared hall of fame on SQLite and PostgreSQL. It starts its own servers and database, on loopback. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { HAS_POSTGRES, Postgres } from '../tests/server/postgres.js';
import { benchKills, benchRestart } from './hall/crashes.js';
import { benchLoad } from './hall/load.js';
import { benchRankings } from './hall/rankings.js';
import { heading } from './report.js';

export async function benchHall(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  const postgres = HAS_POSTGRES ? new Postgres() : null;
  const databases = Object.entries({
    SQLite: async () => join(folder, `${randomUUID()}.db`),
    ...(postgres && { PostgreSQL: () => postgres.createDatabase() }),
  });
  try {
    if (postgres) await postgres.start();
    else heading('Skipping the hall of fame on PostgreSQL: install it.');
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
  } finally {
    await postgres?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}
