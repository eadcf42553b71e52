/** Gives Commander's errors a reason, so that they are put into words as every other error is. */
import type { Command, CommanderError } from 'commander';
import { DemineError, invalidOption } from '../engine/errors/error.js';
import { type Reason, verbatim } from '../engine/errors/reason.js';
import { USAGE_ERRORS } from '../i18n/en/errors/usage.js';

/** Makes each option of a command and its subcommands name itself and its value when its parser refuses that. */
export function nameOptionsInErrors({ options, commands }: Command): void {
  for (const option of options) {
    const { parseArg, flags, argChoices = [] } = option;
    if (!parseArg) continue;
    option.argParser((value, previous) => {
      try {
        return parseArg(value, previous);
      } catch (error) {
        const advice = error instanceof DemineError ? error.reason : USAGE_ERRORS.choices(argChoices);
        return invalidOption(USAGE_ERRORS.invalidValue(flags, value, advice));
      }
    });
  }
  commands.forEach(nameOptionsInErrors);
}

const UNKNOWN = /^[^']*'(.*)'(?:\n\(Did you mean (?:one of )?(.*)\?\))?$/s;

/** Commander gives an error a code and an English message, so the details are read back from that message. */
export function reasonOf({ code, message }: CommanderError): Reason {
  const [first, second] = message.match(/(?<=\s')[^']*/g) ?? [''];
  const [, unknown, similar] = UNKNOWN.exec(message) ?? [];
  switch (code) {
    case 'commander.unknownCommand':
      return USAGE_ERRORS.unknownCommand(unknown, similar?.split(', ') ?? []);
    case 'commander.unknownOption':
      return USAGE_ERRORS.unknownOption(unknown, similar?.split(', ') ?? []);
    case 'commander.missingArgument':
      return USAGE_ERRORS.missingArgument(first);
    case 'commander.optionMissingArgument':
      return USAGE_ERRORS.missingValue(first);
    case 'commander.conflictingOption':
      return USAGE_ERRORS.conflict(first, second);
    case 'commander.excessArguments': {
      const [most, given] = message.match(/\d+/g) ?? [];
      return USAGE_ERRORS.excessArguments(first, Number(most), Number(given));
    }
    default:
      return verbatim(message);
  }
}
