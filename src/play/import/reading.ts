/** The pass over some files that a scan and an import share. It counts all that is not a game to take. */
import { DemineError } from '../../engine/errors/error.js';
import { FILE_ERRORS } from '../../formats/error-messages.js';
import type { OpenedReplay } from '../../formats/opened.js';
import type { HistoryLine } from '../history/file/history-file.js';
import { type Content, contentsOf } from './contents.js';
import type { InputFile } from './input-file.js';
import { groupSpellings } from './players.js';
import { type PlayedReplay, playReplay } from './replay-game.js';
import type { Failure, ReadingOptions, ReadingReport, SkipReason } from './report.js';

/** How many paths a report lists of each kind. */
const MAX_LISTED = 20;

/** The path of the zip file that a file is in, or else its own. */
const zipOf = (path: string): string => path.replace(/(\.zip)\/.*/is, '$1');

/** What a scan or an import does with the games. */
interface GameConsumer {
  takeReplay(replay: PlayedReplay): Promise<void>;
  takeHistory(lines: AsyncIterable<HistoryLine>): Promise<void>;
}

/** Thrown to leave every loop at once. */
class Cancellation extends Error {}

export class Reading {
  readonly #report: Omit<ReadingReport, 'players'> = {
    skipped: 0,
    skippedBecause: { otherPlayer: 0, unfinished: 0, noMoves: 0, unsupported: 0, newer: 0 },
    unreadable: 0,
    failures: [],
    sideFiles: 0,
    statisticsFiles: [],
    cancelled: false,
  };
  readonly #files: readonly InputFile[];
  readonly #options: ReadingOptions;
  readonly #gamesByName = new Map<string, number>();
  /** Null if a file's size is unknown. */
  readonly #totalBytes: number | null;
  #readBytes = 0;
  #games = 0;

  constructor(files: readonly InputFile[], options: ReadingOptions) {
    this.#files = files;
    this.#options = options;
    const total = this.#files.reduce((sum, file) => sum + ('size' in file ? file.size : Number.NaN), 0);
    this.#totalBytes = total || null;
  }

  /** Rejects if the consumer's store fails, or if a file that was chosen alone holds no game. */
  async run(consumer: GameConsumer): Promise<ReadingReport> {
    try {
      for (const file of this.#files) await this.#readFile(file, consumer);
    } catch (error) {
      if (!(error instanceof Cancellation)) throw error;
      this.#report.cancelled = true;
    }
    return { ...this.#report, players: groupSpellings(this.#gamesByName) };
  }

  skip(reason: SkipReason): void {
    this.#report.skipped++;
    this.#report.skippedBecause[reason]++;
  }

  async #readFile(file: InputFile, consumer: GameConsumer): Promise<void> {
    const end = this.#readBytes + ('size' in file ? file.size : 0);
    const onRead = (bytes: number): void => {
      this.#readBytes += bytes;
    };
    for await (const content of contentsOf(file, { zipDepth: 0, onRead })) {
      this.#checkpoint();
      await this.#take(content, consumer);
    }
    this.#readBytes = end;
  }

  /** Reports the progress, and stops if the reading is cancelled. */
  #checkpoint(): void {
    const fraction = this.#totalBytes && Math.min(1, this.#readBytes / this.#totalBytes);
    this.#options.onProgress?.({ fraction, games: this.#games });
    if (this.#options.signal?.aborted) throw new Cancellation();
  }

  async #take(content: Content, consumer: GameConsumer): Promise<void> {
    if (content.kind === 'opened') {
      if (content.opened.kind === 'replay') await this.#takeReplay(content.opened, consumer);
      else this.skip('noMoves');
    } else if (content.kind === 'history') {
      await consumer.takeHistory(this.#watched(content.lines)).catch((error) => {
        if (!(error instanceof DemineError) || error.code === 'cannot-write') throw error;
        this.#countRefusal({ kind: 'failed', path: content.path, error });
      });
    } else this.#countRefusal(content);
  }

  async #takeReplay(opened: OpenedReplay, consumer: GameConsumer): Promise<void> {
    const replay = playReplay(opened);
    if (!replay.playback.game.over) return this.skip('unfinished');
    this.#games++;
    this.#gamesByName.set(replay.name, (this.#gamesByName.get(replay.name) ?? 0) + 1);
    await consumer.takeReplay(replay);
  }

  async *#watched(lines: AsyncIterable<HistoryLine>): AsyncGenerator<HistoryLine> {
    for await (const line of lines) {
      this.#checkpoint();
      if (line.kind === 'game') this.#games++;
      yield line;
    }
  }

  #countRefusal({ kind, path, error }: Extract<Content, { error: DemineError }>): void {
    // A pipe that was closed by the cancellation is not at fault.
    this.#checkpoint();
    const report = this.#report;
    const [only] = this.#files;
    if (this.#files.length === 1 && !only.inFolder && only.path === path && this.#gamesByName.size === 0) {
      const isUnknown = error.reason === FILE_ERRORS.unknownFormat;
      throw isUnknown ? new DemineError(error.code, FILE_ERRORS.nothingToImport) : error;
    }
    if (kind !== 'failed') {
      report.sideFiles++;
      if (kind === 'statistics' && report.statisticsFiles.length < MAX_LISTED)
        report.statisticsFiles.push(path);
    } else if (error.code === 'unsupported') this.skip('unsupported');
    else if (error.code === 'newer-version') this.skip('newer');
    else {
      report.unreadable++;
      // A fault that all the files of a zip file share, such as a password, is named once.
      const isRepeat = ({ path: listed, reason }: Failure): boolean =>
        zipOf(listed) === zipOf(path) && JSON.stringify(reason) === JSON.stringify(error.reason);
      if (report.failures.length < MAX_LISTED && !report.failures.some(isRepeat))
        report.failures.push({ path, reason: error.reason });
    }
  }
}
