/** The full-screen review of the game that has just ended: its summary, and then each finding on the board. */
import { markedCells } from '../board/marks.js';
import { GameReview } from '../game/review.js';
import { screenSize } from '../output/display.js';
import { STYLES } from '../output/text.js';
import type { FullScreenApp, TerminalScreen } from './app.js';
import { type Caption, captionLines, drawCaption, pagedCaption, pageLines } from './board/caption.js';
import { drawBoard, layOut } from './board/drawing.js';
import { BoardViewport } from './board/viewport.js';
import {
  directionOf,
  drawLegend,
  jumpOf,
  type KeyLegend,
  keyOf,
  pageTurnOf,
  pagingLegend,
  SELECT_KEYS,
} from './keys.js';
import { TEXT_FRAME_LINES, textScreen } from './menu/text-screen.js';
import type { Frame, StyledLine } from './tty/frame.js';
import type { TerminalInput } from './tty/input.js';

export class ReviewScreen implements TerminalScreen {
  readonly #app: FullScreenApp;
  readonly #review: GameReview;
  readonly #summary: TerminalScreen;
  readonly #viewport: BoardViewport;

  constructor(app: FullScreenApp) {
    const review = new GameReview(app.context);
    this.#app = app;
    this.#review = review;
    this.#viewport = new BoardViewport(review.viewer.recording.board);
    const lines = (): string[] => review.summary(screenSize().rows - TEXT_FRAME_LINES);
    this.#summary = textScreen(app, review.title, lines, () => this.#legend());
  }

  draw(frame: Frame): void {
    if (this.#review.viewer.frame.selected) this.#drawMove(frame);
    else this.#summary.draw(frame);
  }

  handle(input: TerminalInput): void {
    const review = this.#review;
    const { viewer } = review;
    const { selected } = viewer.frame;
    const key = keyOf(input);
    const { across = 0 } = directionOf(key) ?? {};
    const jump = SELECT_KEYS.includes(key) ? 1 : jumpOf(key);
    if (key === 'escape' || key === 'q' || key === 'm') {
      review.close();
      this.#app.popAll();
    } else if (jump) void review.stepFinding(jump);
    else if (across && selected) void viewer.select(selected.index + across);
    else if (across) void viewer.select(across > 0 ? 0 : viewer.moves.length - 1);
    else if (key === 'e') viewer.rewind();
    else if (selected) viewer.turn(pageTurnOf(key));
    else if (key !== '?') this.#summary.handle(input);
  }

  #drawMove(frame: Frame): void {
    const { context } = this.#app;
    const { board, place } = this.#review;
    const caption = this.#caption(frame);
    const placement = layOut(frame, this.#viewport, caption.reserved);
    const cells = [...(board.cursor === undefined ? [] : [board.cursor]), ...markedCells(board)];
    if (cells.length > 0) this.#viewport.reveal(cells);
    frame.writeCentred(placement.barY, [[place, STYLES.bold]]);
    drawBoard(frame, placement, this.#viewport, board, context.display);
    drawCaption(frame, placement.captionY, caption, context);
    drawLegend(frame, this.#legend());
  }

  /** The heading goes above the first page only, which leaves a proof as much room as it has in a hint. */
  #caption(frame: Frame): Caption {
    const { viewer, board, heading, remark } = this.#review;
    const { pages = [], at = 0 } = viewer.frame.selected ?? {};
    const [first = captionLines(remark, frame), ...rest] = pages.map((page) =>
      pageLines(page, board, frame, this.#app.context),
    );
    const headline: StyledLine = [[heading[0], STYLES.bold], [`  ${heading[1]}`]];
    return pagedCaption([[headline, ...first], ...rest], at);
  }

  #legend(): KeyLegend {
    const { t, viewer, findings } = this.#review;
    const { finding, move, summary, leave } = t.legends.review;
    const { selected } = viewer.frame;
    if (viewer.moves.length === 0) return [leave];
    const paging = selected ? [...pagingLegend(selected.at, selected.pages.length, t), summary] : [];
    return [...paging, move, ...(findings.length > 0 ? [finding] : []), leave];
  }
}
