/** The messages of an import's report, which load only when games are imported. */
import { importing as en } from '../en/importing.js';
import { importing as zh } from '../zh/importing.js';

export const IMPORT_MESSAGES = { en, zh };
