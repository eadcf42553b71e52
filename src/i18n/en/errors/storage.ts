/** Why a file or a database cannot be used, and what that means for the player's games. */
import { defineReasons } from '../../../engine/errors/reason.js';

/** By the system's error code. Any other error keeps the system's own words. */
const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EEXIST: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EFBIG: 'the file would be too large',
  EPIPE: 'its reader has gone',
};

const REPAIR = 'To repair it, run demine records --export FILE, and then --import that file or a backup.';

const english = {
  // Each message of this group is half a sentence, which others take as their `cause`.
  system: (code: string, message: string): string => SYSTEM_CAUSES[code] ?? message,
  notAFile: 'it is not a file',
  empty: 'it is empty',
  cutShort: 'it is cut short',
  foreign: 'it is a database of something else',
  newer: 'it is from a newer version of Demine',
  failsCheck: 'it fails its integrity check',
  readOnlyFolder: 'its folder is read-only',
  inUse: 'another Demine has it open',
  changedWhileRead: (path: string): string => `${path} changed while it was read`,
  encoding: (encoding: string): string => `its encoding is ${encoding}, and names need UTF8`,
  noSqlite: (platform: string, architecture: string): string =>
    `libsql, the SQLite library, has no working binary here for ${platform} on ${architecture}`,

  notSavingReadOnly: (path: string): string => `Not saving: ${path} is read-only.`,
  notSavingDamaged: (path: string): string =>
    `Not saving: ${path} is damaged, and was left untouched. ${REPAIR}`,
  notSavingNewer: (path: string): string =>
    `Not saving: ${path} is from a newer Demine, and was left untouched.`,
  notSaving: (path: string, cause: string): string => `Not saving: ${path} cannot be opened (${cause}).`,
  unreadableGames: (path: string): string => `The games in ${path} cannot be read: it is damaged. ${REPAIR}`,
  cannotSaveGames: (cause: string): string => `Cannot save the games: ${cause}.`,
  cannotRebuild: (path: string, cause: string): string =>
    `${path} is damaged, and cannot be rebuilt: ${cause}.`,
  nothingRescued: (path: string): string =>
    `No game in ${path} can be read, so nothing was exported. To repair it, --import a backup; to start afresh, move it away.`,
};

export type StorageErrors = typeof english;
export const STORAGE_ERRORS = defineReasons('storage', english);
