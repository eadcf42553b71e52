/** Why data in one of Demine's own formats is refused. These load with the web game's first screen. */
import { defineReasons } from '../../engine/errors/reason.js';

export type StoredKind =
  'recording' | 'replay' | 'game' | 'record' | 'history file' | 'settings' | 'learning';

const english = {
  newer: (what: StoredKind): string => `The ${what} is from a newer version of Demine. Update to read it.`,
  tooManyEvents: (most: number): string => `The recording has more than the limit of ${most} events.`,
  tooManyActions: (most: number): string =>
    `A recording can have at most ${most} events besides the pointer's moves.`,

  // Each message after this one stands in its place for `fault`.
  damaged: (what: StoredKind, fault: string): string => `The ${what} is damaged: ${fault}`,
  /** `path` is null for the data as a whole. `message` is the schema's, which is always English. */
  badField: ({ path, message }: { path: string | null; received: string; message: string }): string =>
    `${path ?? 'content'}: ${message}`,
  refusedField: (path: string | null, why: string): string => `${path ?? 'content'}: ${why}`,
  noLayout: 'it holds no layout.',
  layoutMisfits: 'its layout does not fit its board.',
  wrongMineCount: (found: number, stated: number): string => `its layout has ${found} mines, not ${stated}.`,
  unsafeStart: 'its start is not safe.',
  lastEventCut: 'its last event is cut short.',
  badEvent: (number: number): string => `event ${number} cannot be read.`,
  unfinished: 'its game does not end.',
  contestRuns: 'This game opens once its contest is over, as others may still be playing its board.',
};

export type NativeErrors = typeof english;
export const NATIVE_ERRORS = defineReasons('native', english);
