#!/usr/bin/env node
/** The `demine` command. It runs a subcommand, or shows help or one line of error in the user's language. */
import { readFileSync } from 'node:fs';
import { CommanderError } from 'commander';
import { DemineError } from '../engine/errors/error.js';
import type { Reason } from '../engine/errors/reason.js';
import { COMMAND_ERRORS } from '../i18n/en/errors/command.js';
import { help } from '../i18n/en/terminal/help.js';
import type { Language } from '../i18n/language.js';
import { sanitise } from '../terminal/output/text.js';
import { causeOf, USER_MISTAKE } from './platform/files.js';
import { chooseLanguage, loadErrorWording } from './platform/language.js';
import { createProgram } from './program.js';
import { reasonOf } from './usage-errors.js';

const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'));

// This program prints nothing by itself, so a command that runs never waits for the language or for translations.
const program = createProgram(help, version, { writeOut() {}, writeErr() {} });

const ascii = process.argv.includes('--ascii');

const language = (): Promise<Language> => chooseLanguage({ lang: program.opts().lang, ascii });

async function printError(reason: Reason): Promise<void> {
  const [word, chosen] = [await loadErrorWording(), await language()];
  const line = word(reason, chosen)
    .replace(/\p{Cc}+/gu, ' ')
    .trim();
  console.error(`demine: ${ascii && chosen === 'en' ? sanitise(line, { ascii }) : line}`);
}

/** Parses the line again, with a program that prints, and in the user's language. */
async function printHelp(): Promise<void> {
  const { HELP_MESSAGES } = await import('../i18n/catalogues/help.js');
  try {
    createProgram(HELP_MESSAGES[await language()], version).parse();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
  }
}

// It is no error when a reader such as `head` closes the pipe. The command sees its write fail, and stops.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EIO') return;
    process.exitCode = USER_MISTAKE;
    if (stream === process.stdout) void printError(COMMAND_ERRORS.cannotWriteOutput(causeOf(error)));
  });
}

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : USER_MISTAKE;
  if (error instanceof DemineError) await printError(error.reason);
  else if (!(error instanceof CommanderError)) throw error;
  else if (error.code === 'commander.version') console.log(version);
  else if (error.code.startsWith('commander.help')) await printHelp();
  else await printError(reasonOf(error));
}
