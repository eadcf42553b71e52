/** The quiz: the player calls one cell after another a mine or safe, until a call is wrong. */
import { type Signal, signal } from '@preact/signals-core';
import type { Page } from '../../coach/explanation/page.js';
import { type QuizQuestion, type QuizSide, revealCell } from '../../coach/quiz.js';
import { COVERED, looksOf, MINE, type Position } from '../../engine/cell.js';
import type { SettingsStore } from '../settings/settings-store.js';
import type { CoachWorkerClient } from './coach-worker-client.js';
import { turnPage } from './paging.js';

export type QuizCall = 'mine' | 'safe';

interface QuizState {
  /** `thinking` while the next question is being made, and `over` after a wrong call. */
  readonly phase: 'thinking' | 'asking' | 'over' | 'failed';
  readonly streak: number;
  /** Null until the round's first question has been made, and after a failure. */
  readonly question: QuizQuestion | null;
  /** What each cell shows. */
  readonly looks: Uint8Array;
  /** The index of the proof's page that is shown, once the round is over. */
  readonly at: number;
}

function looksWithMines({ cells, knownMines = [] }: Position): Uint8Array {
  const looks = looksOf(cells);
  for (const cell of knownMines) looks[cell] = MINE;
  return looks;
}

export class Quiz {
  /** The width and height of the board. */
  readonly side: QuizSide;

  readonly #settings: SettingsStore;
  readonly #client: CoachWorkerClient;
  readonly #seed: string;
  readonly #state: Signal<QuizState>;
  #questionsAsked = 0;
  #bestBeforeRound = 0;

  constructor(
    settings: SettingsStore,
    client: CoachWorkerClient,
    { side, seed }: { side: QuizSide; seed: string },
  ) {
    this.#settings = settings;
    this.#client = client;
    this.side = side;
    this.#seed = seed;
    const looks = new Uint8Array(side * side).fill(COVERED);
    this.#state = signal({ phase: 'thinking', streak: 0, question: null, looks, at: 0 });
    this.restart();
  }

  get state(): QuizState {
    return this.#state.value;
  }

  get best(): number {
    return this.#settings.value[`quiz${this.side}`];
  }

  get isRecord(): boolean {
    // Another tab may have done better since the round began.
    return this.state.streak > this.#bestBeforeRound && this.state.streak >= this.best;
  }

  /** The page of the proof that is shown after a wrong call. */
  get page(): Page | null {
    const { phase, question, at } = this.state;
    return phase === 'over' ? (question?.proof[at] ?? null) : null;
  }

  /** Resolves once the next question has been made, or has failed to be. */
  settled(): Promise<void> {
    return this.#client.settled();
  }

  restart(): void {
    this.#bestBeforeRound = this.best;
    this.#askNext({ streak: 0, at: 0, question: null });
  }

  call(answer: QuizCall): void {
    const { phase, question } = this.state;
    if (phase !== 'asking' || !question) return;
    if ((answer === 'mine') !== question.mine) {
      this.#update({ phase: 'over' });
      return;
    }
    const streak = this.state.streak + 1;
    if (streak > this.best) this.#settings.update(`quiz${this.side}`, (best) => Math.max(best, streak));
    const looks = looksWithMines(revealCell(question.position, question.solution, question.cell));
    this.#askNext({ streak, looks });
  }

  turn(by: number): void {
    const { question, at } = this.state;
    this.#update({ at: turnPage({ pages: question?.proof ?? [], at }, by) });
  }

  #update(changes: Partial<QuizState>): void {
    this.#state.value = { ...this.#state.peek(), ...changes };
  }

  async #askNext(changes: Partial<QuizState>): Promise<void> {
    this.#update({ ...changes, phase: 'thinking' });
    const { streak, question: last } = this.#state.peek();
    const seed = `${this.#seed}/${this.#questionsAsked++}`;
    const request = { side: this.side, streak, seed, previous: last ?? undefined };
    this.#client.cancel();
    const question = await this.#client.call((coach) => coach.nextQuestion(request));
    if (question === 'cancelled') return;
    if (question instanceof Error) this.#update({ phase: 'failed', question: null });
    else this.#update({ phase: 'asking', question, looks: looksWithMines(question.position) });
  }
}
