import type { AnswerOn, Query, QuestionOn, Topic } from '../coach/worker-api.js';

/** Starts a worker that gives each query to `answer` of `coach/answers.ts`, and replies in turn. */
export type StartWorker = (
  reply: (answer: unknown) => void,
  fail: () => void,
) => { post(query: Query): void; stop(): void };

/** Asks the coach without blocking input. Its worker starts with the first question. */
export class CoachWorkerClient {
  readonly #start: StartWorker;
  #worker: ReturnType<StartWorker> | null = null;
  /** Each worker has a list of its own. */
  #waiting: ((answer: unknown) => void)[] = [];

  constructor(start: StartWorker) {
    this.#start = start;
  }

  /** Gives null if the worker failed, and undefined if the question was cancelled. */
  ask<On extends Topic>(topic: On, question: QuestionOn<On>): Promise<AnswerOn<On> | null | undefined> {
    const answer = new Promise<unknown>((resolve) => this.#waiting.push(resolve));
    const waiting = this.#waiting;
    try {
      // A worker that has been ended may still be heard from.
      const worker =
        this.#worker ??
        this.#start(
          (reply) => waiting.shift()?.(reply),
          () => waiting === this.#waiting && this.#end(null),
        );
      // It may have failed before it was even handed over.
      if (waiting !== this.#waiting) worker.stop();
      else {
        this.#worker = worker;
        worker.post({ topic, question });
      }
    } catch {
      this.#end(null);
    }
    return answer as Promise<AnswerOn<On> | null | undefined>;
  }

  /** Drops the questions that are open. A worker that is busy can only be ended. */
  cancel(): void {
    if (this.#waiting.length > 0) this.close();
  }

  close(): void {
    this.#end(undefined);
  }

  #end(answer: null | undefined): void {
    this.#worker?.stop();
    this.#worker = null;
    for (const resolve of this.#waiting.splice(0)) resolve(answer);
    this.#waiting = [];
  }
}
