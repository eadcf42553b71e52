/** Prints messages and boards, and asks questions, for the typed game, quiz and puzzles. */
import type { Page } from '../../coach/explanation/page.js';
import type { Region } from '../../engine/region.js';
import { describePage } from '../../i18n/sentences/coach.js';
import { formatGrid } from '../board/grid.js';
import { describeMarks, type MarkedBoard } from '../board/marks.js';
import { stopBackgroundWork, type TerminalContext } from '../game/context.js';
import { screenSize } from '../output/display.js';
import { indent, table, wrap } from '../output/text.js';
import { onEndingSignal } from '../process-signals.js';
import { parseCommand } from './commands.js';
import { LineIo } from './line-io.js';

/** Thrown to end the dialogue from any depth, when the player quits or the input ends. */
export const QUIT = Symbol('quit');

export class Dialogue {
  readonly context: TerminalContext;
  readonly io = new LineIo();

  constructor(context: TerminalContext) {
    this.context = context;
  }

  /** Runs `script` until it returns, the player quits, the input ends, or a signal ends the program. */
  async run(script: () => Promise<void>): Promise<void> {
    onEndingSignal((status) => {
      process.exitCode = status;
      stopBackgroundWork(this.context);
      this.io.endInput();
    });
    try {
      await script();
    } catch (thrown) {
      if (thrown !== QUIT) throw thrown;
    } finally {
      await this.io.close();
    }
  }

  print(...lines: string[]): Promise<void> {
    return this.io.write(this.context.format(...lines));
  }

  /** Breaks a long text between its words, where the terminal would break it anywhere. */
  printWrapped(text: string): Promise<void> {
    return this.print(...wrap(this.context.printable(text), screenSize().columns - 1));
  }

  /** Prints lines without sanitising them, so that they keep their styles. They must hold no text from outside. */
  printStyled(lines: readonly string[]): Promise<void> {
    return this.io.write(`${lines.join('\n')}\n`);
  }

  /** A region is printed to save lines, so it gets a height of 0, which leaves out the rules between its cells. */
  printGrid(board: MarkedBoard, region?: Region): Promise<void> {
    const screen = region ? { ...screenSize(), rows: 0 } : screenSize();
    return this.printStyled(formatGrid(board, this.context.display, { screen, region }));
  }

  /** Prints the sentences of one of the coach's pages, and where its marks are. */
  async printPage(page: Page, board: MarkedBoard): Promise<void> {
    await this.printWrapped(describePage(page, this.context.t.coach));
    await this.print(...describeMarks({ ...board, marks: page.marks }, this.context));
  }

  /** Prints every page of an explanation, each with its own marks on the board. */
  async printPages(pages: readonly Page[], board: MarkedBoard): Promise<void> {
    for (const [at, page] of pages.entries()) {
      await this.print('', ...(pages.length > 1 ? [this.context.t.coach.pageOf(at + 1, pages.length)] : []));
      await this.printGrid({ ...board, marks: page.marks });
      await this.printPage(page, board);
    }
  }

  /** Resolves to the answer exactly as it was typed. */
  async askText(question: string): Promise<string> {
    const answer = await this.io.ask(this.#prepare(question));
    if (answer === null) throw QUIT;
    return answer;
  }

  /** Like `askText`, but it resolves to undefined if `event` comes before the answer. */
  async askTextUnless(event: Promise<unknown>, question: string): Promise<string | undefined> {
    const answer = await this.io.askUnless(event, this.#prepare(question));
    if (answer === null) throw QUIT;
    return answer;
  }

  /** Like `askText`, but it carries out `quit` and `help` itself. The help is the game's, unless another is given. */
  async ask(question: string, help?: readonly string[]): Promise<string> {
    const { rulesHelp, moveHelp, commandHelp } = this.context.t;
    for (;;) {
      const answer = await this.askText(question);
      const command = parseCommand(answer);
      if (command === 'quit') throw QUIT;
      if (command !== 'help') return answer;
      await this.print(...(help ?? [...rulesHelp, '', ...indent(table([...moveHelp, ...commandHelp]))]));
    }
  }

  /** Asks until `parse` understands the answer, and prints `help` after each one that it does not. */
  async askUntil<Value>(
    parse: (line: string) => Value | null,
    question: string,
    help: string,
  ): Promise<Value> {
    for (;;) {
      const value = parse(await this.ask(question, [help]));
      if (value !== null) return value;
      await this.print(help);
    }
  }

  /** Prints any new warnings, and returns the prompt for a question. */
  #prepare(question: string): string {
    for (const warning of this.context.takeWarnings()) this.context.warn(warning);
    return this.context.printable(`${question} > `.trimStart());
  }
}
