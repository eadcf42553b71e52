/** Why `demine serve` or `demine hall` cannot do what its host asked. */
import { defineReasons } from '../../../engine/errors/reason.js';

const english = {
  portInUse: (port: number): string =>
    `Port ${port} is in use by another program. Choose another with --port (npm start -- --port 8080).`,
  portForbidden: (port: number): string => `You may not listen on port ${port}. Choose another with --port.`,
  foreignHost: (host: string): string =>
    `"${host}" is not an address of this machine. Choose another with --host.`,
  cannotListen: (host: string, port: number, cause: string): string =>
    `Cannot listen on ${host}, port ${port}: ${cause}`,
  notAProxy: (entry: string): string =>
    `--trust-proxy takes addresses such as 10.0.0.5 or 10.1.0.0/16, not "${entry}".`,

  notADatabase: '--database takes the path of a SQLite file, or a URL that starts with postgres://.',
  unescapedPassword:
    'In a PostgreSQL URL, write a password\'s "/", "?", "#" and "@" as %2F, %3F, %23 and %40.',
  cannotOpenHall: (where: string, cause: string): string =>
    `Cannot open the hall of fame in ${where}: ${cause}.`,
  servedWithoutHall: (why: string): string => `${why} The game is served without it.`,
  databaseFailed: (cause: string): string => `The database failed: ${cause}.`,

  needsNewFile: 'Give the path of a new file.',
  backupExists: (path: string): string => `${path} is there already. Give the path of a new file.`,
  cannotBackUp: (path: string, cause: string): string => `Cannot back up to ${path}: ${cause}.`,
  hallNotEmpty: 'The hall of fame is not empty. Restore into a new database.',
  unknownName: (name: string, alike: readonly string[]): string =>
    `Nobody has the name "${name}".` +
    (alike.length > 0 ? ` It looks like "${alike.join('" and "')}", which you can copy from here.` : ''),
  unknownGame: (id: string): string => `There is no game "${id}". "demine hall games NAME" lists a player's.`,
  unknownContest: (id: string): string => `There is no contest "${id}". "demine hall contests" lists them.`,
};

export type HostErrors = typeof english;
export const HOST_ERRORS = defineReasons('host', english);
