/** The `--database` flag. What it holds may have a password, so only a file's path is ever repeated. */
import { closeSync, constants, mkdirSync, openSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { Option } from 'commander';
import { DemineError } from '../engine/error.js';
import type { Hall } from '../storage/hall/hall.js';
import { dataFolder } from '../storage/open.js';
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

/** `existing` keeps a mistyped path from becoming a new, empty hall of fame. */
export async function openHallAt(database: string | undefined, need: 'create' | 'existing'): Promise<Hall> {
  const place = database === undefined ? { path: join(dataFolder(), 'hall.db') } : locate(database.trim());
  const { connect } = await import('../storage/hall/open.js');
  const { Hall } = await import('../storage/hall/hall.js');
  try {
    if ('url' in place) return new Hall(await connect(place.url));
    if (need === 'create') mkdirSync(dirname(place.path), { recursive: true, mode: 0o700 });
    // The system says why a file cannot be opened, where SQLite gives only a number.
    closeSync(openSync(place.path, constants.O_RDWR | (need === 'create' ? constants.O_CREAT : 0), 0o600));
    return new Hall(await connect(place.path));
  } catch (error) {
    const where = 'url' in place ? 'PostgreSQL' : place.path;
    throw new DemineError('cannot-read', `Cannot open the hall of fame in ${where}: ${causeOf(error)}.`);
  }
}
