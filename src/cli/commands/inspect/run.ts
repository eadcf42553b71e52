/** Runs `demine inspect`: opens each file in turn and prints its figures. A bad file does not stop the rest. */
import { setFlagsFromString } from 'node:v8';
import { DemineError } from '../../../engine/errors/error.js';
import type { Reason } from '../../../engine/errors/reason.js';
import { isSideFile, openInput } from '../../../formats/open.js';
import { isAboutArbiterStatistics } from '../../../formats/replays/arbiter-statistics.js';
import { seriesIn } from '../../../formats/replays/evfs.js';
import { INSPECT_MESSAGES } from '../../../i18n/catalogues/inspect.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import type { Language } from '../../../i18n/language.js';
import { inspectOpened } from '../../../library/inspection.js';
import { createPrinter } from '../../../terminal/output/printer.js';
import { nameOf, print } from '../../platform/files.js';
import { isFolder } from '../../platform/folders.js';
import { chooseLanguage, loadErrorWording } from '../../platform/language.js';
import { ProgressLine } from '../../platform/progress-line.js';
import { CSV, JSON_LINES, pageOutput, rowOutput } from './output.js';
import { type SourceFile, sourcesOf } from './sources.js';

const EXIT_SOME_FAILED = 2;

interface Options {
  json?: boolean;
  csv?: boolean;
  lang?: Language;
}

interface Failure {
  readonly reason: Reason;
  /** A folder may also hold notes, logs and Arbiter's statistics, which are passed over without an error. */
  readonly passedOver?: 'side-file' | 'statistics';
}

/** Returns an error about the input, and throws any other again. */
function onlyDemineError(error: unknown): DemineError {
  if (error instanceof DemineError) return error;
  throw error;
}

function openFailure(error: DemineError, name: string, bytes: Uint8Array, mayPassOver: boolean): Failure {
  const reason = COMMAND_ERRORS.about(nameOf(name), error.reason);
  if (!mayPassOver || !isSideFile(name, bytes)) return { reason };
  return { reason, passedOver: isAboutArbiterStatistics(error) ? 'statistics' : 'side-file' };
}

/** Yields what a file holds, or why it cannot be opened. A series yields a result for each of its games. */
async function* resultsOf({ path, inFolder, read }: SourceFile) {
  try {
    const content = await read();
    const series = seriesIn(content)?.map((game) => ({ ...game, name: `${path}/${game.name}` }));
    // V8 would otherwise let the finished games pile up to several times the memory of one.
    if (series) setFlagsFromString('--heap-growing-percent=25');
    for (const { name, bytes } of series ?? [{ name: path, bytes: content }]) {
      try {
        yield { ...inspectOpened(name, openInput(bytes, { name })), inSeries: series !== undefined };
      } catch (error) {
        yield openFailure(onlyDemineError(error), name, bytes, inFolder && !series);
      }
    }
  } catch (error) {
    const { code, reason } = onlyDemineError(error);
    const isLargeSideFile = inFolder && code === 'too-large' && isSideFile(path);
    yield { reason, passedOver: isLargeSideFile ? 'side-file' : undefined } satisfies Failure;
  }
}

export async function runInspect(paths: readonly string[], options: Options): Promise<void> {
  const language = await chooseLanguage(options);
  const { printable } = createPrinter({ lang: language });
  const t = INSPECT_MESSAGES[language];
  const progress = new ProgressLine();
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
      if (!('reason' in result)) {
        const output = machineOutput || (isOneFile && !result.inSeries ? page : rows);
        const head = read++ === 0 ? output.head : '';
        if (process.stdout.isTTY) progress.wipe();
        if (!(await print(head + output.entry(result)))) return progress.wipe();
      } else if (result.passedOver === 'side-file') unrelated.push(source.path);
      else {
        const word = await loadErrorWording();
        say(`demine: ${word(result.reason, language)}`);
        if (result.passedOver) continue;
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
