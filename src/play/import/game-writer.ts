/**
 * Adds an import's games to the history, each game once. An original game, one played in Demine, has an id of its own,
 * and a replay of it has a content id. Whichever of the two comes first, only the original is kept.
 */
import { unpackRecording } from '../../formats/native/packed-recording.js';
import type { History } from '../history/history.js';
import { readAllGames } from '../history/listing/listing.js';
import type { Summary } from '../history/summary.js';
import { rebuildSummary } from '../history/upgrade.js';
import type { FinishedGame } from '../store/store.js';
import { identify, isContentId } from './content-id.js';
import { repair } from './repair.js';

/** Games are stored in batches, which bounds both the memory and the number of transactions. */
const BATCH_GAMES = 200;
const BATCH_CHARACTERS = 4 * 2 ** 20;

/** A game and its replay share this key, and few other games do, so only a few recordings are played to compare them. */
function duplicateKey({ board, result, time, threeBV }: Summary): string {
  return `${board.width} ${board.height} ${result} ${time} ${threeBV}`;
}

export class GameWriter {
  readonly counts = { added: 0, known: 0, repaired: 0 };

  readonly #history: History;
  readonly #importedAt: number;
  /** The ids of all games, stored or in the batch. */
  readonly #ids: Set<string>;
  /** The ids of the stored games that have no readable summary. */
  readonly #unlistedIds: Set<string>;
  /** By duplicate key, the original games whose content ids are not yet worked out. Those that are go to `#originalContent`. */
  readonly #originals = new Map<string, string[]>();
  readonly #originalContent = new Set<string>();
  /** The duplicate keys of the games that have content ids. */
  readonly #replayKeys = new Set<string>();
  #batch: FinishedGame[] = [];
  #batchCharacters = 0;

  /** This and every method reject if the store fails, so that an import is never lost silently. */
  static async open(history: History, importedAt: number): Promise<GameWriter> {
    const ids = await history.store.readGameIds();
    return new GameWriter(history, importedAt, ids, await readAllGames(history));
  }

  private constructor(history: History, importedAt: number, ids: string[], games: readonly Summary[]) {
    this.#history = history;
    this.#importedAt = importedAt;
    this.#ids = new Set(ids);
    this.#unlistedIds = new Set(ids);
    for (const game of games) {
      this.#unlistedIds.delete(game.id);
      this.#index(game);
    }
  }

  async write({ summary, recording }: FinishedGame): Promise<void> {
    const game = { summary: { ...summary, importedAt: this.#importedAt }, recording };
    if (this.#ids.has(summary.id)) {
      await this.flush();
      this.counts[(await repair(this.#history, { summary, recording })) ? 'repaired' : 'known']++;
    } else if (await (isContentId(summary.id) ? this.#hasOriginal(summary) : this.#replaceReplay(game))) {
      this.counts.known++;
    } else {
      this.#index(summary);
      this.#ids.add(summary.id);
      this.#batch.push(game);
      this.#batchCharacters += JSON.stringify(recording).length;
      if (this.#batch.length >= BATCH_GAMES || this.#batchCharacters >= BATCH_CHARACTERS) await this.flush();
    }
  }

  /** Whether a replay's game is stored, as that replay or as the original. */
  async holds(replay: Summary): Promise<boolean> {
    return this.#ids.has(replay.id) || this.#hasOriginal(replay);
  }

  async flush(): Promise<void> {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    this.#batchCharacters = 0;
    // Another program may have added some of them meanwhile.
    const added = await this.#history.store.addGames(batch);
    this.counts.added += added;
    this.counts.known += batch.length - added;
  }

  /** Rebuilds the summaries that are still missing or damaged, as no file had their games. */
  async restoreSummaries(): Promise<void> {
    for (const id of this.#unlistedIds) {
      const isLost = (await this.#history.summary(id).catch(() => 'newer')) === null;
      if (isLost && (await rebuildSummary(this.#history, id))) this.counts.repaired++;
    }
  }

  #index(game: Summary): void {
    const key = duplicateKey(game);
    if (isContentId(game.id)) {
      this.#replayKeys.add(key);
      return;
    }
    const ids = this.#originals.get(key) ?? [];
    ids.push(game.id);
    this.#originals.set(key, ids);
  }

  async #hasOriginal(replay: Summary): Promise<boolean> {
    const key = duplicateKey(replay);
    for (const id of this.#originals.get(key) ?? []) {
      await this.flush();
      const original = await this.#history.game(id);
      if (original) this.#originalContent.add(identify(original.recording).id);
    }
    this.#originals.delete(key);
    return this.#originalContent.has(replay.id);
  }

  /**
   * Puts an original game in the place of its replay, and resolves to whether there was one. Two imports have brought
   * the game, so removing either leaves it.
   */
  async #replaceReplay({ summary, recording }: FinishedGame): Promise<boolean> {
    if (!this.#replayKeys.has(duplicateKey(summary))) return false;
    const { id } = identify(unpackRecording(recording).recording);
    if (!this.#ids.delete(id)) return false;
    await this.flush();
    const replay = await this.#history.summary(id).catch(() => null);
    const importedAt = replay?.importedAt === this.#importedAt ? this.#importedAt : undefined;
    await this.#history.store.addGames([{ summary: { ...summary, importedAt }, recording }]);
    await this.#history.remove([id]);
    this.#ids.add(summary.id);
    this.#originalContent.add(id);
    return true;
  }
}
