import { invalidOption } from '../../engine/errors/error.js';
import { COMMAND_ERRORS } from '../../i18n/en/errors/command.js';
import { SHORT_ID_LENGTH } from '../../terminal/reports/records.js';

/** Finds the ID that was typed, whole or as the tables shorten it. Throws if several games' IDs start so. */
export function findGameId(typed: string, ids: readonly string[]): string | undefined {
  if (ids.includes(typed)) return typed;
  const found = typed.length >= SHORT_ID_LENGTH ? ids.filter((id) => id.startsWith(typed)) : [];
  if (found.length > 1) invalidOption(COMMAND_ERRORS.ambiguousId(typed));
  return found[0];
}
