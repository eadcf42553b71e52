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

  /** The last move's changes, latest first. */
  last(): [cell: number, lookBefore: number][] {
    const entries = this.#entries.slice(this.#ends.at(-2) ?? 0, this.#ends[this.moves]).reverse();
    return Array.from(entries, (entry) => [entry >> LOOK_BITS, entry & ((1 << LOOK_BITS) - 1)]);
  }

  pop(): [cell: number, lookBefore: number][] {
    const changes = this.last();
    this.#ends.pop();
    this.#length = this.#ends[this.moves];
    return changes;
  }
}
