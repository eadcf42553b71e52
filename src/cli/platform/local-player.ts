/** The player on this machine: its clock, its data folder, and which saved games are free to resume. */

import { existsSync, readFileSync, statSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { DemineError, hasCode } from '../../engine/error.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { Coach } from '../../play/coaching/coach.js';
import type { HistoryListing } from '../../play/history/history.js';
import type { Platform } from '../../play/platform.js';
import type { Player } from '../../play/player.js';
import { loadPlayer } from '../../play/player.js';
import { MemoryStore, UnreadableStore } from '../../play/store/memory-store.js';
import type { Store } from '../../play/store/store.js';
import { databaseIn, dataFolder, openStore } from '../../storage/local/open.js';
import { isDamage } from '../../storage/sqlite/database.js';
import type { TerminalContext } from '../../terminal/game/context.js';
import { dealNoGuess } from './dealer.js';
import { causeOf } from './files.js';
import { createCoachClient } from './workers.js';

const platform: Platform = {
  now: () => Number(process.hrtime.bigint()) / 1e6,
  date: () => Date.now(),
  wait: (milliseconds, options) => setTimeout(milliseconds, undefined, { ref: !options?.background }),
  entropy: () => Buffer.from(crypto.getRandomValues(new Uint8Array(16))).toString('hex'),
  dealNoGuess,
};

/** An owner's name starts with its process id. */
export function isRunning(owner: string): boolean {
  const pid = Number.parseInt(owner, 10);
  try {
    if (!(pid > 0) || pid === process.pid) return false;
    process.kill(pid, 0);
    // A process that was killed stays in the table until its parent asks after it.
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export interface LocalPlayer {
  readonly player: Player;
  /** Why nothing will be saved, if that is known from the start. */
  readonly storeProblem: ((t: TerminalMessages) => string) | null;
  /** False where the records could not even be read. */
  readonly readable: boolean;
  close(): void;
}

export function playerOn(store: Store): Promise<Player> {
  return loadPlayer(store, platform, `${process.pid}-${platform.entropy()}`);
}

/** Always gives a player: where the data folder is of no use, one that remembers only until it ends. */
export async function loadLocalPlayer(): Promise<LocalPlayer> {
  const folder = dataFolder();
  const path = databaseIn(folder);
  try {
    const store = openStore(folder);
    return {
      player: await playerOn(store),
      storeProblem: store.writable ? null : (t) => t.storeProblems.readOnly(folder),
      readable: true,
      close: () => store.close(),
    };
  } catch (error) {
    const storeProblem = ({ storeProblems: t }: TerminalMessages): string => {
      if (hasCode(error, 'cannot-write')) return t.readOnly(folder);
      if (hasCode(error, 'newer-version')) return t.newer(path);
      return isDamage(error) ? t.damaged(path) : t.other(path, causeOf(error));
    };
    const readable = hasCode(error, 'cannot-write');
    // Where the folder is not even there, there are no games to miss.
    const hasGames = !readable && existsSync(path) && statSync(path).size > 0;
    const player = await playerOn(hasGames ? new UnreadableStore() : new MemoryStore());
    return { player, storeProblem, readable, close: () => {} };
  }
}

export function refuseUnreadable(t: TerminalMessages): never {
  throw new DemineError('cannot-read', t.unreadableRecords(databaseIn(dataFolder())));
}

/** Throws, naming the cause, where the records cannot be read. */
export async function storedHistory(
  { player, storeProblem, readable }: LocalPlayer,
  t: TerminalMessages,
): Promise<HistoryListing> {
  if (storeProblem && !readable) throw new DemineError('cannot-read', storeProblem(t));
  await player.savedGames.recoverFinishedGames();
  const history = await player.history.list();
  if (history.unreadable) refuseUnreadable(t);
  return history;
}

/** The player with a coach. Without a seed, each quiz is a new one. */
export async function createContext(quizSeed?: string): Promise<LocalPlayer & { context: TerminalContext }> {
  const local = await loadLocalPlayer();
  const { player } = local;
  const coach = new Coach(player, createCoachClient());
  const quizzing = { client: createCoachClient(), seed: () => quizSeed ?? platform.entropy() };
  const close = (): void => {
    coach.close();
    quizzing.client.close();
    local.close();
  };
  return { ...local, context: { ...player, coach, quizzing }, close };
}
