/** Arbiter's statistics file, `stats_csv.csv`, has a line for each win and no moves. It is recognised only to be refused. */
import { DemineError } from '../../engine/errors/error.js';
import { FILE_ERRORS } from '../error-messages.js';
import { refuse } from '../refusal.js';

/** A spreadsheet may have saved it again, with quotes or another separator. */
export function looksLikeArbiterStatistics(head: string): boolean {
  return /^\W*Day\W+Month\W+Year\W+Hour\W.*\bBBBV\b/i.test(head);
}

export function refuseArbiterStatistics(): never {
  refuse('unknown-format', FILE_ERRORS.isArbiterStatistics);
}

export function isAboutArbiterStatistics(error: unknown): boolean {
  return error instanceof DemineError && error.reason === FILE_ERRORS.isArbiterStatistics;
}
