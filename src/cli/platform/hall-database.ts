/** The `--database` flag, and opening the hall of fame that it names. No URL is shown, as it may hold a password. */
import { closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Option } from 'commander';
import { DemineError, invalidOption } from '../../engine/errors/error.js';
import { HOST_ERRORS } from '../../i18n/en/errors/host.js';
import { STORAGE_ERRORS } from '../../i18n/en/errors/storage.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import type { HallAccess } from '../../storage/hall/database/connection.js';
import type { Hall } from '../../storage/hall/hall.js';
import { dataFolder } from '../../storage/local/open.js';
import { OWNER_ONLY } from '../../storage/sqlite/files.js';
import { causeOf } from './files.js';

export function databaseOption(t: HelpMessages): Option {
  return new Option('--database <file or URL>', t.shared.database);
}

/** Returns a PostgreSQL URL or an absolute path. Another kind of URL, or a connection string, is not taken for a path. */
function locate(database: string): string {
  const [, rest] = /^postgres(?:ql)?:\/\/(.*)/is.exec(database) ?? [];
  if (rest === undefined) {
    if (database && !/^[\w+]{2,}:|:\/\/|password\s*=|:.*@/i.test(database)) return resolve(database);
    invalidOption(HOST_ERRORS.notADatabase);
  }
  // These characters would split a password, and an error could then show half of it as a host or a database.
  if (/[/?#].*@/s.test(rest)) invalidOption(HOST_ERRORS.unescapedPassword);
  return `postgres://${rest}`;
}

const OPEN_FLAGS: Record<HallAccess, number> = {
  create: constants.O_RDWR | constants.O_CREAT,
  existing: constants.O_RDWR,
  // Opening a named pipe to read would otherwise wait for a writer.
  'read-only': constants.O_RDONLY | constants.O_NONBLOCK,
};

/** Opens the file once without SQLite, because the system's error gives the reason and SQLite's only a number. */
function checkFile(path: string, access: HallAccess): void {
  if (access === 'create') mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, OPEN_FLAGS[access], OWNER_ONLY));
  if (!statSync(path).isFile()) throw new DemineError('cannot-read', STORAGE_ERRORS.notAFile);
}

export async function openHallAt(database: string | undefined, access: HallAccess): Promise<Hall> {
  const location = database === undefined ? join(dataFolder(), 'hall.db') : locate(database.trim());
  const { connect, isPostgres } = await import('../../storage/hall/database/connect.js');
  const { Hall } = await import('../../storage/hall/hall.js');
  try {
    if (!isPostgres(location)) checkFile(location, access);
    return new Hall(await connect(location, { access }));
  } catch (error) {
    const where = isPostgres(location) ? 'PostgreSQL' : location;
    throw new DemineError('cannot-read', HOST_ERRORS.cannotOpenHall(where, causeOf(error)));
  }
}
