import type { Chances } from '../../coach/chances.js';
import { type Page, remarkPage } from '../../coach/explanation/page.js';
import { FLAG } from '../../engine/cell.js';
import type { EventEffect } from '../../replay/playback.js';
import type { Player } from '../game/controller.js';
import type { Session } from '../game/session.js';
import { Changing } from '../pending-work.js';
import type { CoachWorkerClient } from '../worker-client.js';
import { Autoplay } from './autoplay.js';
import { fatalMoveOf, situationOf } from './situation.js';

/** How long the bot waits after a move, and after announcing a guess. */
const MOVE_MS = 140;
const GUESS_MS = 1200;

const FAILED = [remarkPage('failed')];

/** Pages that are shown one at a time. */
export interface Talk {
  readonly topic: 'hint' | 'verdict' | 'bot';
  readonly pages: readonly Page[];
  readonly at: number;
}

/** The coach's part in the game in hand: hints, the verdict on a loss, the odds, and the bot. */
export class Coach extends Changing {
  readonly #player: Player;
  readonly #coachClient: CoachWorkerClient;
  readonly #autoplay: Autoplay;
  readonly #wait: (milliseconds: number) => Promise<void>;
  readonly close: () => void;

  #session!: Session;
  #talk: Talk | null = null;
  #thinking = false;
  #showsOdds = false;
  #chances: Chances | null = null;
  #bot: 'off' | 'running' | 'paused' = 'off';
  /** The steps that were asked for, which are made in turn. */
  #steps = Promise.resolve();
  /** Whether the board was hidden or being dealt, when the player last had news. */
  #availability = '';
  /** Counts the changes of the position, so that a late answer can tell that it is stale. */
  #revision = 0;
  /** The same for the bot's being started and stopped. */
  #run = 0;

  constructor(player: Player, coachClient: CoachWorkerClient, wait: (milliseconds: number) => Promise<void>) {
    super();
    this.#player = player;
    this.#coachClient = coachClient;
    this.#autoplay = new Autoplay(player, coachClient);
    this.#wait = wait;
    const stop = player.subscribe((effect) => this.#follow(effect));
    this.close = () => {
      stop();
      this.#run++;
      coachClient.close();
    };
    this.#follow({ move: null, changed: [] });
  }

  /** Nothing is shown of a hidden board. */
  get talk(): Talk | null {
    return this.#hidden ? null : this.#talk;
  }

  get page(): Page | null {
    return this.talk?.pages[this.talk.at] ?? null;
  }

  /** Whether a hint or a verdict is on its way. */
  get thinking(): boolean {
    return this.#thinking;
  }

  get showsOdds(): boolean {
    return this.#showsOdds;
  }

  /** After a fatal move, those from before it. */
  get chances(): Chances | null {
    return this.#hidden ? null : this.#chances;
  }

  get bot(): 'off' | 'running' | 'paused' {
    return this.#bot;
  }

  /** Whether the game can be helped with now. */
  get canHelp(): boolean {
    return !this.#hidden && !this.#session.game.over && this.#player.dealing === null;
  }

  get #hidden(): boolean {
    return this.#session.paused || this.#player.takenOver;
  }

