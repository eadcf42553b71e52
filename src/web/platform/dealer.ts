/**
 * Searches for layouts in two workers: one for no-guess boards, and one for 3BV ranges. They use plain messages,
 * because Comlink in both the page and a worker would add 3 kB to the first screen.
 */
import type { DealListener, DealRequest, Platform } from '../../play/platform.js';
import type { SearchMessage } from './serve-searches.js';

/** Runs one search at a time. After a failure or a cancellation, the next search starts a new worker. */
class SearchWorker {
  readonly #create: () => Worker;
  #worker: Worker | null = null;
  /** Null while no search is running. */
  #listener: DealListener | null = null;

  constructor(create: () => Worker) {
    this.#create = create;
  }

  /** Starts the worker ahead of the first search, so that a click need not wait for it to load. */
  warmUp(): void {
    setTimeout(() => this.#connect());
  }

  /** Returns a function that cancels the search. A busy worker cannot be interrupted, so that terminates it. */
  search(request: DealRequest, listener: DealListener): () => void {
    if (this.#listener) this.#terminate();
    this.#listener = listener;
    try {
      this.#connect().postMessage(request);
    } catch {
      this.#fail();
    }
    return () => {
      if (this.#listener === listener) this.#terminate();
    };
  }

  #connect(): Worker {
    if (this.#worker) return this.#worker;
    const worker = this.#create();
    // A worker that has been terminated may still report, which must not reach its successor's search.
    worker.onmessage = ({ data }) => this.#worker === worker && this.#receive(data);
    worker.onerror = () => {
      if (this.#worker === worker) this.#fail();
    };
    this.#worker = worker;
    return worker;
  }

  #receive(message: SearchMessage): void {
    const listener = this.#listener;
    if (typeof message === 'number') listener?.onProgress(message);
    else {
      this.#listener = null;
      listener?.onDone(message);
    }
  }

  #fail(): void {
    const listener = this.#listener;
    this.#terminate();
    listener?.onDone(null);
  }

  #terminate(): void {
    this.#worker?.terminate();
    this.#worker = this.#listener = null;
  }
}

export const noGuessWorker = new SearchWorker(
  () => new Worker(new URL('./no-guess.worker.ts', import.meta.url), { type: 'module' }),
);

export const rangeWorker = new SearchWorker(
  () => new Worker(new URL('./range.worker.ts', import.meta.url), { type: 'module' }),
);

export const searchLayout: Platform['searchLayout'] = (request, listener) =>
  (request.threeBVRange ? rangeWorker : noGuessWorker).search(request, listener);
