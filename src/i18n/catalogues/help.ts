/** The command's help in every language, which loads only when help is asked for. */
import { help as en, type HelpMessages } from '../en/terminal/help.js';
import type { Language } from '../language.js';
import { help as zh } from '../zh/terminal/help.js';

export const HELP_MESSAGES: Record<Language, HelpMessages> = { en, zh };
