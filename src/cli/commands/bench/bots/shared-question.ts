/**
 * What a module's bot is being asked, in memory that its thread shares with the main one. A bot in an endless loop
 * can send no message, so this is how the main thread sees that it is stuck, and where.
 */
import type { Size } from '../../../../engine/board.js';
import type { Question } from '../fault.js';

const GAME = 0;
const TURN = 1;
const IS_BOTS_TURN = 2;
const HEADER_BYTES = 3 * Int32Array.BYTES_PER_ELEMENT;

export class SharedQuestion {
  readonly buffer: SharedArrayBuffer;
  readonly #header: Int32Array;
  readonly #cells: Int8Array;

  /** The other thread passes in the `buffer` of the first. */
  constructor({ width, height }: Size, buffer = new SharedArrayBuffer(HEADER_BYTES + width * height)) {
    this.buffer = buffer;
    this.#header = new Int32Array(buffer, 0, HEADER_BYTES / Int32Array.BYTES_PER_ELEMENT);
    this.#cells = new Int8Array(buffer, HEADER_BYTES);
  }

  /** A number that changes with each turn of the bot's, or null between its turns. */
  get turn(): number | null {
    return Atomics.load(this.#header, IS_BOTS_TURN) ? Atomics.load(this.#header, TURN) : null;
  }

  beginTurn(question?: Question): void {
    if (question) {
      this.#cells.set(question.cells);
      Atomics.store(this.#header, GAME, question.game);
    }
    Atomics.add(this.#header, TURN, 1);
    Atomics.store(this.#header, IS_BOTS_TURN, 1);
  }

  endTurn(): void {
    Atomics.store(this.#header, IS_BOTS_TURN, 0);
  }

  read(): Question | null {
    const game = Atomics.load(this.#header, GAME);
    return game === 0 ? null : { game, cells: Int8Array.from(this.#cells) };
  }
}
