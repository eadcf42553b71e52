/** The host's commands. They are safe beside running servers. */
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { DemineError } from '../engine/error.js';
import type { Hall } from '../storage/hall/hall.js';
import type { Member } from '../storage/hall/players.js';
import { causeOf, print } from './files.js';
import { databaseOption, openHallAt } from './hall-database.js';

interface Options {
  database?: string;
  json?: boolean;
}

/** Gives what to print. */
type Task = (hall: Hall, argument: string, options: Options) => Promise<string[]>;

function refuse(message: string): never {
  throw new DemineError('invalid-option', message);
}

const counted = (count: number, what: string): string => `${count} ${what}${count === 1 ? '' : 's'}`;

async function copy(from: Hall, to: Hall): Promise<string> {
  const { copyHall } = await import('../storage/hall/copy.js');
  const { players, games } = await copyHall(from.connection, to.connection);
  return `${counted(players, 'name')} and ${counted(games, 'game')}`;
}

/** Written beside its place and then moved there, so a file of that name is always a whole backup. */
const backUp: Task = async (hall, file) => {
  if (!file.trim() || file === '-' || file.includes('://')) refuse('Give the path of a new file.');
  if (existsSync(file)) refuse(`${file} is there already. Give the path of a new file.`);
  const draft = resolve(`${file}.${process.pid}.part`);
  try {
    writeFileSync(draft, '', { mode: 0o600 });
  } catch (error) {
    throw new DemineError('cannot-write', `Cannot write ${file}: ${causeOf(error)}.`);
  }
  try {
    const backup = await openHallAt(draft, 'existing');
    const copied = await copy(hall, backup).finally(() => backup.close());
    renameSync(draft, file);
    return [`Backed up ${copied} to ${file}.`];
  } finally {
    for (const suffix of ['', '-wal', '-shm']) rmSync(draft + suffix, { force: true });
  }
};

const restore: Task = async (hall, file) => {
  const backup = await openHallAt(file, 'existing');
  return [`Restored ${await copy(backup, hall).finally(() => backup.close())}.`];
};

async function memberNamed(hall: Hall, name: string): Promise<Member> {
  return (await hall.players.named(name)) ?? refuse(`Nobody has the name "${name}".`);
}

const listGames: Task = async (hall, name, { json }) => {
  const games = await hall.games.of((await memberNamed(hall, name)).id);
  return games.map(({ id, level, mode, time, date }) => {
    const when = new Date(date).toISOString();
    if (json) return JSON.stringify({ id, level, mode, time, date: when });
    return `${id}  ${when}  ${(time / 1000).toFixed(3).padStart(9)} s  ${level} ${mode}`;
  });
};

const removeGame: Task = async (hall, id) => {
  const removed = await hall.games.remove(id.normalize('NFKC').trim().toLowerCase());
  return removed
    ? ['Removed the game.']
    : refuse(`There is no game "${id}". "demine hall games NAME" lists a player's.`);
};

const removeName: Task = async (hall, name) => {
  const member = await memberNamed(hall, name);
  const games = await hall.games.of(member.id);
  await hall.players.remove(member.id);
  return [`Removed ${member.name} and ${counted(games.length, 'game')}.`];
};

async function perform(task: Task, argument: string, options: Options): Promise<void> {
  const { DatabaseError } = await import('../storage/hall/connection.js');
  const hall = await openHallAt(options.database, task === restore ? 'create' : 'existing');
  try {
    await print((await task(hall, argument, options)).map((line) => `${line}\n`).join(''));
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new DemineError('cannot-write', `The database failed: ${error.message}.`);
  } finally {
    await hall.close();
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
