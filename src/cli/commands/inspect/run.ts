/** Runs `demine inspect`: opens each file in turn and prints its figures. A bad file does not stop the rest. */
import { setFlagsFromString } from 'node:v8';
import { DemineError } from '../../../engine/errors/error.js';
import { hasKnownExtension, openInput } from '../../../formats/open.js';
import { seriesIn } from '../../../formats/replays/evfs.js';
import { INSPECT_MESSAGES } from '../../../i18n/catalogues/inspect.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import type { Language } from '../../../i18n/language.js';
import { inspectOpened } from '../../../library/inspection.js';
import { createPrinter } from '../../../terminal/output/printer.js';
import { print } from '../../platform/files.js';
import { chooseLanguage, loadErrorWording } from '../../platform/language.js';
import { namingFileInErrors } from '../../platform/open-path.js';
import { CSV, JSON_LINES, pageOutput, rowOutput } from './output.js';
import { isFolder, type SourceFile, sourcesOf } from './sources.js';

const EXIT_SOME_FAILED = 2;

interface Options {
  json?: boolean;
  csv?: boolean;
  lang?: Language;
}

/** Shows progress on standard error: on a terminal as one line that is rewritten, and in a log as a line now and then. */
class Progress {
  readonly #onTerminal = process.stderr.isTTY;
  readonly #intervalMs = this.#onTerminal ? 100 : 2000;
  #shownAt = Number.NEGATIVE_INFINITY;
  #isOnScreen = false;

  show(text: string): void {
    const wasWiped = this.#onTerminal && !this.#isOnScreen;
    if (!wasWiped && performance.now() - this.#shownAt < this.#intervalMs) return;
    this.#shownAt = performance.now();
    this.#isOnScreen = this.#onTerminal;
    process.stderr.write(this.#onTerminal ? `\r${text}\x1b[K` : `${text}\n`);
  }

  wipe(): void {
    if (this.#isOnScreen) process.stderr.write('\r\x1b[K');
    this.#isOnScreen = false;
  }
}

/** A folder may also hold notes and pictures, which are passed over without an error. */
function isUnrelated({ path, inFolder }: SourceFile, { code }: DemineError): boolean {
  return inFolder && !hasKnownExtension(path) && (code === 'unknown-format' || code === 'too-large');
}

/** Returns an error about the input, and throws any other again. */
function onlyDemineError(error: unknown): DemineError {
  if (error instanceof DemineError) return error;
  throw error;
}

/** Yields what a file holds, or why it cannot be opened. A series yields a result for each of its games. */
async function* resultsOf({ path, read }: SourceFile) {
  try {
    const content = await read();
    const series = seriesIn(content)?.map((game) => ({ ...game, name: `${path}/${game.name}` }));
    // V8 would otherwise let the finished games pile up to several times the memory of one.
    if (series) setFlagsFromString('--heap-growing-percent=25');
    for (const { name, bytes } of series ?? [{ name: path, bytes: content }]) {
      try {
        const opened = namingFileInErrors(name, () => openInput(bytes, { name }));
        yield { ...inspectOpened(name, opened), inSeries: series !== undefined };
      } catch (error) {
        yield onlyDemineError(error);
      }
    }
  } catch (error) {
    yield onlyDemineError(error);
  }
}

export async function runInspect(paths: readonly string[], options: Options): Promise<void> {
  const language = await chooseLanguage(options);
  const { printable } = createPrinter({ lang: language });
  const t = INSPECT_MESSAGES[language];
  const progress = new Progress();
  const say = (text: string): void => {
    progress.wipe();
    process.stderr.write(`${printable(text)}\n`);
  };

  const sources = paths.flatMap(sourcesOf);
  const inFolders = paths.some(isFolder);
  const machineOutput = (options.json && JSON_LINES) || (options.csv && CSV);
  const isOneFile = paths.length === 1 && !inFolders;
  const [page, rows] = [pageOutput(language, printable), rowOutput(language, printable)];
  const unrelated: string[] = [];
  let [read, failed] = [0, 0];

  for (const [done, source] of sources.entries()) {
    if (inFolders) progress.show(t.progress(done + 1, sources.length));
    for await (const result of resultsOf(source)) {
      if (!(result instanceof DemineError)) {
        const output = machineOutput || (isOneFile && !result.inSeries ? page : rows);
        const head = read++ === 0 ? output.head : '';
        if (process.stdout.isTTY) progress.wipe();
        if (!(await print(head + output.entry(result)))) return progress.wipe();
      } else if (isUnrelated(source, result)) unrelated.push(source.path);
      else {
        const word = await loadErrorWording();
        say(`demine: ${word(result.reason, language)}`);
        failed++;
        process.exitCode = EXIT_SOME_FAILED;
      }
    }
  }
  if (unrelated.length > 0) say(t.passedOver(unrelated.length, unrelated[0]));
  if (read + failed === 0) {
    progress.wipe();
    throw new DemineError('cannot-read', COMMAND_ERRORS.nothingToInspect(paths.map(printable)));
  }
  if (inFolders) say(t.done(read, failed));
}
