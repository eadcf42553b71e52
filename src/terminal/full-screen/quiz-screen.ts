/** The full-screen quiz, which marks one cell of a board and asks whether it is a mine. */
import { QUIZ_SIDES, type QuizSide } from '../../coach/quiz.js';
import type { Quiz, QuizCall } from '../../play/coaching/quiz.js';
import { markedCells } from '../board/marks.js';
import { type QuizOptions, quizBoard, quizScore, startQuiz } from '../game/quiz.js';
import { STYLES } from '../output/text.js';
import type { FullScreenApp, TerminalScreen } from './app.js';
import { type Caption, captionLines, drawCaption, pagedCaption, pageLines } from './board/caption.js';
import { drawBoard, layOut } from './board/drawing.js';
import type { BoardLayers } from './board/tiles.js';
import { BoardViewport } from './board/viewport.js';
import { drawLegend, keyOf, pageTurnOf, pagingLegend } from './keys.js';
import type { Frame, StyledLine } from './tty/frame.js';
import type { TerminalInput } from './tty/input.js';

/** How long a right answer is shown before the next question, which may be on another board. */
const RIGHT_ANSWER_MS = 600;

/** The keys of the typed quiz, and the game's own keys for flagging and opening. */
const CALLS: Record<string, QuizCall | undefined> = { 1: 'mine', f: 'mine', 0: 'safe', ' ': 'safe' };

type Options = QuizOptions & { onExit(): void };

export class QuizScreen implements TerminalScreen {
  readonly #app: FullScreenApp;
  readonly #options: Options;
  #quiz!: Quiz;
  #viewport!: BoardViewport;
  /** The board that is shown for a moment after a right answer. */
  #answered: BoardLayers | null = null;

  constructor(app: FullScreenApp, options: Options) {
    this.#app = app;
    this.#options = options;
    this.#start(options.side);
    app.doublePress.arm();
  }

  get #roundIsOver(): boolean {
    return this.#quiz.state.phase === 'over' || this.#quiz.state.phase === 'failed';
  }

  draw(frame: Frame): void {
    const { context } = this.#app;
    const { t, display } = context;
    const quiz = this.#quiz;
    const layers = this.#answered ?? this.#layers();
    const caption = this.#caption(layers, frame);
    const placement = layOut(frame, this.#viewport, caption.reserved);
    if (layers.marks.length > 0) this.#viewport.reveal(markedCells(layers));
    frame.writeCentred(placement.barY, [[quizScore(quiz, context), STYLES.bold]]);
    drawBoard(frame, placement, this.#viewport, layers, display);
    drawCaption(frame, placement.captionY, caption, context);
    const { at, question } = quiz.state;
    const paging = quiz.page && question ? pagingLegend(at, question.proof.length, t) : [];
    drawLegend(frame, [...paging, ...(this.#roundIsOver ? t.legends.quizOver : t.legends.quiz)]);
  }

  handle(input: TerminalInput): void {
    const quiz = this.#quiz;
    const key = keyOf(input);
    const side = QUIZ_SIDES.find((one) => String(one) === key);
    if (CALLS[key]) this.#app.doublePress.arm();
    if (key === 'q' || key === 'escape') this.#options.onExit();
    else if (side && side !== quiz.side) this.#start(side);
    else if (quiz.state.phase === 'asking' && CALLS[key] && !this.#answered) this.#answer(CALLS[key]);
    else if (key === 'enter' && this.#roundIsOver) quiz.restart();
    else if (quiz.state.phase === 'over') quiz.turn(pageTurnOf(key));
  }

  #start(side?: QuizSide): void {
    this.#quiz = startQuiz(this.#app.context, { ...this.#options, side });
    this.#viewport = new BoardViewport(quizBoard(this.#quiz).size);
    this.#answered = null;
  }

  #answer(call: QuizCall): void {
    this.#quiz.call(call);
    if (this.#roundIsOver) return;
    this.#answered = this.#layers();
    setTimeout(() => {
      this.#answered = null;
      this.#app.redraw();
    }, RIGHT_ANSWER_MS).unref();
  }

  /** The cursor stays on the cell that was asked about, once it has been answered. */
  #layers(): BoardLayers {
    const { phase, question } = this.#quiz.state;
    return { ...quizBoard(this.#quiz), cursor: phase === 'asking' ? undefined : question?.cell };
  }

  #caption(layers: BoardLayers, frame: Frame): Caption {
    const { context } = this.#app;
    const t = context.t.coach;
    const { phase, question, streak, at } = this.#quiz.state;
    const coloured = (style: string): string => (context.display.colours ? style : STYLES.bold);
    const fixed = (...lines: StyledLine[]): Caption => ({ lines, reserved: lines.length });
    if (this.#answered) return fixed([[t.quiz.right, coloured(STYLES.boldGreen)]]);
    if (phase === 'failed') return fixed(...captionLines(t.remarks.failed, frame));
    if (phase === 'thinking' || !question) return fixed([[t.thinking, STYLES.faint]]);
    if (phase === 'asking') {
      const news = streak > 0 && question.isNewBoard ? t.quiz.newBoard + t.sentenceGap : '';
      const total = t.quiz.total(question.position.mines);
      return fixed(...captionLines(t.quiz.ask, frame, STYLES.bold), ...captionLines(news + total, frame));
    }
    const record = this.#quiz.isRecord ? `  ${t.quiz.record}` : '';
    const wrong: StyledLine = [[t.quiz.wrong(question.mine), coloured(STYLES.boldRed)], [record]];
    const pages = question.proof.map((page) => [wrong, ...pageLines(page, layers, frame, context)]);
    return pagedCaption(pages, at);
  }
}
