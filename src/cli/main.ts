#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { Command, CommanderError } from 'commander';
import { DemineError } from '../engine/error.js';
import { addServe } from './serve.js';

const USER_MISTAKE = 2;

const { version, description } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
);

const program = new Command('demine')
  .description(description)
  .version(version)
  .exitOverride()
  .configureOutput({ outputError: (text) => complain(text.replace(/^error: /, '')) });
addServe(program);

function complain(message: string): void {
  console.error(`demine: ${message.replace(/\p{Cc}+/gu, ' ').trim()}`);
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof DemineError) complain(error.message);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : USER_MISTAKE;
}
