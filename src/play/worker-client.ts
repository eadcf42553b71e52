/** Calls a worker's functions through Comlink, and adds what Comlink lacks: a lazy start, failure and cancelling. */
import { type Endpoint, type Remote, wrap } from 'comlink';
import { PendingWork } from './pending-work.js';

/** A running worker, which exposes its functions with Comlink. */
interface WorkerHandle {
  readonly endpoint: Endpoint;
  /** Resolves to the error if the worker crashes or cannot be loaded. */
  readonly failure: Promise<unknown>;
  terminate(): void;
}

/** What a call resolves to. No call rejects. */
export type WorkerReply<Result> = Result | Error | 'cancelled';

export function succeeded<Result>(reply: WorkerReply<Result>): reply is Result {
  return reply !== 'cancelled' && !(reply instanceof Error);
}

export class WorkerClient<Api> {
  readonly #start: () => WorkerHandle;
  readonly #work = new PendingWork();
  #worker: { api: Remote<Api>; terminate(): void } | null = null;
  /** A function for each unanswered call, which ends it. */
  readonly #openCalls = new Set<(reply: Error | 'cancelled') => void>();

  constructor(start: () => WorkerHandle) {
    this.#start = start;
  }

  /** Starts the worker ahead of the first call, so that the call need not wait for it to load. */
  warmUp(): void {
    this.#connect();
  }

  /** Starts the worker if none is running. After a failure or a cancellation, the next call starts a new one. */
  call<Result>(request: (api: Remote<Api>) => Promise<Result>): Promise<WorkerReply<Result>> {
    const call = new Promise<WorkerReply<Result>>((resolve) => {
      const end = (reply: WorkerReply<Result>): void => {
        this.#openCalls.delete(end);
        resolve(reply);
      };
      const fail = (error: unknown): void => {
        if (this.#openCalls.has(end)) this.#fail(error);
      };
      this.#openCalls.add(end);
      try {
        request(this.#connect()).then(end, fail);
      } catch (error) {
        fail(error);
      }
    });
    return this.#work.add(call);
  }

  /** Resolves once every call has ended, including any that was made on getting a reply. */
  settled(): Promise<void> {
    return this.#work.settled();
  }

  /** Cancels the unanswered calls. A busy worker cannot be interrupted, so it is terminated. An idle one is kept. */
  cancel(): void {
    if (this.#openCalls.size > 0) this.close();
  }

  close(): void {
    this.#terminate('cancelled');
  }

  #connect(): Remote<Api> {
    if (this.#worker) return this.#worker.api;
    const { endpoint, failure, terminate } = this.#start();
    const worker = { api: wrap<Api>(endpoint), terminate };
    // A worker that has been terminated may still report a failure, which must not end its successor.
    failure.then((error) => this.#worker === worker && this.#fail(error));
    this.#worker = worker;
    return worker.api;
  }

  /** A worker's code may throw any value, not only an `Error`. */
  #fail(error: unknown): void {
    this.#terminate(new Error(String((error as Error | null)?.message ?? error), { cause: error }));
  }

  #terminate(reply: Error | 'cancelled'): void {
    this.#worker?.terminate();
    this.#worker = null;
    for (const end of this.#openCalls) end(reply);
  }
}
