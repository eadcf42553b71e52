/** Gives a benchmark empty databases of each kind, and removes them afterwards. PostgreSQL runs on loopback. */
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HAS_POSTGRES, Postgres } from '../../tests/server/postgres.js';
import { heading } from '../report.js';

/** Resolves to the location of a new, empty database. */
export type CreateDatabase = () => Promise<string>;

export async function withDatabases(
  work: (databases: [name: string, create: CreateDatabase][], postgres: Postgres | null) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'demine-bench-'));
  const postgres = HAS_POSTGRES ? new Postgres() : null;
  const databases = Object.entries({
    SQLite: async () => join(folder, `${randomUUID()}.db`),
    ...(postgres && { PostgreSQL: () => postgres.createDatabase() }),
  });
  try {
    if (postgres) await postgres.start();
    else heading('Skipping PostgreSQL: install it.');
    await work(databases, postgres);
  } finally {
    await postgres?.remove();
    rmSync(folder, { recursive: true, force: true });
  }
}