  /** Each call gives more of the hint, or of the verdict's proof. */
  hint(): void {
    const { game, playback, safeStart } = this.#session;
    const failed = this.#talk?.pages === FAILED;
    if (this.#talk && this.#talk.topic !== 'bot' && !failed) this.turn(1);
    else if (failed && game.exploded.length > 0) this.#judge();
    else if (!this.canHelp || this.#thinking) return;
    // There is nothing to tell yet, so this costs no ranking.
    else if (game.status === 'ready')
      this.#say('hint', [remarkPage(safeStart === null ? 'begin' : 'begin-at-start')]);
    else {
      this.stopBot();
      this.#assist();
      this.#ask('hint', this.#coachClient.ask('hint', situationOf(playback)));
    }
  }

  turn(pages: number): void {
    if (!this.talk) return;
    const { topic, pages: all, at } = this.talk;
    this.#say(topic, all, Math.max(0, Math.min(all.length - 1, at + pages)));
  }

  /** Puts a hint away, and leaves a verdict's proof for the verdict. */
  dismiss(): void {
    if (this.#talk?.topic === 'verdict') this.turn(-Infinity);
    else this.#say('hint', []);
  }

  /** They are off again in the next game, which would otherwise be unranked unawares. */
  toggleOdds(): void {
    this.#showsOdds = !this.#showsOdds;
    this.#findOdds();
    this.notify();
  }

  /** Starts the bot, pauses it, or lets it go on. */
  toggleBot(): void {
    this.#setBot(this.#bot !== 'running' && !this.#hidden ? 'running' : 'paused');
    const run = this.#run;
    const play = async (): Promise<void> => {
      while (run === this.#run && this.#bot === 'running') {
        await this.#step();
        await this.#wait(this.#talk ? GUESS_MS : MOVE_MS);
      }
    };
    // Not tracked: it lasts until the game ends.
    void play();
  }

  /** One move of the bot, which then waits. A guess takes two steps: to announce it, and to make it. */
  stepBot(): void {
    if (this.#bot !== 'paused') this.#setBot('paused');
    const run = this.#run;
    this.#steps = this.#steps.then(() => (run === this.#run ? this.#step() : undefined));
    this.track(this.#steps);
  }

  stopBot(): void {
    this.#setBot('off');
  }

  #setBot(state: 'off' | 'running' | 'paused'): void {
    this.#run++;
    this.#bot = this.#session.game.over ? 'off' : state;
    if (this.#bot === 'off') this.#autoplay.forget();
    if (this.#talk?.topic === (this.#bot === 'off' ? 'bot' : 'hint')) this.#talk = null;
    this.notify();
  }

  async #step(): Promise<void> {
    if (!this.canHelp) return;
    const run = this.#run;
    const news = await this.#autoplay.step(() => run === this.#run);
    if (news === 'failed') this.stopBot();
    if (news) this.#say(news === 'failed' ? 'hint' : 'bot', news === 'failed' ? FAILED : [news]);
  }

  #follow({ move, changed }: EventEffect): void {
    const { session } = this.#player;
    const fresh = session !== this.#session;
    if (fresh) {
      const goesOn = session.playback.wasUndone && session.game.status === 'playing';
      this.#session = session;
      this.#showsOdds &&= goesOn;
      this.#chances = null;
      this.#talk = null;
      this.#setBot('off');
    }
    const { game } = session;
    if (this.#bot === 'running' && this.#hidden) this.#setBot('paused');
    // A flag changes no proof, so it can be placed as the hint goes. Taking one off may be what the hint was for.
    const flagged =
      move?.kind === 'mark' && changed.length === 1 && game.looks[move.cell] === FLAG && !game.over;
    if (changed.length > 0) this.#autoplay.forget();
    if (fresh || (changed.length > 0 && !flagged)) {
      this.#revision++;
      this.#coachClient.cancel();
      this.#thinking = false;
      this.#talk = null;
      if (game.over) this.#setBot('off');
      if (game.exploded.length > 0) this.#judge();
      this.#findOdds();
    }
    // Most news is of a moving pointer, which is no reason to redraw what the coach shows.
    const availability = [this.#hidden, this.canHelp].join();
    const differs = availability !== this.#availability;
    this.#availability = availability;
    if (move || fresh || changed.length > 0 || differs) this.notify();
  }

  #judge(): void {
    this.#ask('verdict', this.#coachClient.ask('verdict', fatalMoveOf(this.#session.playback)));
  }

  #assist(): void {
    if (!this.#session.playback.wasAssisted) this.#player.input({ kind: 'hint' });
  }

  #findOdds(): void {
    const { game, playback } = this.#session;
    const wanted = this.#showsOdds && (game.status === 'playing' || game.exploded.length > 0);
    if (!wanted) {
      this.#chances = null;
      return;
    }
    this.#assist();
    const revision = this.#revision;
    const found = this.#coachClient.ask('chances', situationOf(playback)).then((chances) => {
      if (revision !== this.#revision || !this.#showsOdds || chances === undefined) return;
      this.#chances = chances;
      this.#showsOdds = chances !== null;
      if (chances) this.notify();
      else if (!this.#talk) this.#say('hint', FAILED);
    });
    this.track(found);
  }

  #ask(topic: Talk['topic'], answer: Promise<Page[] | null | undefined>): void {
    const revision = this.#revision;
    this.#thinking = true;
    this.#talk = null;
    this.notify();
    const said = answer.then((pages) => {
      if (revision !== this.#revision) return;
      this.#thinking = false;
      // The bot may have been started meanwhile.
      if (this.#bot !== 'off') this.notify();
      else this.#say(topic, pages === null ? FAILED : (pages ?? []));
    });
    this.track(said);
  }

  #say(topic: Talk['topic'], pages: readonly Page[], at = 0): void {
    const session = this.#session;
    this.#talk = pages.length > 0 ? { topic, pages, at } : null;
    // A proof is of the board as it was, without what the loss has shown.
    session.earlierLooks =
      topic === 'verdict' && at > 0 ? (session.earlierLooks ?? session.game.looksBefore()) : null;
    this.notify();
  }
}
