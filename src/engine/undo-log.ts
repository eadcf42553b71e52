const LOOK_BITS = 4;
const LOOK_MASK = (1 << LOOK_BITS) - 1;

/** What each cell showed before each move that changed it, so that moves can be taken back. */
export class UndoLog {
  /** How many moves are complete. A move that changed nothing does not count. */
  moves = 0;

  /** Each entry packs a cell and its earlier look into one number, as one move can change a million cells. */
  readonly #entries: number[] = [];
  /** The index of each move's first entry. */
  readonly #starts: number[] = [];

  record(cell: number, lookBefore: number): void {
    if (this.#starts.length === this.moves) this.#starts.push(this.#entries.length);
    this.#entries.push((cell << LOOK_BITS) | lookBefore);
  }

  endMove(): void {
    this.moves = this.#starts.length;
  }

  /** Visits the changes of the last move, the latest first. */
  visitLast(visit: (cell: number, lookBefore: number) => void): void {
    const start = this.#starts.at(-1) ?? 0;
    for (let at = this.#entries.length - 1; at >= start; at--)
      visit(this.#entries[at] >> LOOK_BITS, this.#entries[at] & LOOK_MASK);
  }

  dropLast(): void {
    this.#entries.length = this.#starts.pop() ?? 0;
    this.moves = this.#starts.length;
  }
}
