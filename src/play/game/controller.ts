/**
 * Controls the current game. Front ends send it input and read its state. It starts games, gets their layouts,
 * has them saved, and swaps them for saved ones.
 */
import { batch, computed, type Signal, signal } from '@preact/signals-core';
import { type Board, sameBoard } from '../../engine/board.js';
import { mostMines } from '../../engine/deal.js';
import { makeRecording } from '../../formats/native/recording.js';
import type { EventEffect } from '../../replay/playback.js';
import type { GameInput } from '../../replay/recording.js';
import { isDailyWin } from '../history/daily.js';
import { summarise } from '../history/summary.js';
import { changesDeal, type Settings } from '../settings/settings.js';
import { watch } from '../signals.js';
import { Dealer, type HallDealer } from './dealing.js';
import { Outcome } from './outcome.js';
import { Autosave } from './saving/autosave.js';
import type { SavedGame, SavedGames } from './saving/saved-games.js';
import { WayBack } from './saving/way-back.js';
import { nextSource, type Series, seriesAfter } from './series.js';
import type { GameServices } from './services.js';
import { type DealtLayout, Session } from './session.js';
import { continuationOf, type GameSpec, gameOnBoard, newRecording, ordinaryGame } from './spec.js';

/** These change no cell, but they do change how the game counts, and so are saved at once. */
const SAVED_AT_ONCE: readonly GameInput['kind'][] = ['pause', 'hint', 'bot', 'stopped'];
const HELP_INPUTS: readonly GameInput['kind'][] = ['hint', 'bot', 'undo', 'unflag-all'];

interface CurrentGame extends Pick<GameSpec, 'help' | 'result'> {
  readonly session: Session;
  /** Null for a game whose result does not go to the history, or is there already. */
  readonly autosave: Autosave | null;
}

/** What a front end needs to show a game on a board and to play it. A contest's game has this much too. */
export type PlayedGame = Pick<GameController, 'session' | 'hidden' | 'dealing' | 'input' | 'onInput'>;

export class GameController {
  /** The game that a restart has ended, until the new one begins. */
  readonly wayBack: WayBack;

  readonly #services: GameServices;
  readonly #savedGames: SavedGames;
  readonly #current: Signal<CurrentGame>;
  readonly #dealer: Dealer;
  readonly #outcome = signal<Outcome | null>(null);
  readonly #hidden = computed(() => this.session.state.paused || this.takenOver);
  readonly #inputListeners = new Set<(effect: EventEffect) => void>();
  #series: Series = { kind: 'random' };

  constructor(services: GameServices, savedGames: SavedGames) {
    this.#services = services;
    this.#savedGames = savedGames;
    this.#dealer = new Dealer(services.platform);
    this.wayBack = new WayBack(services);
    this.#current = signal(this.#create(this.#nextSpec()));
    watch(
      () => services.settings.value,
      (settings, previous) => this.#followSettings(settings, previous),
    );
  }

  get session(): Session {
    return this.#current.value.session;
  }

  /** Null until the game is over. */
  get outcome(): Outcome | null {
    return this.takenOver ? null : this.#outcome.value;
  }

  /** Whether the game went on in another tab or terminal, and so takes no more input here. */
  get takenOver(): boolean {
    return this.#current.value.autosave?.takenOver ?? false;
  }

  /** Whether the board must not be shown, because the game is paused or was taken over. */
  get hidden(): boolean {
    return this.#hidden.value;
  }

  /** While the first click waits for its layout, how much of the search is done, from 0 to 1. */
  get dealing(): number | 'failed' | null {
    return this.#dealer.progress;
  }

  get allowsHelp(): boolean {
    return this.#current.value.help === 'allowed';
  }

  get canUndo(): boolean {
    return this.session.state.canUndo && this.allowsHelp && !this.takenOver;
  }

  /**
   * Calls the listener with the effect of each input. This is an event and not a signal, because signals merge
   * changes, and a board needs every list of changed cells. Returns a function that stops it.
   */
  onInput(listener: (effect: EventEffect) => void): () => void {
    this.#inputListeners.add(listener);
    return () => this.#inputListeners.delete(listener);
  }

  /** Has a shared hall of fame deal the ranked games from now on. */
  useHall(hall: HallDealer): void {
    this.#dealer.hall = hall;
  }

  /** Replaces the current game with a new one. Every game that is not resumed starts here. `series` is what follows it. */
  start(spec: GameSpec, series = this.#series): void {
    batch(() => {
      this.#leave(spec.previous);
      this.#series = series;
      this.#swapIn(this.#create(spec));
      if (spec.saveAtOnce) this.#current.value.autosave?.save();
    });
  }

