/** The game as questions and answers, for pipes, screen readers and the plainest terminals. */
import { type Board, isWithin, LEVEL_NAMES, LEVELS, parseBoard } from '../../engine/board.js';
import { DemineError, hasCode } from '../../engine/error.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { dailyShareText } from '../../i18n/sentences/daily.js';
import { describeSavedGame, tooDenseMessage } from '../../i18n/sentences/game-menu.js';
import { describeHallNotice, describeSubmission } from '../../i18n/sentences/shared-hall.js';
import type { Coach } from '../../play/coaching/coach.js';
import type { GameController } from '../../play/game/controller.js';
import type { Player } from '../../play/player.js';
import { MAX_NAME_LENGTH } from '../../play/settings/name.js';
import { until } from '../../play/signals.js';
import type { Warning } from '../../play/warnings.js';
import type { TerminalContext } from '../game/context.js';
import { outcomeInWords, refusalOf, titleOf } from '../game/phrases.js';
import type { Display } from '../output/display.js';
import { table } from '../output/text.js';
import { onEndingSignal, suspend } from '../process-signals.js';
import { Coaching } from './coaching.js';
import { parseMove, parseWord, type TypedMove, tidy } from './commands.js';
import { Dialogue, LEAVE } from './dialogue.js';

export class TypedGame {
  readonly #player: Player;
  readonly #controller: GameController;
  readonly #coach: Coach;
  readonly #account: TerminalContext['account'];
  readonly #t: TerminalMessages;
  readonly #dialogue: Dialogue;
  readonly #coaching: Coaching;

