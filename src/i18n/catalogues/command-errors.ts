/** The translations of every error that the command can meet. They load only once there is an error to report. */
import type { Translations } from '../../engine/reason.js';
import type { Language } from '../language.js';
import { command } from '../zh/errors/command.js';
import { usage } from '../zh/errors/usage.js';

const zh: Required<Translations> = { usage, command };

/** An error brings its own English. */
export const COMMAND_ERROR_TRANSLATIONS: Record<Language, Translations> = { en: {}, zh };
