#!/usr/bin/env node
/** The `demine` command. It declares the subcommands, runs one, and turns a user's mistake into one line of error. */
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { DemineError } from '../engine/error.js';
import { addBench } from './commands/bench/command.js';
import { addConvert } from './commands/convert.js';
import { addGenerate } from './commands/generate.js';
import { addHall } from './commands/hall.js';
import { addInspect } from './commands/inspect/command.js';
import { addPlay } from './commands/play/command.js';
import { addQuiz } from './commands/quiz.js';
import { addRecords } from './commands/records/command.js';
import { addReview } from './commands/review/command.js';
import { addServe } from './commands/serve.js';
import { addSolve } from './commands/solve.js';

/** The exit status after a user's mistake. */
const USER_MISTAKE = 2;

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

const program = new Command('demine')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => printError(text.replace(/^error: /, '')) });
addPlay(program);
addQuiz(program);
addRecords(program);
addServe(program);
addHall(program);
addReview(program);
addSolve(program);
addInspect(program);
addConvert(program);
addGenerate(program);
addBench(program);
program.addHelpText(
  'after',
  `
Examples:
  demine                    play full screen
  demine expert             or beginner, intermediate, master, 20x10/25
  demine play --plain       type your moves
  demine play --help        modes, house rules, seeds and layouts
  demine quiz               mine or safe? call one cell after another
  demine review             your last game, move by move
  demine records            the hall of fame
  demine serve --open       play in the browser
  demine solve game.mine    every cell's odds, the best move and its proof`,
);

// It is no error when a reader such as `head` closes the pipe. The command sees its write fail, and stops.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE' || error.code === 'EIO') return;
    process.exitCode = USER_MISTAKE;
    if (stream === process.stdout) printError(`Cannot write the output: ${error.message}`);
  });
}

function printError(message: string): void {
  console.error(`demine: ${message.replace(/\p{Cc}+/gu, ' ').trim()}`);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof DemineError) printError(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : USER_MISTAKE;
}
