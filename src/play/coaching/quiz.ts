import type { Page } from '../../coach/explanation/page.js';
import { type QuizQuestion, type QuizSide, revealCell } from '../../coach/quiz.js';
import { COVERED, looksOf, MINE } from '../../engine/cell.js';
import type { Player } from '../game/controller.js';
import { Changing } from '../pending-work.js';
import type { CoachWorkerClient } from '../worker-client.js';

/** Rounds of calling cells, mine or safe, until a call is wrong. */
export class Quiz extends Changing {
  readonly side: QuizSide;
  streak = 0;
  /** `thinking` while the next question is made, and `over` after a wrong call. */
  state: 'thinking' | 'asking' | 'over' | 'failed' = 'thinking';
  /** Null only before a round's first. */
  question: QuizQuestion | null = null;
  /** What each cell shows. */
  looks: Uint8Array;
  /** The page of the proof that is shown, once the round is over. */
  at = 0;

  readonly #player: Player;
  readonly #coachClient: CoachWorkerClient;
  readonly #seed: string;
  #asked = 0;
  #bestBefore = 0;

  constructor(player: Player, coachClient: CoachWorkerClient, side: QuizSide, seed: string) {
    super();
    this.#player = player;
    this.#coachClient = coachClient;
    this.side = side;
    this.#seed = seed;
    this.looks = new Uint8Array(side * side).fill(COVERED);
    this.restart();
  }

  get best(): number {
    return this.#player.settings[`quiz${this.side}`];
  }

  get isRecord(): boolean {
    // Another tab may have done better since the round began.
    return this.streak > this.#bestBefore && this.streak >= this.best;
  }

  get page(): Page | null {
    return this.state === 'over' ? (this.question?.proof[this.at] ?? null) : null;
  }

  restart(): void {
    this.streak = this.at = 0;
    this.#bestBefore = this.best;
    this.question = null;
    this.#next();
  }

  call(mine: boolean): void {
    const { question } = this;
    if (this.state !== 'asking' || !question) return;
    if (mine !== question.mine) {
      this.state = 'over';
      this.notify();
      return;
    }
    const streak = ++this.streak;
    if (streak > this.best) this.#player.revise(`quiz${this.side}`, (best) => Math.max(best, streak));
    this.#show(revealCell(question.position, question.solution, question.cell));
    this.#next();
  }

  turn(pages: number): void {
    this.at = Math.max(0, Math.min((this.question?.proof.length ?? 1) - 1, this.at + pages));
    this.notify();
  }

  #show({ cells, knownMines = [] }: QuizQuestion['position']): void {
    this.looks = looksOf(cells);
    for (const cell of knownMines) this.looks[cell] = MINE;
  }

  #next(): void {
    const { side, streak, question: after } = this;
    this.state = 'thinking';
    this.#coachClient.cancel();
    const request = { side, streak, seed: `${this.#seed}/${this.#asked++}`, after: after ?? undefined };
    const asked = this.#coachClient.ask('quiz', request).then((question) => {
      if (question === undefined) return;
      this.state = question ? 'asking' : 'failed';
      this.question = question;
      if (question) this.#show(question.position);
      this.notify();
    });
    this.track(asked);
    this.notify();
  }
}
