/** `demine hall`: a host's commands to back up, restore and moderate a hall of fame. They are safe while servers run. */
import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { DemineError, invalidOption } from '../../engine/errors/error.js';
import type { HostMessages } from '../../i18n/catalogues/host.js';
import { HOST_ERRORS } from '../../i18n/en/errors/host.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import type { Language } from '../../i18n/language.js';
import { parseContestCode } from '../../play/contest/link.js';
import { DatabaseError, type HallAccess } from '../../storage/hall/database/connection.js';
import type { Hall } from '../../storage/hall/hall.js';
import type { HallPlayer } from '../../storage/hall/players.js';
import { onEndingSignal } from '../../terminal/process-signals.js';
import { causeOf, print } from '../platform/files.js';
import { databaseOption, openHallAt } from '../platform/hall-database.js';
import { chooseLanguage } from '../platform/language.js';

interface Options {
  database?: string;
  json?: boolean;
  lang?: Language;
}

/** Returns the lines to print. */
type Subcommand = (argument: string, options: Options, t: HostMessages) => Promise<string[]>;

async function withHall<Result>(
  database: string | undefined,
  access: HallAccess,
  work: (hall: Hall) => Promise<Result>,
): Promise<Result> {
  const hall = await openHallAt(database, access);
  try {
    return await work(hall);
  } catch (error) {
    if (!(error instanceof DatabaseError)) throw error;
    throw new DemineError('cannot-write', HOST_ERRORS.databaseFailed(causeOf(error)));
  } finally {
    await hall.close();
  }
}

/** On a signal such as Ctrl-C, aborts the work, lets it clean up, and then ends the process by that signal. */
async function interruptibly<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
  const interruption = new AbortController();
  const stopListening = onEndingSignal((status) => interruption.abort(status));
  try {
    return await work(interruption.signal);
  } finally {
    stopListening();
    // The exit status for a signal is 128 plus its number.
    if (interruption.signal.aborted) process.kill(process.pid, interruption.signal.reason - 128);
  }
}

const backUp: Subcommand = async (file, { database }, t) => {
  if (!file.trim() || file === '-' || file.includes('://')) invalidOption(HOST_ERRORS.needsNewFile);
  const refuseExisting = (): never => invalidOption(HOST_ERRORS.backupExists(file));
  if (existsSync(file)) refuseExisting();
  const { writeBackup } = await import('../../storage/hall/database/backup.js');
  return withHall(database, 'read-only', async ({ connection }) => {
    try {
      const copied = await interruptibly((signal) => writeBackup(connection, file, signal));
      return [t.backedUp(copied, file)];
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EEXIST') refuseExisting();
      throw new DemineError('cannot-write', HOST_ERRORS.cannotBackUp(file, causeOf(error)));
    }
  });
};

/** The backup is opened first, so that no database is created if the file is wrong. */
const restore: Subcommand = async (file, { database }, t) => {
  const { restoreHall } = await import('../../storage/hall/database/backup.js');
  const copied = await withHall(file, 'read-only', (backup) =>
    withHall(database, 'create', (hall) => restoreHall(backup.connection, hall.connection)),
  );
  return [t.restored(copied)];
};

/** A host may be unable to type a name's look-alike letters, so a refusal shows the names to copy. */
async function playerNamed(hall: Hall, name: string): Promise<HallPlayer> {
  const player = await hall.players.named(name);
  if (player) return player;
  const alike = (await hall.players.lookingLike(name)).map((other) => other.name);
  return invalidOption(HOST_ERRORS.unknownName(name, alike));
}

const listGames: Subcommand = (name, { database, json }) =>
  withHall(database, 'existing', async (hall) => {
    const games = await hall.games.listOf((await playerNamed(hall, name)).id);
    return games.map(({ id, level, mode, time, date }) => {
      const when = new Date(date).toISOString();
      if (json) return JSON.stringify({ id, level, mode, time, date: when });
      return `${id}  ${when}  ${(time / 1000).toFixed(3).padStart(9)} s  ${level} ${mode}`;
    });
  });

const removeGame: Subcommand = (id, { database }, t) =>
  withHall(database, 'existing', async (hall) => {
    const removed = await hall.games.remove(id.normalize('NFKC').trim().toLowerCase());
    if (!removed) invalidOption(HOST_ERRORS.unknownGame(id));
    return [t.removedGame];
  });

const removeName: Subcommand = (name, { database }, t) =>
  withHall(database, 'existing', async (hall) => {
    const player = await playerNamed(hall, name);
    const games = await hall.games.listOf(player.id);
    await hall.players.remove(player.id);
    return [t.removedName(player.name, games.length)];
  });

const listContests: Subcommand = (_, { database, json }, t) =>
  withHall(database, 'existing', async (hall) => {
    const contests = await hall.contests.listAll();
    if (contests.length === 0 && !json) console.error(t.noContests);
    return contests.map((contest) => {
      const [opens, closes] = [contest.opens, contest.closes].map((date) => new Date(date).toISOString());
      return json
        ? JSON.stringify({ ...contest, opens, closes })
        : `${contest.id}  ${closes}  ${t.contest(contest)}`;
    });
  });

const removeContest: Subcommand = (text, { database }, t) =>
  withHall(database, 'existing', async (hall) => {
    const id = parseContestCode(text);
    if (!id || (await hall.contests.remove(id, null))) invalidOption(HOST_ERRORS.unknownContest(text));
    return [t.removedContest];
  });

export function addHall(program: Command, t: HelpMessages): void {
  const hall = program.command('hall').description(t.hall.about);
  const add = (usage: string, description: string, subcommand: Subcommand): Command =>
    hall
      .command(usage)
      .description(description)
      .addOption(databaseOption(t))
      .action(async function (this: Command) {
        const [[argument], options] = [this.args, this.opts<Options>()];
        const { HOST_MESSAGES } = await import('../../i18n/catalogues/host.js');
        const lines = await subcommand(argument, options, HOST_MESSAGES[await chooseLanguage(options)]);
        await print(lines.map((line) => `${line}\n`).join(''));
      });
  add('backup <file>', t.hall.backup, backUp);
  add('restore <file>', t.hall.restore, restore);
  add('games <name>', t.hall.games, listGames).option('--json', t.shared.jsonLines);
  add('remove-game <id>', t.hall.removeGame, removeGame);
  add('remove-name <name>', t.hall.removeName, removeName);
  add('contests', t.hall.contests, listContests).option('--json', t.shared.jsonLines);
  add('remove-contest <id>', t.hall.removeContest, removeContest);
}
