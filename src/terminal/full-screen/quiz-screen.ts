import { letteredMark, type Page } from '../../coach/explanation/page.js';
import { QUIZ_SIDES, type QuizSide } from '../../coach/quiz.js';
import type { QuizCall } from '../../play/coaching/quiz.js';
import { Quiz } from '../../play/coaching/quiz.js';
import { cellsOf } from '../board/marks.js';
import { scoreOf } from '../game/phrases.js';
import { STYLES } from '../output/display.js';
import { type Caption, captionOf, drawCaption, type Line, pageLines, wrapped } from './board/caption.js';
import { type BoardScene, drawCells, layOut } from './board/drawing.js';
import { BoardWindow } from './board/viewport.js';
import { commandOf, drawLegend, type Host, pageTurnOf, pagingLegend, type Screen } from './keys.js';
import type { Frame } from './tty/frame.js';
import type { TerminalInput } from './tty/input.js';

/** How long a right call is shown before the next question, which may be on another board. */
const REVEAL_MS = 600;

/** As typed, and by the game's own keys for a flag and for opening. */
const CALLS = new Map<string, QuizCall>([
  ['1', 'mine'],
  ['f', 'mine'],
  ['0', 'safe'],
  [' ', 'safe'],
]);

export class QuizScreen implements Screen {
  readonly #host: Host;
  readonly #leave: () => void;
  #quiz!: Quiz;
  #window!: BoardWindow;
  /** The board just after a right call. */
  #revealed: { looks: Uint8Array; cell: number } | null = null;

  constructor(host: Host, leave: () => void, side: QuizSide = 6) {
    this.#host = host;
    this.#leave = leave;
    this.#start(side);
  }

  draw(frame: Frame): void {
    const host = this.#host;
    const { t, display } = host;
    const quiz = this.#quiz;
    const scene = this.#scene();
    const caption = this.#caption(scene, frame);
    const placement = layOut(frame, this.#window, caption.room);
    if (scene.marks.length > 0) this.#window.bringIn(cellsOf(scene));
    frame.centre(placement.barY, scoreOf(quiz, t), STYLES.bold);
    drawCells(frame, placement, this.#window, scene, display);
    drawCaption(frame, placement.captionY, caption, host);

    const pages = quiz.page ? (quiz.state.question?.proof.length ?? 1) : 1;
    const keys =
      quiz.state.phase === 'over' || quiz.state.phase === 'failed' ? t.legends.quizOver : t.legends.quiz;
    drawLegend(frame, [...pagingLegend(quiz.state.at, pages, t), ...keys]);
  }

  handle(input: TerminalInput): void {
    const quiz = this.#quiz;
    const key = commandOf(input) ?? '';
    const side = QUIZ_SIDES.find((one) => String(one) === key);
    const call = CALLS.get(key);
    if (key === 'q' || key === 'escape') this.#leave();
    else if (side && side !== quiz.side) this.#start(side);
    else if (quiz.state.phase === 'asking' && call !== undefined && !this.#revealed) this.#call(call);
    else if (key === 'enter' && (quiz.state.phase === 'over' || quiz.state.phase === 'failed'))
      quiz.restart();
    else if (quiz.state.phase === 'over') quiz.turn(pageTurnOf(key));
  }

  #start(side: QuizSide): void {
    const { settings, quizzing } = this.#host;
    this.#quiz = new Quiz(settings, quizzing.client, { side, seed: quizzing.seed() });
    this.#window = new BoardWindow({ width: side, height: side });
    this.#revealed = null;
  }

  #call(call: QuizCall): void {
    const quiz = this.#quiz;
    const { question } = quiz.state;
    quiz.call(call);
    if (!question || quiz.state.phase === 'over') return;
    this.#revealed = { looks: quiz.state.looks, cell: question.cell };
    const goOn = (): void => {
      this.#revealed = null;
      this.#host.refresh();
    };
    setTimeout(goOn, REVEAL_MS).unref();
  }

  #scene(): BoardScene {
    const quiz = this.#quiz;
    const { looks } = this.#revealed ?? quiz.state;
    const cell = (this.#revealed ?? quiz.state.question)?.cell ?? null;
    const asked =
      cell !== null && quiz.state.phase === 'asking' && !this.#revealed
        ? [letteredMark('group', [cell])]
        : [];
    return {
      board: this.#window.board,
      look: (one) => looks[one],
      marks: quiz.page?.marks ?? asked,
      cursor: asked.length > 0 ? null : cell,
      odds: null,
    };
  }

  #caption(scene: BoardScene, frame: Frame): Caption {
    const host = this.#host;
    const { coach: t } = host.t;
    const { isRecord } = this.#quiz;
    const { phase, question, streak, at } = this.#quiz.state;
    const ink = (colour: string): string => (host.display.colours === 0 ? STYLES.bold : colour);
    const only = (...lines: Line[]): Caption => captionOf([lines], 0);
    if (this.#revealed) return only([[t.quiz.right, ink('1;32')]]);
    if (phase === 'failed') return only(...wrapped(t.remarks.failed, frame));
    if (phase === 'thinking' || !question) return only([[t.thinking, STYLES.faint]]);

    const total = t.quiz.total(question.position.mines);
    if (phase === 'asking') {
      const news = streak > 0 && question.fresh ? t.quiz.newBoard + t.sentenceGap : '';
      return only(...wrapped(t.quiz.ask, frame, STYLES.bold), ...wrapped(news + total, frame));
    }
    const wrong: Line = [[t.quiz.wrong(question.mine), ink('1;31')], [isRecord ? `  ${t.quiz.record}` : '']];
    const linesOf = (page: Page): Line[] => [wrong, ...pageLines(page, scene, frame, host)];
    return captionOf(question.proof.map(linesOf), at);
  }
}
