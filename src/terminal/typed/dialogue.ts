/** Questions and answers in the player's language, for the typed game and the typed quiz. */
import type { Page } from '../../coach/explanation/page.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { describePage } from '../../i18n/sentences/coach.js';
import type { Player } from '../../play/player.js';
import type { Warning } from '../../play/warnings.js';
import { gridLines } from '../board/grid.js';
import { type Area, marksInWords, type Scene } from '../board/marks.js';
import { asciiText, type Display, messagesFor } from '../output/display.js';
import { printable, wrap } from '../output/text.js';
import { parseWord } from './commands.js';
import { Console } from './line-io.js';

/** Thrown wherever the player quits or the input ends. */
export const LEAVE = Symbol('leave');

export class Dialogue {
  readonly display: Display;
  readonly t: TerminalMessages;
  readonly console = new Console();
  readonly #player: Player;
  readonly #warned: Set<Warning>;

  /** `warned` are the warnings that have been given already. */
  constructor(player: Player, display: Display, warned: Warning[]) {
    this.#player = player;
    this.display = display;
    this.t = messagesFor(display, player.settings.value);
    this.#warned = new Set(warned);
  }

  /** Goes on until the talk ends or the player leaves. */
  async hold(talk: () => Promise<void>): Promise<void> {
    try {
      await talk();
    } catch (thrown) {
      if (thrown !== LEAVE) throw thrown;
    } finally {
      await this.console.close();
    }
  }

  printable(text: string): string {
    return printable(text, asciiText(this.display, this.t));
  }

  say(...lines: string[]): Promise<void> {
    return this.console.write(lines.map((line) => `${this.printable(line)}\n`).join(''));
  }

  /** Breaks a long sentence between its words, where the terminal would break it anywhere. */
  tell(text: string): Promise<void> {
    return this.say(...wrap(this.printable(text), this.console.size.columns - 1));
  }

  /** Lines of the game's own making, which may have styles. */
  draw(lines: readonly string[]): Promise<void> {
    return this.console.write(`${lines.join('\n')}\n`);
  }

  drawGrid(scene: Scene, area?: Area): Promise<void> {
    return this.draw(gridLines(scene, this.display, this.console.size, area));
  }

  /** The sentences, and the places of the marks. */
  async tellPage(page: Page, scene: Scene): Promise<void> {
    await this.tell(describePage(page, this.t.coach));
    await this.say(...marksInWords({ ...scene, marks: page.marks }, this.display, this.t));
  }

  async ask(question: string): Promise<string> {
    for (const warning of this.#player.warnings.all) {
      if (!this.#warned.has(warning)) console.error(this.printable(this.t.warnings[warning]));
      this.#warned.add(warning);
    }
    const answer = await this.console.ask(this.printable(`${question} > `.trimStart()));
    if (answer === null) throw LEAVE;
    return answer;
  }

  /** Asks until the answer is something other than quit or help. */
  async askCommand(question: string, help: readonly string[]): Promise<string> {
    for (;;) {
      const answer = await this.ask(question);
      const word = parseWord(answer);
      if (word === 'quit') throw LEAVE;
      if (word !== 'help') return answer;
      await this.say(...help);
    }
  }
}
