/** The game as questions and answers, for pipes, screen readers and the plainest terminals. */
import { type Board, isWithin, LEVEL_NAMES, LEVELS, parseBoard } from '../../engine/board.js';
import { DemineError, hasCode } from '../../engine/error.js';
import { densityRefusal } from '../../i18n/phrases.js';
import type { TerminalMessages } from '../../i18n/terminal.js';
import { MAX_NAME_LENGTH } from '../../play/name.js';
import type { Player, Warning } from '../../play/player.js';
import { asciiText, type Display, messagesFor } from '../display.js';
import { onEndingSignal, suspend } from '../signals.js';
import { printable, table } from '../text.js';
import { outcomeInWords, refusalOf, titleOf } from '../words.js';
import { parseMove, parseWord, type TypedMove, tidy } from './commands.js';
import { Console } from './console.js';
import { gridLines } from './grid.js';

/** Thrown wherever the player quits or the input ends. */
const LEAVE = Symbol('leave');

export class TypedGame {
  readonly #player: Player;
  readonly #display: Display;
  readonly #t: TerminalMessages;
  readonly #console = new Console();
  readonly #warned: Set<Warning>;

  /** `warned` are the warnings that have been given already. */
  constructor(player: Player, display: Display, warned: Warning[]) {
    this.#player = player;
    this.#display = display;
    this.#t = messagesFor(display, player.settings);
    this.#warned = new Set(warned);
  }

