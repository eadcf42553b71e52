/**
 * Controls the current game. Front ends send it input and read its state. It starts games, gets their layouts,
 * has them saved, and swaps them for saved ones.
 */
import { batch, computed, type Signal, signal } from '@preact/signals-core';
import type { Board } from '../../engine/board.js';
import type { EventEffect } from '../../replay/playback.js';
import type { GameInput } from '../../replay/recording.js';
import type { History } from '../history/history.js';
import { summarise } from '../history/summary.js';
import type { PendingWork } from '../pending-work.js';
import type { DealRequest, Platform } from '../platform.js';
import type { Settings } from '../settings/settings.js';
import type { SettingsStore } from '../settings/settings-store.js';
import { watch } from '../signals.js';
import type { Warnings } from '../warnings.js';
import { Autosave } from './autosave.js';
import { type HallDealer, startDeal } from './dealing.js';
import type { JournalWriter } from './journal.js';
import { Outcome } from './outcome.js';
import type { SavedGame, SavedGames } from './saved-games.js';
import { advance, nextSource, type Series } from './series.js';
import { Session } from './session.js';
import { continuationOf, type GameSpec, gameOnBoard, newRecording, ordinaryGame } from './spec.js';

/** The inputs that make a game unranked. They change no cell, but are saved at once. */
const UNRANKING_INPUTS: readonly GameInput['kind'][] = ['pause', 'hint', 'bot'];
const HELP_INPUTS: readonly GameInput['kind'][] = ['hint', 'bot', 'undo', 'unflag-all'];

/** The settings by which a game is dealt. They apply from the next game. */
const VARIANT_SETTINGS = ['board', 'mode', 'logic', 'rules'] as const;

interface Dependencies {
  readonly platform: Platform;
  readonly settings: SettingsStore;
  readonly history: History;
  readonly savedGames: SavedGames;
  readonly warnings: Warnings;
  readonly work: PendingWork;
}

/** Everything that belongs to one game, and is replaced with it. */
interface CurrentGame extends Pick<GameSpec, 'help' | 'result'> {
  readonly session: Session;
  /** Null for a game whose result does not go to the history. */
  readonly autosave: Autosave | null;
  readonly outcome: Signal<Outcome | null>;
  readonly dealing: Signal<number | 'failed' | null>;
  cancelDeal?: () => void;
}

export class GameController {
  readonly #deps: Dependencies;
  readonly #current: Signal<CurrentGame>;
  readonly #hidden = computed(() => this.session.state.paused || this.takenOver);
  readonly #inputListeners = new Set<(effect: EventEffect) => void>();
  #series: Series = { kind: 'random' };
  #hall: HallDealer | null = null;

  constructor(dependencies: Dependencies) {
    this.#deps = dependencies;
    this.#current = signal(this.#create(this.#nextSpec()));
    watch(
      () => dependencies.settings.value,
      (settings, previous) => this.#followSettings(settings, previous),
    );
  }

  get session(): Session {
    return this.#current.value.session;
  }

  /** Null until the game is over. */
  get outcome(): Outcome | null {
    return this.takenOver ? null : this.#current.value.outcome.value;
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
    return this.#current.value.dealing.value;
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
    this.#hall = hall;
  }

  /** Replaces the current game with a new one. Every game that is not resumed starts here. */
  start(spec: GameSpec): void {
    batch(() => {
      this.#leave(spec.previous);
      this.#swapIn(this.#create(spec));
      if (spec.saveAtOnce) this.#current.value.autosave?.save();
    });
  }

