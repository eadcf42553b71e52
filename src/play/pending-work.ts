/** The promises that an object has started and nobody awaits, such as saves, so that a caller can wait for them all. */
export class PendingWork {
  readonly #promises = new Set<Promise<unknown>>();

  /** Returns the promise that it is given. */
  add<Result>(work: Promise<Result>): Promise<Result> {
    const tracked = work.finally(() => this.#promises.delete(tracked));
    this.#promises.add(tracked);
    return work;
  }

  /** Resolves once no work is left, including work that was added while waiting. */
  async settled(): Promise<void> {
    while (this.#promises.size > 0) await Promise.all(this.#promises);
  }
}
