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
import type { DealRequest } from '../platform.js';
import { type Settings, variantOf } from '../settings/settings.js';
import { watch } from '../signals.js';
import { Autosave } from './autosave.js';
import { type HallDealer, startDeal } from './dealing.js';
import { Outcome } from './outcome.js';
import type { SavedGame, SavedGames } from './saved-games.js';
import { nextSource, type Series, seriesAfter } from './series.js';
import type { GameServices } from './services.js';
import { type DealtLayout, Session } from './session.js';
import { continuationOf, type GameSpec, gameOnBoard, newRecording, ordinaryGame } from './spec.js';

/** The inputs that make a game unranked. They change no cell, but are saved at once. */
const UNRANKING_INPUTS: readonly GameInput['kind'][] = ['pause', 'hint', 'bot'];
const HELP_INPUTS: readonly GameInput['kind'][] = ['hint', 'bot', 'undo', 'unflag-all'];

/** The settings by which a game is dealt. They apply from the next game. */
const VARIANT_SETTINGS = ['board', 'mode', 'logic', 'rules'] as const;

function changesDeal(settings: Settings, previous: Settings): boolean {
  const [range, before] = [variantOf(settings).threeBVRange, variantOf(previous).threeBVRange];
  const changesRange = range?.min !== before?.min || range?.max !== before?.max;
  return changesRange || VARIANT_SETTINGS.some((name) => settings[name] !== previous[name]);
}

interface CurrentGame extends Pick<GameSpec, 'help' | 'result'> {
  readonly session: Session;
  /** Null for a game whose result does not go to the history, or is there already. */
  readonly autosave: Autosave | null;
}

/** A running game that a restart has ended. Its session goes on, clock and all, in case the player comes back to it. */
interface LeftGame extends CurrentGame {
  readonly autosave: Autosave;
  readonly series: Series;
}

export class GameController {
  readonly #services: GameServices;
  readonly #savedGames: SavedGames;
  readonly #current: Signal<CurrentGame>;
  readonly #left = signal<LeftGame | null>(null);
  readonly #outcome = signal<Outcome | null>(null);
  readonly #dealing = signal<number | 'failed' | null>(null);
  readonly #hidden = computed(() => this.session.state.paused || this.takenOver);
  readonly #inputListeners = new Set<(effect: EventEffect) => void>();
  #series: Series = { kind: 'random' };
  #hall: HallDealer | null = null;
  #cancelDeal?: () => void;

  constructor(services: GameServices, savedGames: SavedGames) {
    this.#services = services;
    this.#savedGames = savedGames;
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
    return this.#dealing.value;
  }

  get allowsHelp(): boolean {
    return this.#current.value.help === 'allowed';
  }

  get canUndo(): boolean {
    return this.session.state.canUndo && this.allowsHelp && !this.takenOver;
  }