  /** Starts the next game of the series, which is a fresh deal unless `playSeries` has said otherwise. */
  newGame(previous: GameSpec['previous'] = 'give-up'): void {
    const { recording, game } = this.session;
    this.playSeries(seriesAfter(this.#series, recording, game.status === 'won'), previous);
  }

  playSeries(series: Series, previous: GameSpec['previous'] = 'give-up'): void {
    // Only the saved game tells a reloaded page of a variant that the settings do not have.
    this.start({ ...this.#nextSpec(series), previous, saveAtOnce: series.kind === 'variant' }, series);
  }

  /** Makes a level or custom board the player's choice, and starts a game on it. This ends any series but a seed's. */
  chooseBoard(board: Board): void {
    batch(() => {
      this.#services.settings.change({ board });
      if (this.#series.kind === 'seed') this.newGame();
      else this.playSeries({ kind: 'random' });
    });
  }

  /** Takes back a restart, and any choice of level. The time away counts, so this is no way to stop the clock. */
  goBack(): void {
    const { settings } = this.#services;
    batch(() => {
      const left = this.wayBack.take();
      if (!left) return;
      const { series = this.#series, ...game } = left;
      this.#leave('give-up');
      this.#series = series;
      this.#swapIn({ ...game, result: 'history' });
      const { board, origin } = game.session.recording;
      const wasChosen = origin === 'dealt' || origin === 'server' || origin === 'seeded';
      const canChoose = board.mines <= mostMines(board, settings.value.rules);
      if (wasChosen && canChoose && !sameBoard(board, settings.value.board)) settings.change({ board });
    });
  }

  /** Shows a game of the history as it ended, without filing it again. Does nothing if it cannot be read. */
  async restoreFinishedGame(id: string): Promise<void> {
    const game = await this.#services.history.game(id);
    if (!game) return;
    const session = new Session(game.recording, this.#services);
    if (!session.game.over) return;
    const outcome = new Outcome(game.summary, this.#services);
    batch(() => {
      this.#leave('keep');
      this.#swapIn({ session, autosave: null, help: 'allowed', result: 'history' });
      this.#outcome.value = outcome;
    });
    this.#services.work.add(outcome.rank());
  }

  /** Gives the game up if it is running, and starts again on the same layout. */
  retry(): void {
    const { recording } = this.session;
    if (!recording.layout) return;
    // A daily board's result stands once it is won, so a further game is no try at it.
    const day = this.outcome && isDailyWin(this.outcome.summary) ? undefined : recording.day;
    this.#restart({ ...gameOnBoard({ ...recording, day }, 'retried'), previous: 'give-up' });
  }

  /** Takes back a move. A loss stays on record, and play goes on as a new game from before the fatal move. */
  undo(): void {
    if (!this.canUndo) return;
    if (this.session.game.over) this.#restart(continuationOf(this.session.recording));
    else this.input({ kind: 'undo' });
  }

  /** After a search has failed, makes the same first click without the 3BV range, or if it had none, with guesses. */
  dealOrdinary(): void {
    const { dealRequest: request, recording } = this.session;
    if (!request) return;
    const { board, mode, logic, rules, threeBVRange, origin, training } = recording;
    const variant = threeBVRange
      ? { board, rules, mode, logic }
      : ({ board, rules, mode: 'modern' } as const);
    this.#restart(
      ordinaryGame({ kind: 'deal', variant: { ...variant, training }, origin, seed: request.seed }),
    );
    this.input({ kind: 'open', cell: request.start });
  }

  /** Forgets the current game without saving or filing it. */
  discard(): void {
    batch(() => {
      this.wayBack.close();
      this.#swapIn(this.#create(this.#nextSpec()));
    });
  }

  /** Takes the player's input. In a training game, a move that opens a cell is held until the coach has checked it. */
  input(input: GameInput): void {
    const { session } = this;
    const move = this.takenOver ? null : session.moveToHold(input);
    if (move && 'x' in input) this.inputUnchecked({ kind: 'let-go' });
    if (move) session.heldMoves.value = [...session.heldMoves.peek(), move];
    else this.inputUnchecked(input);
  }

  /** For the bot's moves, and those that have been checked. */
  inputUnchecked(input: GameInput): void {
    if (this.takenOver || (!this.allowsHelp && HELP_INPUTS.includes(input.kind))) return;
    const { session, autosave } = this.#current.value;
    batch(() => {
      const effect = session.input(input);
      if (!effect) return;
      if (SAVED_AT_ONCE.includes(input.kind)) autosave?.save();
      if (session.dealRequest)
        this.#dealer.start(session, session.dealRequest, (dealt) => this.#begin(dealt));
      else this.#afterInput(effect);
    });
  }

  pause(): void {
    this.wayBack.pause();
    this.input({ kind: 'pause' });
  }

  unpause(): void {
    const { session, autosave } = this.#current.value;
    if (!session.state.paused) return;
    session.unpause();
    // Saving an event now shows at once whether the game was taken over during the pause.
    this.input({ kind: 'let-go' });
    autosave?.save();
  }

  togglePause(): void {
    if (this.session.state.paused) this.unpause();
    else this.pause();
  }

  /** The saved games other than the current one. */
  async otherGames(): Promise<SavedGame[]> {
    await this.#services.work.settled();
    const games = await this.#savedGames.list();
    return games.filter(({ recording }) => recording.id !== this.session.recording.id);
  }

  /** Resumes the first saved game that is `wanted`, paused, and keeps a running game for later. False if there is none. */
  async resume(wanted: (game: SavedGame) => boolean = () => true): Promise<boolean> {
    for (const saved of (await this.#savedGames.list()).filter(wanted)) {
      if (!(await this.#savedGames.takeOver(saved))) continue;
      batch(() => {
        if (this.session.game.status === 'playing') this.#leave('keep');
        const session = new Session(saved.recording, this.#services);
        const autosave = new Autosave(session, this.#services, { stored: true });
        this.#swapIn({ session, autosave, help: 'allowed', result: 'history' });
        this.input({ kind: session.game.status === 'playing' ? 'pause' : 'let-go' });
      });
      return true;
    }
    return false;
  }

  resumeGame(id: string): Promise<boolean> {
    return this.resume(({ recording }) => recording.id === id);
  }

  #nextSpec(series = this.#series): GameSpec {
    return ordinaryGame(nextSource(series, this.#services.settings.value));
  }

  /** Starts a game that allows the same help as the current one, and sends its result to the same place. */
  #restart(spec: GameSpec): void {
    const { help, result } = this.#current.value;
    this.start({ ...spec, help, result });
  }

  #create({ source, help, result }: GameSpec): CurrentGame {
    const { platform, settings } = this.#services;
    const recording = newRecording(source, settings.value, platform);
    const session = new Session(recording, this.#services, source.kind === 'deal' ? source.seed : undefined);
    const autosave = result === 'history' ? new Autosave(session, this.#services) : null;
    return { session, autosave, help, result };
  }

  /** Call this in a batch, so that no effect sees the new game with the old one's outcome. */
  #swapIn(game: CurrentGame): void {
    this.#dealer.reset();
    this.#current.value = game;
    if (game.session.game.status !== 'ready') this.wayBack.close();
    this.#outcome.value = null;
    this.#applyControls();
  }

  #leave(action: GameSpec['previous']): void {
    const { session, autosave, help } = this.#current.value;
    const { work } = this.#services;
    if (session.game.status === 'ready' && autosave) work.add(autosave.drop());
    if (session.game.status !== 'playing' || this.takenOver) return;
    if (action === 'keep' && autosave) {
      this.pause();
      work.add(autosave.keepForLater());
    } else if (autosave) this.wayBack.leave({ session, autosave, help, series: this.#series });
    else if (session.input({ kind: 'give-up' })) this.#finish();
  }

  #begin(dealt: DealtLayout): void {
    const { session } = this;
    const effect = session.begin(dealt);
    if (!effect) return;
    this.#afterInput(effect);
    // The session ignored any button release or change of controls that came during the wait.
    if (session.playback.mouse.held) this.input({ kind: 'let-go' });
    this.#applyControls();
  }

  #afterInput(effect: EventEffect): void {
    const { session, autosave } = this.#current.value;
    if (session.game.status !== 'ready') this.wayBack.close();
    if (session.game.over) this.#finish();
    else if (effect.changed.length > 0) this.#saveOnceDrawn();
    else autosave?.saveIfManyUnsaved();
    for (const listener of this.#inputListeners) listener(effect);
  }

  #saveOnceDrawn(): void {
    const { session, autosave } = this.#current.value;
    const { afterFrame = (save) => save() } = this.#services.platform;
    afterFrame(() => {
      // A game that has ended or been left in the meantime was saved then.
      if (this.#current.peek().autosave === autosave && !session.game.over) autosave?.save();
    });
  }

  #finish(): void {
    const { settings, work } = this.#services;
    const { result, session, autosave } = this.#current.value;
    const summary = summarise(session.recording, session.playback, { name: settings.value.name });
    const outcome = new Outcome(summary, this.#services);
    this.#outcome.value = outcome;
    if (result !== 'history') result({ summary, recording: makeRecording(session.recording) });
    else if (autosave) work.add(autosave.finish(outcome));
  }

  /** A game that has not been dealt yet is restarted with the new settings. One that has not begun follows `training`. */
  #followSettings(settings: Settings, previous: Settings): void {
    const series = this.#series;
    if (series.kind === 'layout' && settings.rules !== previous.rules)
      this.#series = { ...series, rules: undefined };
    if (series.kind === 'variant' && changesDeal(settings, previous)) this.#series = { kind: 'random' };
    const { recording, game } = this.session;
    const isOfSeries =
      series.kind === 'layout' && recording.layout === series.layout && recording.origin !== 'retried';
    const untouched = !recording.layout || (isOfSeries && game.status === 'ready');
    if (untouched && changesDeal(settings, previous)) this.newGame();
    else if (game.status === 'ready' && settings.training !== previous.training)
      this.#restart(gameOnBoard({ ...recording, training: undefined }, recording.origin));
    this.#applyControls();
  }

  #applyControls(): void {
    for (const change of this.session.controlChanges()) this.input(change);
  }
}
