/** `demine convert` writes a replay, a board or a position in another format, and says what that loses. */
import { extname } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { invalidOption } from '../../engine/error.js';
import { TARGETS, type Target } from '../../formats/opened.js';
import type { Language } from '../../i18n/language.js';
import { LOCAL_ADDRESS } from '../../play/address.js';
import { detectDisplay } from '../../terminal/output/display.js';
import { languageOption } from '../arguments.js';
import { print, statusOf } from '../platform/files.js';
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
  throw new InvalidArgumentError('Give a whole address, such as https://example.org/demine/.');
}

function targetOf(path: string): Target {
  const extension = extname(path).slice(1).toLowerCase();
  const target = TARGETS.find((one) => one === (extension === 'abf' ? 'mbf' : extension));
  if (target) return target;
  invalidOption(`Say what to write, with --to or the output's extension: ${TARGETS.join(', ')}.`);
}

function checkOutput(input: string, output: string, { force }: Options): void {
  const existing = statusOf(output);
  if (!existing?.isFile()) return;
  const source = statusOf(input === '-' ? 0 : input);
  if (source?.dev === existing.dev && source.ino === existing.ino)
    invalidOption(`${output} is the file to be converted. Give another name.`);
  if (!force) invalidOption(`${output} is there already. Give --force to replace it.`);
}

async function convert(input: string, output: string, options: Options): Promise<void> {
  const target = options.to ?? targetOf(output);
  if (options.address !== undefined && target !== 'link') invalidOption('--address is for --to link.');
  if (output !== '-') checkOutput(input, output, options);
  else if (target === 'mbf' && process.stdout.isTTY)
    invalidOption('MBF is not text, so give a file to write.');

  const language = options.lang ?? detectDisplay().language;
  const opened = await openPath(input, { language });
  const { writeFile } = await import('../../formats/write.js');
  const { describeLosses } = await import('../../i18n/sentences/losses.js');
  const { bytes, losses } = await namingFileInErrors(input, language, () =>
    writeFile(opened, target, { address: options.address ?? LOCAL_ADDRESS }),
  );
  if (output === '-') await print(bytes);
  else await replaceFile(output, bytes);
  if (losses.length > 0) console.error(describeLosses(losses, language));
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .description('write a replay, board or position in another format, or as a link')
    .argument('<in>', 'a file in any format that Demine reads, or a link; - is standard input')
    .argument('[out]', 'the file to write, whose extension names its format; - is standard output', '-')
    .addOption(new Option('--to <format>', 'the format, whatever the extension').choices(TARGETS))
    .option('--address <url>', `the web game that a link leads to (default: ${LOCAL_ADDRESS})`, parseAddress)
    .option('--force', 'replace the output if it is there')
    .addOption(languageOption())
    .addHelpText(
      'after',
      `
Examples:
  demine convert game.avf game.rawvf
  demine convert game.avf board.mbf
  demine convert game.avf --to link --address https://example.org/demine/
  demine generate expert --no-guess | demine convert - --to link`,
    )
    .action(convert);
}
