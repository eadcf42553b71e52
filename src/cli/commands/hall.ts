/** The host's commands. They are safe beside running servers. */
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { DemineError } from '../../engine/error.js';
import type { CopyCounts } from '../../storage/hall/database/copy.js';
import type { Hall } from '../../storage/hall/hall.js';
import type { HallPlayer } from '../../storage/hall/players.js';
import { causeOf, print } from '../platform/files.js';
import { databaseOption, type HallAccess, openHallAt } from '../platform/hall-database.js';

interface Options {
  database?: string;
  json?: boolean;
}

/** Gives what to print. */
type Task = (argument: string, options: Options) => Promise<string[]>;

function refuse(message: string): never {
  throw new DemineError('invalid-option', message);
}

const counted = (count: number, what: string): string => `${count} ${what}${count === 1 ? '' : 's'}`;

const describe = ({ players, games }: CopyCounts): string =>
  `${counted(players, 'name')} and ${counted(games, 'game')}`;

async function withHall<Result>(
  database: string | undefined,
  need: HallAccess,
  work: (hall: Hall) => Promise<Result>,
): Promise<Result> {
  const hall = await openHallAt(database, need);
  try {
    return await work(hall);
  } finally {
    await hall.close();
  }
}

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Lets the work clean up before a signal ends the process. A second signal ends it at once. */
async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const stopListening = (): void => {
    for (const name of SIGNALS) process.off(name, interrupt);
  };
  const interrupt = (name: string): void => {
    stopListening();
    interruption.abort(name);
  };
  for (const name of SIGNALS) process.on(name, interrupt);
  try {
    return await work(interruption.signal);
  } finally {
    stopListening();
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason);
  }
}

const backUp: Task = async (file, { database }) => {
  if (!file.trim() || file === '-' || file.includes('://')) refuse('Give the path of a new file.');
  const refuseExisting = (): never => refuse(`${file} is there already. Give the path of a new file.`);
  if (existsSync(file)) refuseExisting();
  const { writeBackup } = await import('../../storage/hall/database/backup.js');
  return withHall(database, 'source', async ({ connection }) => {
    try {
      const copied = await interruptibly((signal) => writeBackup(connection, file, signal));
      return [`Backed up ${describe(copied)} to ${file}.`];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') refuseExisting();
      throw new DemineError('cannot-write', `Cannot back up to ${file}: ${causeOf(error)}.`);
    }
  });
};

/** The backup is opened first, so that a wrong file makes no database. */
const restore: Task = async (file, { database }) => {
  const { restoreHall } = await import('../../storage/hall/database/copy.js');
  const copied = await withHall(file, 'source', (backup) =>
    withHall(database, 'create', (hall) => restoreHall(backup.connection, hall.connection)),
  );
  return [`Restored ${describe(copied)}.`];
};

/** A host may be unable to type a name's look-alike letters, so a refusal shows the names to copy. */
async function memberNamed(hall: Hall, name: string): Promise<HallPlayer> {
  const member = await hall.players.named(name);
  if (member) return member;
  const alike = (await hall.players.lookingLike(name)).map((other) => `"${other.name}"`);
  const hint = alike.length > 0 ? ` It looks like ${alike.join(' and ')}, which you can copy from here.` : '';
  return refuse(`Nobody has the name "${name}".${hint}`);
}

const listGames: Task = (name, { database, json }) =>
  withHall(database, 'existing', async (hall) => {
    const games = await hall.games.listOf((await memberNamed(hall, name)).id);
    return games.map(({ id, level, mode, time, date }) => {
      const when = new Date(date).toISOString();
      if (json) return JSON.stringify({ id, level, mode, time, date: when });
      return `${id}  ${when}  ${(time / 1000).toFixed(3).padStart(9)} s  ${level} ${mode}`;
    });
  });

const removeGame: Task = (id, { database }) =>
  withHall(database, 'existing', async (hall) => {
    const removed = await hall.games.remove(id.normalize('NFKC').trim().toLowerCase());
    return removed
      ? ['Removed the game.']
      : refuse(`There is no game "${id}". "demine hall games NAME" lists a player's.`);
  });

const removeName: Task = (name, { database }) =>
  withHall(database, 'existing', async (hall) => {
    const member = await memberNamed(hall, name);
    const games = await hall.games.listOf(member.id);
    await hall.players.remove(member.id);
    return [`Removed ${member.name} and ${counted(games.length, 'game')}.`];
  });

async function perform(task: Task, argument: string, options: Options): Promise<void> {
  const { DatabaseError } = await import('../../storage/hall/database/connection.js');
  try {
    await print((await task(argument, options)).map((line) => `${line}\n`).join(''));
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new DemineError('cannot-write', `The database failed: ${error.message}.`);
  }
}

export function addHall(program: Command): void {
  const hall = program.command('hall').description('look after the shared hall of fame that you host');
  const add = (usage: string, description: string, task: Task): Command =>
    hall
      .command(usage)
      .description(description)
      .addOption(databaseOption())
      .action((argument, options) => perform(task, argument, options));
  add('backup <file>', 'copy everything to a new SQLite file', backUp);
  add('restore <file>', 'copy a backup into an empty database', restore);
  add('games <name>', "list a player's games with their ids, the quickest first", listGames).option(
    '--json',
    'print one JSON object a line',
  );
  add('remove-game <id>', "remove a game; the player's next best takes its place", removeGame);
  add('remove-name <name>', 'remove a name and its games', removeName);
}