  /** Starts the next game of the series, which is a fresh deal unless `playSeries` has said otherwise. */
  newGame(): void {
    this.#series = advance(this.#series, this.session.recording);
    this.start(this.#nextSpec());
  }

  playSeries(series: Series): void {
    this.#series = series;
    this.start(this.#nextSpec());
  }

  /** Makes a level or custom board the player's choice, and starts a game on it. This ends a series on one layout. */
  chooseBoard(board: Board): void {
    batch(() => {
      this.#deps.settings.change({ board });
      if (this.#series.kind === 'layout') this.#series = { kind: 'random' };
      this.newGame();
    });
  }

  /** Gives the game up if it is running, and starts again on the same layout. */
  retry(): void {
    const { recording } = this.session;
    if (recording.layout) this.#restart({ ...gameOnBoard(recording, 'retried'), previous: 'give-up' });
  }

  /** Takes back a move. A loss stays on record, and play goes on as a new game from before the fatal move. */
  undo(): void {
    if (!this.canUndo) return;
    if (this.session.game.over) this.#restart(continuationOf(this.session.recording));
    else this.input({ kind: 'undo' });
  }

  /** After the no-guess search has failed, makes the same first click on an ordinary board. */
  dealOrdinary(): void {
    const { dealRequest: request, recording } = this.session;
    if (!request) return;
    const { board, rules, origin } = recording;
    const variant = { board, rules, mode: 'modern' } as const;
    this.#restart(ordinaryGame({ kind: 'deal', variant, origin, seed: request.seed }));
    this.input({ kind: 'open', cell: request.start });
  }

  /** Forgets the current game without saving or filing it. */
  discard(): void {
    this.#swapIn(this.#create(this.#nextSpec()));
  }

  input(input: GameInput): void {
    if (this.takenOver || (!this.allowsHelp && HELP_INPUTS.includes(input.kind))) return;
    const game = this.#current.value;
    batch(() => {
      const effect = game.session.input(input);
      if (!effect) return;
      if (UNRANKING_INPUTS.includes(input.kind)) game.autosave?.save();
      const request = game.session.dealRequest;
      if (request) this.#deal(game, request);
      else this.#afterInput(game, effect);
    });
  }

  pause(): void {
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
    await this.#deps.work.settled();
    const games = await this.#deps.savedGames.list();
    return games.filter(({ recording }) => recording.id !== this.session.recording.id);
  }

  /** Resumes the first saved game that is `wanted`, paused, and keeps a running game for later. False if there is none. */
  async resume(wanted: (game: SavedGame) => boolean = () => true): Promise<boolean> {
    const { savedGames } = this.#deps;
    for (const saved of (await savedGames.list()).filter(wanted)) {
      const journal = await savedGames.takeOver(saved);
      if (!journal) continue;
      batch(() => {
        if (this.session.game.status === 'playing') this.#leave('keep');
        const session = new Session(saved.recording, this.#deps);
        this.#swapIn(this.#assemble(session, journal, { help: 'allowed', result: 'history' }));
        this.input({ kind: session.game.status === 'playing' ? 'pause' : 'let-go' });
      });
      return true;
    }
    return false;
  }

  resumeGame(id: string): Promise<boolean> {
    return this.resume(({ recording }) => recording.id === id);
  }

  /** Goes on with an unfinished game on that day's daily board, so that every try is counted. False if there is none. */
  async resumeDaily(day: number): Promise<boolean> {
    const { recording, game } = this.session;
    if (recording.day === day && !game.over && !this.takenOver) return true;
    return this.resume((saved) => saved.recording.day === day);
  }

  #nextSpec(): GameSpec {
    return ordinaryGame(nextSource(this.#series, this.#deps.settings.value));
  }

  /** Starts a game that allows the same help as the current one, and sends its result to the same place. */
  #restart(spec: GameSpec): void {
    const { help, result } = this.#current.value;
    this.start({ ...spec, help, result });
  }

  #create(spec: GameSpec): CurrentGame {
    const { platform, settings, savedGames } = this.#deps;
    const { source } = spec;
    const recording = newRecording(source, settings.value, platform);
    const session = new Session(recording, this.#deps, source.kind === 'deal' ? source.seed : undefined);
    return this.#assemble(session, savedGames.newJournal(recording), spec);
  }

  #assemble(
    session: Session,
    journal: JournalWriter,
    { help, result }: Pick<GameSpec, 'help' | 'result'>,
  ): CurrentGame {
    const autosave = result === 'history' ? new Autosave(session, journal, this.#deps) : null;
    return { help, result, session, autosave, outcome: signal(null), dealing: signal(null) };
  }

  #swapIn(game: CurrentGame): void {
    if (typeof this.dealing === 'number') this.#current.value.cancelDeal?.();
    this.#current.value = game;
    this.#applyControls();
  }

  #leave(action: GameSpec['previous']): void {
    const game = this.#current.value;
    const { session, autosave } = game;
    if (session.game.status === 'ready') autosave?.drop();
    else if (session.game.over || this.takenOver) return;
    else if (action === 'keep' && autosave) {
      this.pause();
      autosave.keepForLater();
    } else if (session.input({ kind: 'give-up' })) this.#finish(game);
  }

  #deal(game: CurrentGame, request: DealRequest): void {
    const { session, dealing } = game;
    dealing.value = 0;
    const dealers = { platform: this.#deps.platform, hall: this.#hall };
    game.cancelDeal = startDeal(session, request, dealers, {
      onProgress: (share) => {
        if (typeof dealing.peek() === 'number') dealing.value = share;
      },
      onDone: (dealt) => {
        if (game !== this.#current.value) return;
        batch(() => {
          dealing.value = dealt ? null : 'failed';
          const effect = dealt && session.begin(dealt);
          if (!effect) return;
          this.#afterInput(game, effect);
          // The session ignored any button release or change of controls that came during the wait.
          if (session.playback.mouse.held) this.input({ kind: 'let-go' });
          this.#applyControls();
        });
      },
    });
  }

  #afterInput(game: CurrentGame, effect: EventEffect): void {
    if (game.session.game.over) this.#finish(game);
    else if (effect.changed.length > 0) game.autosave?.save();
    else game.autosave?.saveIfManyUnsaved();
    for (const listener of this.#inputListeners) listener(effect);
  }

  #finish({ result, session, autosave, outcome }: CurrentGame): void {
    const { history, settings } = this.#deps;
    outcome.value = new Outcome(
      summarise(session.recording, session.playback, settings.value.name),
      this.#deps,
    );
    if (result === 'history') autosave?.finish(outcome.value);
    else result(history.recordOf(session));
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
    if (untouched && VARIANT_SETTINGS.some((name) => settings[name] !== previous[name])) this.newGame();
    this.#applyControls();
  }

  /** Question marks and chording apply to the running game at once, so a change of either is recorded as an input. */
  #applyControls(): void {
    const { questionMarks, chording } = this.#deps.settings.value;
    const { game, mouse } = this.session.playback;
    if (game.questionMarks !== questionMarks) this.input({ kind: 'mt' });
    if (mouse.chording !== chording) this.input({ kind: 'chording', chording });
  }
}
