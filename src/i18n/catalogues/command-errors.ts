/** The translations of every error, with those that only the command meets. They load once there is one to report. */
import type { Translations } from '../../engine/errors/reason.js';
import type { Language } from '../language.js';
import { bot } from '../zh/errors/bot.js';
import { command } from '../zh/errors/command.js';
import { host } from '../zh/errors/host.js';
import { range } from '../zh/errors/range.js';
import { storage } from '../zh/errors/storage.js';
import { usage } from '../zh/errors/usage.js';
import { ERROR_TRANSLATIONS } from './errors.js';

const zh: Required<Omit<Translations, 'element'>> = {
  ...ERROR_TRANSLATIONS.zh,
  range,
  storage,
  usage,
  command,
  bot,
  host,
};

export const COMMAND_ERROR_TRANSLATIONS: Record<Language, Translations> = { ...ERROR_TRANSLATIONS, zh };
