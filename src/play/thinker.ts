import type { AnswerOn, Query, QuestionOn, Topic } from '../coach/answers.js';

/** Starts a worker that gives each query to `answer` of `coach/answers.ts`, and replies in turn. */
export type StartWorker = (
  reply: (answer: unknown) => void,
  fail: () => void,
) => { post(query: Query): void; stop(): void };

/** Asks the coach without blocking input. Its worker starts with the first question. */
export class Thinker {
  readonly #start: StartWorker;
  #worker: ReturnType<StartWorker> | null = null;
  #waiting: ((answer: unknown) => void)[] = [];

  constructor(start: StartWorker) {
    this.#start = start;
  }

  /** Gives null if the worker failed, and undefined if the question was cancelled. */
  ask<On extends Topic>(topic: On, question: QuestionOn<On>): Promise<AnswerOn<On> | null | undefined> {
    if (!this.#worker) {
      const worker = this.#start(
        (answer) => worker === this.#worker && this.#waiting.shift()?.(answer),
        () => worker === this.#worker && this.#end(null),
      );
      this.#worker = worker;
    }
    const answer = new Promise<unknown>((resolve) => this.#waiting.push(resolve));
    this.#worker.post({ topic, question });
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
  }
}
