/** Goes through the files of `demine inspect`. */
import { setFlagsFromString } from 'node:v8';
import { DemineError } from '../../../engine/error.js';
import { hasKnownExtension, seriesIn } from '../../../formats/open.js';
import { INSPECT_MESSAGES, type InspectMessages } from '../../../i18n/inspect.js';
import type { Language } from '../../../i18n/language.js';
import { inspectOpened } from '../../../library/inspection.js';
import { displayOf } from '../../../terminal/display.js';
import { printable } from '../../../terminal/text.js';
import { print } from '../../platform/files.js';
import { openBytes } from '../../platform/open-path.js';
import { CSV, JSON_LINES, pageOutput, rowOutput } from './output.js';
import { isFolder, type Source, sourcesOf } from './sources.js';

const SOME_FAILED = 2;

interface Options {
  json?: boolean;
  csv?: boolean;
  lang?: Language;
}

/** Standard error: on a terminal one line that is rewritten, and in a log a line now and then. */
class Progress {
  readonly #live = process.stderr.isTTY;
  #shownAt = Number.NEGATIVE_INFINITY;
  #standing = false;

  show(text: string): void {
    const wiped = this.#live && !this.#standing;
    if (!wiped && performance.now() - this.#shownAt < (this.#live ? 100 : 2000)) return;
    this.#shownAt = performance.now();
    this.#standing = this.#live;
    process.stderr.write(this.#live ? `\r${text}\x1b[K` : `${text}\n`);
  }

  wipe(): void {
    if (this.#standing) process.stderr.write('\r\x1b[K');
    this.#standing = false;
  }
}

/** A folder may hold notes and pictures as well, and they are no fault. */
function isBystander({ path, found }: Source, { code }: DemineError): boolean {
  return found && !hasKnownExtension(path) && (code === 'unknown-format' || code === 'too-large');
}

function expected(error: unknown): DemineError {
  if (error instanceof DemineError) return error;
  throw error;
}

/** What a file holds, or why it cannot be opened: one result, or one for each game of a series. */
async function* resultsOf(source: Source, language: Language) {
  try {
    const bytes = await source.read();
    const series = seriesIn(bytes)?.map((member) => ({ ...member, name: `${source.path}/${member.name}` }));
    // V8 would otherwise let the games that are done with pile up to several times the memory of one.
    if (series) setFlagsFromString('--heap-growing-percent=25');
    for (const game of series ?? [{ name: source.path, bytes }]) {
      yield await openBytes(game.bytes, game.name, language).then(
        (opened) => ({ ...inspectOpened(game.name, opened), alone: !series }),
        expected,
      );
    }
  } catch (error) {
    yield expected(error);
  }
}

export async function inspectFiles(paths: readonly string[], options: Options): Promise<void> {
  const display = displayOf({});
  const language = options.lang ?? display.language;
  const t: InspectMessages = INSPECT_MESSAGES[language];
  const plain = (text: string): string => printable(text, display.ascii && language === 'en');
  const progress = new Progress();
  const say = (text: string): void => {
    progress.wipe();
    process.stderr.write(`${plain(text)}\n`);
  };

  const sources = paths.flatMap(sourcesOf);
  const inFolders = paths.some(isFolder);
  const forProgram = options.json ? JSON_LINES : options.csv ? CSV : null;
  const [page, rows] = [pageOutput(language, plain), rowOutput(language, plain)];
  const tally = { read: 0, failed: 0, others: [] as string[] };

  for (const [done, source] of sources.entries()) {
    if (inFolders) progress.show(t.progress(done + 1, sources.length));
    for await (const result of resultsOf(source, language)) {
      if (!(result instanceof DemineError)) {
        const output = forProgram ?? (result.alone && paths.length === 1 && !inFolders ? page : rows);
        if (process.stdout.isTTY) progress.wipe();
        if (!(await print((tally.read++ === 0 ? output.head : '') + output.entry(result))))
          return progress.wipe();
      } else if (isBystander(source, result)) tally.others.push(source.path);
      else {
        say(`demine: ${result.message}`);
        tally.failed++;
        process.exitCode = SOME_FAILED;
      }
    }
  }
  if (tally.others.length > 0) say(t.passedOver(tally.others.length, tally.others[0]));
  if (tally.read + tally.failed === 0) {
    progress.wipe();
    throw new DemineError('cannot-read', plain(t.nothingIn(paths.join(', '))));
  }
  if (inFolders) say(t.done(tally.read, tally.failed));
}
