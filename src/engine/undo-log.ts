const LOOK_BITS = 4;

/** Stands before each move's entries, which are never negative. */
const MOVE = -1;

/** What each move changed, so that it can be taken back: four bytes a cell. */
export class UndoLog {
  moves = 0;

  #entries = new Int32Array(64);
  #length = 0;
  #inMove = false;

  push(cell: number, lookBefore: number): void {
    if (this.#length + 2 > this.#entries.length) {
      const longer = new Int32Array(2 * this.#entries.length);
      longer.set(this.#entries);
      this.#entries = longer;
    }
    if (!this.#inMove) this.#entries[this.#length++] = MOVE;
    this.#inMove = true;
    this.#entries[this.#length++] = (cell << LOOK_BITS) | lookBefore;
  }

  /** A move that changed nothing is not kept. */
  endMove(): void {
    if (this.#inMove) this.moves++;
    this.#inMove = false;
  }

  clear(): void {
    this.#length = this.moves = 0;
    this.#inMove = false;
  }

  /** Visits the last move's changes, latest first, and gives the place where they begin. */
  visitLast(visit: (cell: number, lookBefore: number) => void): number {
    let at = this.#length - 1;
    for (; this.#entries[at] > MOVE; at--)
      visit(this.#entries[at] >> LOOK_BITS, this.#entries[at] & ((1 << LOOK_BITS) - 1));
    return at;
  }

  /** The same, and then forgets the move. */
  pop(visit: (cell: number, lookBefore: number) => void): void {
    this.#length = this.visitLast(visit);
    this.moves--;
  }
}
