/** The coach in the typed game. Every answer is waited for, so a piped game always prints the same. */
import { FLAG } from '../../engine/cell.js';
import type { Coach } from '../../play/coaching/coach.js';
import type { GameController } from '../../play/game/controller.js';
import type { Move } from '../../replay/recording.js';
import { MAX_RULED_CELLS } from '../board/grid.js';
import { areaAround, cellsOf, type Scene } from '../board/marks.js';
import type { TerminalContext } from '../game/context.js';
import { placeOf } from '../game/phrases.js';
import { oddsInLines } from '../reports/solve.js';
import type { Dialogue } from './dialogue.js';

/** How long each of the bot's boards stays, for someone who is watching. */
const BOT_MS = 400;

/** The lines that a grid's frame, a sentence and its places take. */
const PAGE_LINES = 10;

/** What the bot needs of the game that it plays. */
interface Game {
  showBoard(): Promise<void>;
  awaitDeal(): Promise<void>;
}

export class Coaching {
  readonly #controller: GameController;
  readonly #coach: Coach;
  readonly #dialogue: Dialogue;
  readonly #game: Game;

  constructor({ controller, coach }: TerminalContext, dialogue: Dialogue, game: Game) {
    this.#controller = controller;
    this.#coach = coach;
    this.#dialogue = dialogue;
    this.#game = game;
  }

  get scene(): Scene {
    const { session } = this.#controller;
    const covers = !session.revealed || session.rewound;
    return {
      board: session.game.board,
      look: (cell) => session.look(cell),
      marks: (covers && this.#coach.page?.marks) || [],
    };
  }

  /** Says the page that the coach is at, if any, and how to get the next. */
  async tellPage(): Promise<void> {
    const { advice, page } = this.#coach;
    const { t } = this.#dialogue;
    if (!advice || !page) return;
    await this.#dialogue.tellPage(page, this.scene);
    if (advice.at === advice.pages.length - 1) return;
    const count = t.coach.pageOf(advice.at + 1, advice.pages.length);
    await this.#dialogue.say(
      advice.topic === 'hint' ? t.moreHint(count) : advice.at === 0 ? t.askWhy : t.moreWhy(count),
    );
  }

  /** The next page of the hint, or of the verdict's proof. */
  async hint(): Promise<void> {
    this.#coach.hint();
    await this.#coach.settled();
    const { scene } = this;
    const { width, height } = scene.board;
    const cells = cellsOf(scene);
    if (cells.length > 0) {
      // The marks must not scroll away before their sentence is read.
      const fits =
        width * height <= MAX_RULED_CELLS && height + PAGE_LINES <= this.#dialogue.console.size.rows;
      await this.#dialogue.say('');
      await this.#dialogue.drawGrid(scene, fits ? undefined : areaAround(cells, scene.board));
    }
    await this.tellPage();
  }

  async odds(): Promise<void> {
    const coach = this.#coach;
    const { t, display } = this.#dialogue;
    const { game } = this.#controller.session;
    if (game.status === 'ready') return this.#dialogue.say(t.notBegun);
    coach.toggleOdds();
    await coach.settled();
    const { chances } = coach;
    if (coach.showsOdds) coach.toggleOdds();
    if (!chances) return this.#dialogue.say(t.coach.remarks.failed);
    const looks = game.over ? game.looksBefore() : game.looks;
    await this.#dialogue.say('');
    await this.#dialogue.draw(oddsInLines(game.board, looks, chances.risks, display));
    await this.#dialogue.tell(t.oddsLegend(chances.approximate));
  }

  async step(): Promise<void> {
    await this.#botMove();
    await this.#game.showBoard();
  }

  /** At a terminal it shows every board until a line is entered. A pipe gets the moves, and the last board. */
  async bot(): Promise<void> {
    const { console, t } = this.#dialogue;
    while ((await this.#botMove()) && !this.#controller.outcome && !console.closed) {
      if (!console.interactive) await this.tellPage();
      else {
        await this.#game.showBoard();
        await this.#dialogue.say(t.stopBot);
        if (await console.interrupted(BOT_MS)) return this.#dialogue.say(t.botStopped);
      }
    }
    await this.#game.showBoard();
  }

  /** Says the move, if it made one. False if the bot cannot go on. */
  async #botMove(): Promise<boolean> {
    const { t } = this.#dialogue;
    const { game } = this.#controller.session;
    const moves: Move[] = [];
    const stop = this.#controller.onInput(({ move }) => move && moves.push(move));
    this.#coach.stepBot();
    await this.#coach.settled();
    await this.#game.awaitDeal();
    stop();
    for (const { kind, cell } of moves) {
      const did = kind !== 'mark' ? 'open' : game.looks[cell] === FLAG ? 'flag' : 'unflag';
      await this.#dialogue.say(t.botMoves[did](placeOf(game.board, cell, t)));
    }
    return moves.length > 0 || this.#coach.advice?.topic === 'bot';
  }
}