  async run(opening: 'menu' | 'game' | 'resumed'): Promise<void> {
    this.#heedSignals();
    try {
      if (opening === 'menu') await this.#menu();
      if (this.#player.session.paused) this.#player.togglePause();
      await this.#say(...(opening === 'resumed' ? [this.#t.resumed] : []), this.#t.typedTip);
      for (;;) {
        await this.#playToEnd();
        await this.#offerName();
        await this.#playAgain();
      }
    } catch (thrown) {
      if (thrown !== LEAVE) throw thrown;
    } finally {
      await this.#console.close();
    }
  }

  /** As on the full screen, leaving saves the game with its time, and suspending pauses it. */
  #heedSignals(): void {
    onEndingSignal((status) => {
      process.exitCode = status;
      if (this.#player.dealing !== null) this.#player.newGame();
      this.#console.endInput();
    });
    const onStop = async (): Promise<void> => {
      await suspend(this.#player, process.pid, onStop);
      if (this.#player.session.paused) this.#player.togglePause();
    };
    process.on('SIGTSTP', onStop);
  }

  #printable(text: string): string {
    return printable(text, asciiText(this.#display, this.#t));
  }

  #say(...lines: string[]): Promise<void> {
    return this.#console.write(lines.map((line) => `${this.#printable(line)}\n`).join(''));
  }

  async #ask(question: string): Promise<string> {
    for (const warning of this.#player.warnings) {
      if (!this.#warned.has(warning)) console.error(this.#printable(this.#t.warnings[warning]));
      this.#warned.add(warning);
    }
    const answer = await this.#console.ask(this.#printable(`${question} > `.trimStart()));
    if (answer === null) throw LEAVE;
    return answer;
  }

  /** Asks until the answer is something other than quit or help. */
  async #askCommand(question: string): Promise<string> {
    for (;;) {
      const answer = await this.#ask(question);
      const word = parseWord(answer);
      if (word === 'quit') throw LEAVE;
      if (word !== 'help') return answer;
      await this.#say(...this.#t.rulesHelp, '', ...table(this.#t.commandHelp).map((line) => `  ${line}`));
    }
  }

  async #menu(): Promise<void> {
    const t = this.#t;
    await this.#say('Demine', `  1  ${t.play}`, `  2  ${t.exit}`);
    for (;;) {
      const answer = tidy(await this.#askCommand(t.choose));
      if (answer === '2') throw LEAVE;
      if (answer === '1' || answer === '' || parseWord(answer) === 'play') break;
      await this.#say(t.chooseFrom(2));
    }
    const levels = LEVEL_NAMES.map((level, at) => [
      `  ${at + 1}`,
      t.levels[level],
      t.boardSize(LEVELS[level]),
    ]);
    await this.#say(...table(levels));
    for (;;) {
      const { settings } = this.#player;
      const board = this.#boardNamed(
        tidy(await this.#askCommand(t.chooseLevel(t.boardName(settings.board)))),
      );
      const refusal = board ? densityRefusal(board, settings.rules, t) : t.badBoard(levels.length);
      if (board && !refusal) return this.#player.changeSettings({ board }, false);
      await this.#say(refusal ?? '');
    }
  }

  #boardNamed(answer: string): Board | null {
    if (answer === '') return this.#player.settings.board;
    const level = LEVEL_NAMES.find(
      (name, at) => answer === String(at + 1) || answer === tidy(this.#t.levels[name]),
    );
    try {
      return parseBoard(level ?? answer);
    } catch (error) {
      if (error instanceof DemineError) return null;
      throw error;
    }
  }

  /** What is shown has been saved. */
  async #showBoard(): Promise<void> {
    const t = this.#t;
    await this.#player.settled();
    const { session } = this.#player;
    const counters = [
      t.labelled(t.minesLeft, session.game.minesLeft),
      t.labelled(t.figures.time, t.time(session.time)),
    ];
    await this.#say('', [titleOf(session, t), ...counters].join('   '));
    await this.#console.write(`${gridLines(session, this.#display, this.#console.size).join('\n')}\n`);
    if (session.safeStart !== null) await this.#say(t.retryTip);
  }

  async #playToEnd(): Promise<void> {
    await this.#showBoard();
    while (!this.#player.outcome) {
      const answer = await this.#askCommand('');
      const refusal = this.#obey(answer);
      await this.#awaitDeal();
      if (refusal === null) await this.#showBoard();
      else if (refusal) await this.#say(refusal);
      if (this.#player.takenOver) {
        await this.#say(this.#t.takenOver);
        this.#player.newGame();
        await this.#showBoard();
      }
    }
    const { result, figures, remarks } = outcomeInWords(this.#player.outcome, this.#t);
    await this.#say(...[result, figures, remarks].filter(Boolean));
  }

  async #awaitDeal(): Promise<void> {
    const player = this.#player;
    if (typeof player.dealing === 'number') console.error(this.#printable(this.#t.dealing));
    while (typeof player.dealing === 'number') await new Promise((resolve) => setTimeout(resolve, 10));
    while (player.dealing === 'failed') {
      const word = parseWord(await this.#askCommand(`${this.#t.cannotDeal} ${this.#t.askOrdinary}`));
      if (word === 'yes') player.dealOrdinary();
      else if (word === 'no') player.newGame();
    }
  }

  /** Gives null, or what to say in place of the board. */
  #obey(answer: string): string | null {
    const player = this.#player;
    const move = parseMove(answer);
    if (move) return this.#move(move);
    const word = parseWord(answer);
    if ((word === 'retry' || word === 'giveUp') && player.session.game.status === 'ready')
      return this.#t.notBegun;
    if (word === 'new') player.newGame();
    else if (word === 'retry') player.retry();
    else if (word === 'giveUp') player.input({ kind: 'give-up' });
    else if (word !== 'show')
      return tidy(answer) && this.#t.unreadable([...answer.trim()].slice(0, 20).join(''));
    return null;
  }

  /** A move that is refused is not recorded, so it costs no click. */
  #move({ kind, row, column }: TypedMove): string | null {
    const { session } = this.#player;
    const { width, height } = session.game.board;
    if (!isWithin(row, 1, height) || !isWithin(column, 1, width)) return this.#t.outOfRange(height, width);
    const move = { kind, cell: (row - 1) * width + column - 1 };
    const refusal = refusalOf(session, move, this.#t);
    if (!refusal) this.#player.input(move);
    return refusal;
  }

  async #offerName(): Promise<void> {
    while (this.#player.outcome?.standing?.place && !this.#player.outcome.signed) {
      const name = await this.#ask(this.#t.askName);
      // A single letter is more likely an initial than a command.
      if (parseWord(name) === 'quit' && tidy(name) !== 'q') throw LEAVE;
      try {
        this.#player.sign(name.trim() || null);
        await this.#player.settled();
      } catch (error) {
        if (!hasCode(error, 'invalid-name')) throw error;
        await this.#say(this.#t.nameTooLong(MAX_NAME_LENGTH));
      }
    }
  }

  async #playAgain(): Promise<void> {
    const player = this.#player;
    for (;;) {
      const word = parseWord(
        await this.#askCommand(this.#t.playAgain(player.session.game.status === 'lost')),
      );
      if (word === 'no') throw LEAVE;
      if (word === 'yes' || word === 'new' || word === 'play') return player.newGame();
      if (word === 'retry') return player.retry();
      if (word !== 'show') continue;
      if (!player.session.revealed) player.toggleReveal();
      await this.#showBoard();
    }
  }
}
