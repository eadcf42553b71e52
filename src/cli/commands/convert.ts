/** `demine convert` writes a replay, a board or a position in another format, and says what that loses. */
import { extname } from 'node:path';
import { type Command, Option } from 'commander';
import { invalidOption } from '../../engine/errors/error.js';
import { TARGETS, type Target } from '../../formats/opened.js';
import { COMMAND_ERRORS } from '../../i18n/en/errors/command.js';
import { USAGE_ERRORS } from '../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../i18n/en/terminal/help.js';
import type { Language } from '../../i18n/language.js';
import { LOCAL_ADDRESS } from '../../play/address.js';
import { examples } from '../help.js';
import { print, statusOf } from '../platform/files.js';
import { chooseLanguage } from '../platform/language.js';
import { namingFileInErrors, openPath } from '../platform/open-path.js';
import { replaceFile } from '../platform/replace-file.js';

interface Options {
  to?: Target;
  address?: string;
  force?: boolean;
  lang?: Language;
}

/** The address may also be a whole link, whose fragment is dropped. */
function parseAddress(text: string): string {
  const address = text.trim().replace(/#.*/s, '');
  if (address === '') return '';
  if (/^(?:https?|file):/i.test(address) && URL.canParse(address)) return new URL(address).href;
  invalidOption(USAGE_ERRORS.gameAddress);
}

function targetOf(path: string): Target {
  const extension = extname(path).slice(1).toLowerCase();
  const target = TARGETS.find((one) => one === (extension === 'abf' ? 'mbf' : extension));
  if (target) return target;
  invalidOption(USAGE_ERRORS.noTarget(TARGETS));
}

function checkOutput(input: string, output: string, { force }: Options): void {
  const existing = statusOf(output);
  if (!existing?.isFile()) return;
  const source = statusOf(input === '-' ? 0 : input);
  if (source?.dev === existing.dev && source.ino === existing.ino)
    invalidOption(COMMAND_ERRORS.isInput(output));
  if (!force) invalidOption(COMMAND_ERRORS.outputExists(output));
}

async function convert(input: string, output: string, options: Options): Promise<void> {
  const target = options.to ?? targetOf(output);
  if (options.address !== undefined && target !== 'link')
    invalidOption(USAGE_ERRORS.onlyFor('--address', '--to link'));
  if (output !== '-') checkOutput(input, output, options);
  else if (target === 'mbf' && process.stdout.isTTY) invalidOption(USAGE_ERRORS.mbfIsBinary);

  const opened = await openPath(input);
  const { writeFile } = await import('../../formats/write.js');
  const { describeLosses } = await import('../../i18n/sentences/losses.js');
  const { bytes, losses } = namingFileInErrors(input, () =>
    writeFile(opened, target, { address: options.address ?? LOCAL_ADDRESS }),
  );
  if (output === '-') await print(bytes);
  else await replaceFile(output, bytes);
  if (losses.length > 0) console.error(describeLosses(losses, await chooseLanguage(options)));
}

export function addConvert(program: Command, t: HelpMessages): void {
  program
    .command('convert')
    .description(t.convert.about)
    .argument('<in>', t.convert.input)
    .argument('[out]', t.convert.output, '-')
    .addOption(new Option('--to <format>', t.convert.to).choices(TARGETS))
    .option('--address <url>', t.convert.address(LOCAL_ADDRESS), parseAddress)
    .option('--force', t.convert.force)
    .addHelpText(
      'after',
      examples(
        'demine convert game.avf game.rawvf',
        'demine convert game.avf board.mbf',
        'demine convert game.avf --to link --address https://example.org/demine/',
        'demine generate expert --no-guess | demine convert - --to link',
      ),
    )
    .action(convert);
}
