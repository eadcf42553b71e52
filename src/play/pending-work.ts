/** Something that changes, sometimes only after work that it has started. */
export class Changing<News = void> {
  readonly #listeners = new Set<(news: News) => void>();
  readonly #work = new Set<Promise<unknown>>();

  /** Calls the listener after every change of any kind. Returns the way to stop. */
  subscribe(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Resolves once all the work so far is done, or has failed. */
  async settled(): Promise<void> {
    while (this.#work.size > 0) await Promise.all(this.#work);
  }

  protected track(work: Promise<unknown>): void {
    const tracked = work.finally(() => this.#work.delete(tracked));
    this.#work.add(tracked);
  }

  protected notify(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
