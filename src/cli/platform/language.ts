/** Chooses the language as the game does, for a command that has no need of the player. */
import { type Reason, wordReason } from '../../engine/errors/reason.js';
import type { Language } from '../../i18n/language.js';
import { parseSettings, type Settings } from '../../play/settings/settings.js';
import { dataFolder, peekAtSettings } from '../../storage/local/open.js';
import { detectDisplay } from '../../terminal/output/display.js';
import type { OutputFlags } from '../../terminal/output/printer.js';

async function savedLanguage(): Promise<Settings['language']> {
  try {
    return parseSettings(await peekAtSettings(dataFolder())).language;
  } catch {
    // The commands that need the database say what is wrong with it.
    return 'auto';
  }
}

/** The language of `--lang`, or else of the saved setting, or else of the locale. */
export async function chooseLanguage(flags: OutputFlags): Promise<Language> {
  const chosen = flags.lang ?? (await savedLanguage());
  return chosen === 'auto' ? detectDisplay(flags).language : chosen;
}

/** Loads the translations of errors, and returns a function that puts a reason into a language. */
export async function loadErrorWording(): Promise<(reason: Reason, language: Language) => string> {
  const { COMMAND_ERROR_TRANSLATIONS } = await import('../../i18n/catalogues/command-errors.js');
  return (reason, language) => wordReason(reason, COMMAND_ERROR_TRANSLATIONS[language]);
}
