/** Loads the player on this machine for a command, with Node's clock, the store in the data folder, and a printer. */
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { type Board, sameBoard } from '../../engine/board.js';
import { DemineError, hasCode } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import type { Mode } from '../../engine/rules.js';
import { STORAGE_ERRORS } from '../../i18n/en/errors/storage.js';
import { Coach } from '../../play/coaching/coach.js';
import type { HistoryListing } from '../../play/history/listing/listing.js';
import type { Summary } from '../../play/history/summary.js';
import type { Platform } from '../../play/platform.js';
import { loadPlayer, type Player } from '../../play/player.js';
import { MemoryStore, UnreadableStore } from '../../play/store/memory-store.js';
import type { Store } from '../../play/store/store.js';
import type { Warning } from '../../play/warnings.js';
import { databaseIn, dataFolder, openStore } from '../../storage/local/open.js';
import { isDamage } from '../../storage/sqlite/database.js';
import type { TerminalContext } from '../../terminal/game/context.js';
import { createPrinter, type OutputFlags, type Printer } from '../../terminal/output/printer.js';
import { searchInSlices } from './dealer.js';
import { causeOf, statusOf } from './files.js';
import { loadErrorWording } from './language.js';
import { createWorkerClient } from './workers.js';

const platform: Platform = {
  now: () => Number(process.hrtime.bigint()) / 1e6,
  date: () => Date.now(),
  wait: (milliseconds, options) => setTimeout(milliseconds, undefined, { ref: !options?.background }),
  entropy: () => Buffer.from(crypto.getRandomValues(new Uint8Array(16))).toString('hex'),
  searchLayout: searchInSlices,
};

/** Why nothing will be saved. */
interface StoreProblem {
  readonly readable: boolean;
  readonly reason: Reason;
}

type LocalStore = Store & { close?(): void };

export interface LocalPlayer extends Player, Printer {
  /** `describe` gives the reason in the player's language. */
  readonly storeProblem?: StoreProblem & { describe(): string };
}

function whyUnreadable(path: string, error: unknown): Reason {
  if (hasCode(error, 'newer-version')) return STORAGE_ERRORS.notSavingNewer(path);
  return isDamage(error)
    ? STORAGE_ERRORS.notSavingDamaged(path)
    : STORAGE_ERRORS.notSaving(path, causeOf(error));
}

/** If the data folder cannot be used, this returns a store in memory, so that the game can still be played. */
function openLocalStore(): { store: LocalStore; problem?: StoreProblem } {
  const folder = dataFolder();
  const path = databaseIn(folder);
  const readOnly: StoreProblem = { readable: true, reason: STORAGE_ERRORS.notSavingReadOnly(folder) };
  try {
    const store = openStore(folder);
    return { store, problem: store.writable ? undefined : readOnly };
  } catch (error) {
    // The folder or the database could not be created, so there are no games to miss.
    if (hasCode(error, 'cannot-write')) return { store: new MemoryStore(), problem: readOnly };
    const store = statusOf(path)?.size ? new UnreadableStore() : new MemoryStore();
    return { store, problem: { readable: false, reason: whyUnreadable(path, error) } };
  }
}

/** Runs `use` with the player, and closes the store afterwards. A `store` takes the place of the data folder's. */
export async function withLocalPlayer<Result>(
  flags: OutputFlags & { store?: LocalStore },
  use: (player: LocalPlayer) => Promise<Result>,
): Promise<Result> {
  const { store, problem } = flags.store ? { store: flags.store } : openLocalStore();
  try {
    const player = await loadPlayer(store, platform, `${process.pid}-${platform.entropy()}`);
    if (flags.lang) player.settings.override({ language: flags.lang });
    const printer = createPrinter(flags, player.settings);
    const word = problem && (await loadErrorWording());
    const storeProblem = word && { ...problem, describe: () => word(problem.reason, printer.language) };
    // Spreading the printer would copy the values of its getters, which must follow the settings.
    return await use(Object.assign(printer, player, { storeProblem }));
  } finally {
    store.close?.();
  }
}

/** Like `withLocalPlayer`, with what the game and the quiz need as well. The caller reports any `storeProblem`. */
export function withTerminalContext(
  flags: OutputFlags,
  use: (context: LocalPlayer & TerminalContext) => Promise<void>,
): Promise<void> {
  return withLocalPlayer(flags, async (player) => {
    const coach = new Coach(player, createWorkerClient('coach-worker.js'));
    const quizClient: TerminalContext['quizClient'] = createWorkerClient('coach-worker.js');
    const reviewClient: TerminalContext['reviewClient'] = createWorkerClient('coach-worker.js');
    const shown: Warning[] = player.storeProblem ? ['not-saving', 'unreadable-records'] : [];
    const takeWarnings = (): string[] => {
      const fresh = player.warnings.all.filter((warning) => !shown.includes(warning));
      shown.push(...fresh);
      return fresh.map((warning) => player.t.warnings[warning]);
    };
    try {
      await use(Object.assign(player, { coach, quizClient, reviewClient, takeWarnings }));
    } finally {
      coach.close();
      quizClient.close();
      reviewClient.close();
    }
  });
}

/** Whether another process is still playing a saved game. The name of a game's owner starts with its process id. */
export function isRunning(owner: string): boolean {
  const pid = Number.parseInt(owner, 10);
  try {
    if (!(pid > 0) || pid === process.pid) return false;
    process.kill(pid, 0);
    // A process that was killed stays in the table as a zombie, until its parent waits for it.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export function checkWritable({ storeProblem }: LocalPlayer): void {
  if (storeProblem) throw new DemineError('cannot-write', storeProblem.reason);
}

export function checkReadable({ storeProblem }: LocalPlayer): void {
  if (storeProblem && !storeProblem.readable) throw new DemineError('cannot-read', storeProblem.reason);
}

export function refuseUnreadable(): never {
  throw new DemineError('cannot-read', STORAGE_ERRORS.unreadableGames(databaseIn(dataFolder())));
}

/** Lists the finished games. Throws, naming the cause, if they cannot be read. */
export async function storedHistory(player: LocalPlayer): Promise<HistoryListing> {
  checkReadable(player);
  await player.savedGames.recoverFinishedGames();
  const { upgradeGames } = await import('../../play/history/upgrade.js');
  const history = await upgradeGames(player.history).catch(refuseUnreadable);
  return history.unreadable ? refuseUnreadable() : history;
}

/** Passes `print` the finished games of a board and a mode, or of all, and then warns of the records left out. */
export async function withStoredGames(
  player: LocalPlayer,
  { board, mode }: { board?: Board; mode?: Mode },
  print: (games: Summary[], leftOut: number) => Promise<unknown>,
): Promise<void> {
  const { games, damaged, newer } = await storedHistory(player);
  const isWanted = (game: Summary): boolean =>
    (!board || sameBoard(game.board, board)) && (!mode || game.mode === mode);
  await print(games.filter(isWanted), damaged + newer);
  if (damaged) player.warn(player.t.damagedRecords(damaged));
  if (newer) player.warn(player.t.newerRecords(newer));
}