  /** The id of the game that `goBack` returns to. There is one from a restart until the new game begins. */
  get leftGameId(): string | null {
    const left = this.#left.value;
    return left && !left.autosave.takenOver ? left.session.recording.id : null;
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
    this.#hall = hall;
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
  newGame(): void {
    this.playSeries(seriesAfter(this.#series, this.session.recording));
  }

  playSeries(series: Series): void {
    this.start(this.#nextSpec(series), series);
  }

  /** Makes a level or custom board the player's choice, and starts a game on it. This ends a series on one layout. */
  chooseBoard(board: Board): void {
    batch(() => {
      this.#services.settings.change({ board });
      if (this.#series.kind === 'layout') this.playSeries({ kind: 'random' });
      else this.newGame();
    });
  }

  /** Takes back a restart, and any choice of level. The time away counts, so this is no way to stop the clock. */
  goBack(): void {
    const left = this.#left.value;
    if (!left) return;
    const { settings } = this.#services;
    const { board, origin } = left.session.recording;
    const wasChosen = origin === 'dealt' || origin === 'server' || origin === 'seeded';
    const canChoose = board.mines <= mostMines(board, settings.value.rules);
    batch(() => {
      this.#leave('give-up');
      this.#series = left.series;
      left.autosave.reopen();
      this.#swapIn(left);
      if (wasChosen && canChoose && !sameBoard(board, settings.value.board)) settings.change({ board });
    });
  }

  /** Offers `goBack` again after the program was stopped. The game is paused, as its clock has stood still. */
  async restoreLeftGame(id: string): Promise<void> {
    const { summary, recording } = (await this.#services.history.game(id)) ?? {};
    if (summary?.result !== 'gave-up' || !recording || this.session.game.status !== 'ready') return;
    const session = new Session({ ...recording, events: recording.events.slice(0, -1) }, this.#services);
    session.input({ kind: 'pause' });
    const autosave = new Autosave(session, this.#services);
    this.#left.value = { session, autosave, help: 'allowed', result: 'history', series: this.#series };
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
    const { board, mode, logic, rules, threeBVRange, origin } = recording;
    const variant = threeBVRange
      ? { board, rules, mode, logic }
      : ({ board, rules, mode: 'modern' } as const);
    this.#restart(ordinaryGame({ kind: 'deal', variant, origin, seed: request.seed }));
    this.input({ kind: 'open', cell: request.start });
  }

  /** Forgets the current game without saving or filing it. */
  discard(): void {
    batch(() => {
      this.#left.value = null;
      this.#swapIn(this.#create(this.#nextSpec()));
    });
  }

  input(input: GameInput): void {
    if (this.takenOver || (!this.allowsHelp && HELP_INPUTS.includes(input.kind))) return;
    const { session, autosave } = this.#current.value;
    batch(() => {
      const effect = session.input(input);
      if (!effect) return;
      if (UNRANKING_INPUTS.includes(input.kind)) autosave?.save();
      if (session.dealRequest) this.#deal(session.dealRequest);
      else this.#afterInput(effect);
    });
  }

  pause(): void {
    this.#left.peek()?.session.input({ kind: 'pause' });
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
    if (typeof this.dealing === 'number') this.#cancelDeal?.();
    this.#current.value = game;
    if (game.session.game.status !== 'ready') this.#left.value = null;
    this.#outcome.value = this.#dealing.value = null;
    this.#applyControls();
  }

  #leave(action: GameSpec['previous']): void {
    const { session, autosave } = this.#current.value;
    const { work } = this.#services;
    if (session.game.status === 'ready' && autosave) work.add(autosave.drop());
    if (session.game.status !== 'playing' || this.takenOver) return;
    if (action === 'keep' && autosave) {
      this.pause();
      work.add(autosave.keepForLater());
    } else if (autosave) {
      // This event brings the recording's clock up to now.
      session.input({ kind: 'let-go' });
      autosave.fileAsGivenUp();
      this.#left.value = { ...this.#current.value, autosave, series: this.#series };
    } else if (session.input({ kind: 'give-up' })) this.#finish();
  }

  #deal(request: DealRequest): void {
    const { session } = this;
    const isWaiting = (): boolean => session === this.session && typeof this.dealing === 'number';
    this.#dealing.value = 0;
    const dealers = { platform: this.#services.platform, hall: this.#hall };
    this.#cancelDeal = startDeal(session, request, dealers, {
      onProgress: (share) => {
        if (isWaiting()) this.#dealing.value = share;
      },
      onDone: (dealt) => {
        if (isWaiting()) batch(() => this.#begin(dealt));
      },
    });
  }

  #begin(dealt: DealtLayout | null): void {
    const { session } = this;
    this.#dealing.value = dealt ? null : 'failed';
    const effect = dealt && session.begin(dealt);
    if (!effect) return;
    this.#afterInput(effect);
    // The session ignored any button release or change of controls that came during the wait.
    if (session.playback.mouse.held) this.input({ kind: 'let-go' });
    this.#applyControls();
  }

  #afterInput(effect: EventEffect): void {
    const { session, autosave } = this.#current.value;
    if (session.game.status !== 'ready') this.#left.value = null;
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
    const summary = summarise(session.recording, session.playback, settings.value.name);
    const outcome = new Outcome(summary, this.#services);
    this.#outcome.value = outcome;
    if (result !== 'history') result({ summary, recording: makeRecording(session.recording) });
    else if (autosave) work.add(autosave.finish(outcome));
  }

  /** A game that has not been dealt yet is restarted with the new settings. */
  #followSettings(settings: Settings, previous: Settings): void {
    const series = this.#series;
    if (series.kind === 'layout' && settings.rules !== previous.rules)
      this.#series = { ...series, rules: undefined };
    const { recording, game } = this.session;
    const isOfSeries =
      series.kind === 'layout' && recording.layout === series.layout && recording.origin !== 'retried';
    const untouched = !recording.layout || (isOfSeries && game.status === 'ready');
    if (untouched && changesDeal(settings, previous)) this.newGame();
    this.#applyControls();
  }

  /** Question marks and chording apply to the running game at once, so a change of either is recorded as an input. */
  #applyControls(): void {
    const { questionMarks, chording } = this.#services.settings.value;
    const { game, mouse } = this.session.playback;
    if (game.questionMarks !== questionMarks) this.input({ kind: 'mt' });
    if (mouse.chording !== chording) this.input({ kind: 'chording', chording });
  }
}
