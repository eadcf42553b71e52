const LOOK_BITS = 4;

/** What each move changed, so that it can be taken back: four bytes a cell. */
export class Trail {
  #entries = new Int32Array(64);
  #length = 0;
  /** Where each move's entries end. */
  readonly #ends = [0];

  get moves(): number {
    return this.#ends.length - 1;
  }

  push(cell: number, lookBefore: number): void {
    if (this.#length === this.#entries.length) {
      const longer = new Int32Array(2 * this.#length);
      longer.set(this.#entries);
      this.#entries = longer;
    }
    this.#entries[this.#length++] = (cell << LOOK_BITS) | lookBefore;
  }

  /** A move that changed nothing is not kept. */
  endMove(): void {
    if (this.#length > this.#ends[this.moves]) this.#ends.push(this.#length);
  }

  clear(): void {
    this.#length = 0;
    this.#ends.length = 1;
  }

  /** Visits the last move's changes, latest first. */
  visitLast(visit: (cell: number, lookBefore: number) => void): void {
    const first = this.#ends.at(-2) ?? 0;
    for (let at = this.#ends[this.moves] - 1; at >= first; at--)
      visit(this.#entries[at] >> LOOK_BITS, this.#entries[at] & ((1 << LOOK_BITS) - 1));
  }

  dropLast(): void {
    this.#ends.pop();
    this.#length = this.#ends[this.moves];
  }
}
