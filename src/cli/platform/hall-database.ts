/** The `--database` flag. What it holds may have a password, so only a file's path is ever repeated. */
import { closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Option } from 'commander';
import { DemineError } from '../../engine/error.js';
import type { Hall } from '../../storage/hall/hall.js';
import { dataFolder } from '../../storage/local/open.js';
import { OWNER_ONLY } from '../../storage/sqlite/files.js';
import { causeOf } from './files.js';

export function databaseOption(): Option {
  return new Option(
    '--database <file or URL>',
    'a SQLite file, or postgres://USER@HOST/NAME (default: hall.db in the data folder)',
  );
}

function refuse(message: string): never {
  throw new DemineError('invalid-option', message);
}

/** Either a PostgreSQL URL or an absolute path. */
function locate(database: string): { url: string } | { path: string } {
  const [, rest] = /^postgres(?:ql)?:\/\/(.*)/is.exec(database) ?? [];
  if (rest === undefined) {
    if (database && !/^[\w+]{2,}:|:\/\/|password\s*=|:.*@/i.test(database))
      return { path: resolve(database) };
    refuse('--database takes the path of a SQLite file, or a URL that starts with postgres://.');
  }
  // Such a password would be cut in two, and an error could then show half of it as a host or a name.
  if (/[/?#].*@/s.test(rest)) {
    refuse('In a PostgreSQL URL, write a password\'s "/", "?", "#" and "@" as %2F, %3F, %23 and %40.');
  }
  return { url: `postgres://${rest}` };
}

/**
 * `existing` keeps a mistyped path from becoming a new, empty hall of fame. `source` is for copying from: it is
 * only read, and so keeps its version.
 */
export type HallAccess = 'create' | 'existing' | 'source';

const OPEN_FLAGS: Record<HallAccess, number> = {
  create: constants.O_RDWR | constants.O_CREAT,
  existing: constants.O_RDWR,
  // Opening a named pipe to read would otherwise wait for a writer.
  source: constants.O_RDONLY | constants.O_NONBLOCK,
};

/** The system says why a file cannot be opened, where SQLite gives only a number. */
function checkFile(path: string, need: HallAccess): void {
  if (need === 'create') mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  closeSync(openSync(path, OPEN_FLAGS[need], OWNER_ONLY));
  if (!statSync(path).isFile()) throw new DemineError('cannot-read', 'it is not a file');
}

export async function openHallAt(database: string | undefined, need: HallAccess): Promise<Hall> {
  const place = database === undefined ? { path: join(dataFolder(), 'hall.db') } : locate(database.trim());
  const { connect, connectToRead } = await import('../../storage/hall/database/connect.js');
  const { Hall } = await import('../../storage/hall/hall.js');
  try {
    if ('path' in place) checkFile(place.path, need);
    const location = 'url' in place ? place.url : place.path;
    if (need === 'source') return new Hall(await connectToRead(location));
    return new Hall(await connect(location, { mustExist: need === 'existing' }));
  } catch (error) {
    const where = 'url' in place ? 'PostgreSQL' : place.path;
    throw new DemineError('cannot-read', `Cannot open the hall of fame in ${where}: ${causeOf(error)}.`);
  }
}
