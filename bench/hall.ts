/** The shared hall of fame, on loopback, against servers and a PostgreSQL that this starts for itself. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { HAS_POSTGRES, Postgres } from '../tests/hall/postgres.js';
import { benchKills, benchRestart } from './hall/crashes.js';
import { benchLoad } from './hall/load.js';
import { benchRankings } from './hall/rankings.js';
import { heading } from './report.js';

async function benchOn(name: string, createDatabase: () => Promise<string>): Promise<void> {
  heading(`The hall of fame on ${name}, at a load average of ${loadavg()[0].toFixed(1)}`);
  await benchLoad(await createDatabase());
  await benchRankings(await createDatabase(), await createDatabase());
  await benchKills(await createDatabase());
}

export async function benchHall(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  try {
    await benchOn('SQLite', async () => join(folder, `${randomUUID()}.db`));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  if (!HAS_POSTGRES) return heading('Skipping the hall of fame on PostgreSQL: install it.');
  const postgres = new Postgres();
  try {
    await postgres.start();
    await benchOn('PostgreSQL', () => postgres.createDatabase());
    await benchRestart(postgres);
  } finally {
    await postgres.remove();
  }
}