  /** `warned` are the warnings that have been given already. */
  constructor(context: TerminalContext, display: Display, warned: Warning[]) {
    this.#player = context;
    this.#controller = context.controller;
    this.#coach = context.coach;
    this.#account = context.account;
    this.#dialogue = new Dialogue(context, display, warned);
    this.#t = this.#dialogue.t;
    this.#coaching = new Coaching(context, this.#dialogue, {
      showBoard: () => this.#showBoard(),
      awaitDeal: () => this.#awaitDeal(),
    });
  }

  run(opening: 'menu' | 'game' | 'resumed'): Promise<void> {
    this.#heedSignals();
    const stopListening = this.#account?.onNotice((notice) => this.#say(describeHallNotice(notice, this.#t)));
    const dialogue = this.#dialogue.hold(async () => {
      if (opening === 'menu') await this.#menu();
      this.#controller.unpause();
      await this.#say(...(opening === 'resumed' ? [this.#t.resumed] : []), this.#t.typedTip);
      for (;;) {
        await this.#playToEnd();
        await this.#offerName();
        await this.#playAgain();
      }
    });
    return dialogue.finally(stopListening);
  }

  /** As on the full screen, leaving saves the game with its time, and suspending pauses it. */
  #heedSignals(): void {
    onEndingSignal((status) => {
      process.exitCode = status;
      if (this.#controller.dealing !== null) this.#controller.newGame();
      this.#coach.close();
      this.#dialogue.console.endInput();
    });
    const onStop = async (): Promise<void> => {
      await suspend(this.#player, process.pid, onStop);
      this.#controller.unpause();
    };
    process.on('SIGTSTP', onStop);
  }

  #say(...lines: string[]): Promise<void> {
    return this.#dialogue.say(...lines);
  }

  #askCommand(question: string): Promise<string> {
    const { rulesHelp, commandHelp } = this.#t;
    return this.#dialogue.askCommand(question, [
      ...rulesHelp,
      '',
      ...table(commandHelp).map((line) => `  ${line}`),
    ]);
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
      const settings = this.#player.settings.value;
      const board = this.#boardNamed(
        tidy(await this.#askCommand(t.chooseLevel(t.boardName(settings.board)))),
      );
      const refusal = board ? tooDenseMessage(board, settings.rules, t) : t.badBoard(levels.length);
      if (board && !refusal) return this.#player.settings.override({ board });
      await this.#say(refusal ?? '');
    }
  }

  #boardNamed(answer: string): Board | null {
    if (answer === '') return this.#player.settings.value.board;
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
    await Promise.all([this.#player.settled(), this.#coach.settled()]);
    const { session } = this.#controller;
    const counters = [
      t.labelled(t.minesLeft, session.game.minesLeft),
      t.labelled(t.figures.time, t.time(session.time)),
    ];
    await this.#say('', [titleOf(session, t), ...counters].join('   '));
    await this.#dialogue.drawGrid(this.#coaching.scene);
    if (session.safeStart !== null) await this.#say(t.retryTip);
    if (!session.game.over) await this.#coaching.tellPage();
  }

  async #playToEnd(): Promise<void> {
    await this.#showBoard();
    while (!this.#controller.outcome) {
      await this.#take(await this.#askCommand(''));
      if (this.#controller.takenOver) {
        await this.#say(this.#t.takenOver);
        this.#controller.newGame();
        await this.#showBoard();
      }
    }
    const { result, figures, remarks } = outcomeInWords(this.#controller.outcome, this.#t);
    await this.#say(
      ...[result, figures, remarks, dailyShareText(this.#controller.outcome, this.#t) ?? ''].filter(Boolean),
    );
    await this.#tellSubmission();
    await this.#coaching.tellPage();
  }

  async #take(answer: string): Promise<void> {
    const word = parseWord(answer);
    if (word === 'hint' || word === 'odds' || word === 'bot' || word === 'step')
      return this.#coaching[word]();
    if (word === 'share') return this.#share();
    if (word === 'saved') return (await this.#chooseSaved()) ? this.#showBoard() : undefined;
    // Asking why must not cost a game its ranking unawares.
    if (word === 'why')
      return this.#coach.advice?.topic === 'hint' ? this.#coaching.hint() : this.#say(this.#t.whyNeedsLoss);
    const refusal = this.#obey(answer);
    await this.#awaitDeal();
    if (refusal === null) await this.#showBoard();
    else if (refusal) await this.#say(refusal);
  }

  async #share(): Promise<void> {
    const { shareInLines } = await import('../game/share.js');
    await this.#say(...(await shareInLines(this.#player, this.#t)));
  }

  /** Gives whether another game was resumed. */
  async #chooseSaved(): Promise<boolean> {
    const [controller, t] = [this.#controller, this.#t];
    const games = await controller.otherGames();
    const rows = games.map((game, at) => [`  ${at + 1}`, ...describeSavedGame(game, t)]);
    await this.#say(...(games.length > 0 ? table(rows) : [t.noSavedGames]));
    while (games.length > 0) {
      const answer = tidy(await this.#askCommand(t.chooseSaved));
      if (answer === '') break;
      const id = games[Number(answer) - 1]?.recording.id;
      if (!id) await this.#say(t.chooseFrom(games.length));
      else if (await controller.resumeGame(id)) {
        controller.unpause();
        return true;
      } else return this.#chooseSaved();
    }
    return false;
  }

  /** Waits for the server, if there is one, and says whether the game counts there. */
  async #tellSubmission(): Promise<void> {
    await this.#account?.games.settled();
    const submission = this.#account?.games.status;
    if (submission) await this.#say(describeSubmission(submission, this.#t));
  }

  async #awaitDeal(): Promise<void> {
    const controller = this.#controller;
    if (controller.dealing !== null) await this.#tellSubmission();
    if (typeof controller.dealing === 'number') console.error(this.#dialogue.printable(this.#t.dealing));
    await until(() => typeof controller.dealing !== 'number');
    while (controller.dealing === 'failed') {
      const word = parseWord(await this.#askCommand(`${this.#t.cannotDeal} ${this.#t.askOrdinary}`));
      if (word === 'yes') controller.dealOrdinary();
      else if (word === 'no') controller.newGame();
    }
  }

  /** Gives null, or what to say in place of the board. */
  #obey(answer: string): string | null {
    const controller = this.#controller;
    const move = parseMove(answer);
    if (move) return this.#move(move);
    const word = parseWord(answer);
    if ((word === 'retry' || word === 'giveUp') && controller.session.game.status === 'ready')
      return this.#t.notBegun;
    if (word === 'undo' && !controller.canUndo) return this.#t.noUndo;
    if (word === 'new') controller.newGame();
    else if (word === 'undo') controller.undo();
    else if (word === 'retry') controller.retry();
    else if (word === 'giveUp') controller.input({ kind: 'give-up' });
    else if (word !== 'show')
      return tidy(answer) && this.#t.notAMove([...answer.trim()].slice(0, 20).join(''));
    return null;
  }

  /** A move that is refused is not recorded, so it costs no click. */
  #move({ kind, row, column }: TypedMove): string | null {
    const { session } = this.#controller;
    const { width, height } = session.game.board;
    if (!isWithin(row, 1, height) || !isWithin(column, 1, width)) return this.#t.outOfRange(height, width);
    const move = { kind, cell: (row - 1) * width + column - 1 };
    const refusal = refusalOf(session, move, this.#t);
    if (!refusal) this.#controller.input(move);
    return refusal;
  }

  async #offerName(): Promise<void> {
    while (this.#controller.outcome?.offersName) {
      const name = await this.#dialogue.ask(this.#t.askName);
      // A single letter is more likely an initial than a command.
      if (parseWord(name) === 'quit' && tidy(name) !== 'q') throw LEAVE;
      try {
        if (name.trim()) this.#controller.outcome?.acceptWithName(name);
        else this.#controller.outcome?.decline();
        await this.#player.settled();
      } catch (error) {
        if (!hasCode(error, 'invalid-name')) throw error;
        await this.#say(this.#t.nameTooLong(MAX_NAME_LENGTH));
      }
    }
  }

  async #playAgain(): Promise<void> {
    const controller = this.#controller;
    for (;;) {
      const { status, exploded } = controller.session.game;
      const word = parseWord(
        await this.#askCommand(this.#t.playAgain(status === 'lost', controller.canUndo)),
      );
      if (word === 'no') throw LEAVE;
      if (word === 'yes' || word === 'new' || word === 'play') return controller.newGame();
      if (word === 'retry') return controller.retry();
      if (word === 'undo' && controller.canUndo) return controller.undo();
      if (word === 'undo') await this.#say(this.#t.noUndo);
      if (word === 'why' || word === 'hint' || word === 'odds') {
        if (exploded.length === 0) await this.#say(this.#t.nothingToExplain);
        else await this.#coaching[word === 'odds' ? word : 'hint']();
      }
      if (word === 'share') await this.#share();
      if (word === 'saved' && (await this.#chooseSaved())) return;
      if (word !== 'show') continue;
      this.#coach.dismiss();
      if (!controller.session.revealed) controller.session.toggleReveal();
      await this.#showBoard();
    }
  }
}
