import { checkDensity } from '../../engine/deal.js';
import { makeRecording } from '../../formats/native/recording.js';
import type { OpenedBoard } from '../../formats/opened.js';
import { type EventEffect, NO_EFFECT, Playback } from '../../replay/playback.js';
import type { GameInput, Origin, Recording } from '../../replay/recording.js';
import { type DailyStanding, dailyStanding } from '../history/daily.js';
import { History } from '../history/history.js';
import { type Standing, standingOf } from '../history/statistics.js';
import { type Signature, type Summary, summarise } from '../history/summary.js';
import { Changing } from '../pending-work.js';
import type { DealRequest, Platform } from '../platform.js';
import { checkName } from '../settings/name.js';
import { type Settings, termsOf } from '../settings/settings.js';
import { SettingsStore } from '../settings/settings-store.js';
import type { Store } from '../store/store.js';
import { isRefereed, type Referee, startDeal } from './dealing.js';
import { JournalWriter, journalKey } from './journal.js';
import { type SavedGame, savedGames } from './saved-games.js';
import { Session } from './session.js';

export type Warning = 'not-saving' | 'newer-data' | 'damaged-game' | 'unreadable-records';

export interface Outcome {
  readonly summary: Summary;
  /** Null until the history has been read, and for a game that was not won. */
  readonly standing: Standing | null;
  /** Likewise, and only for a daily board. */
  readonly daily?: DailyStanding;
  /** Whether the offer to put a name to it has been answered. */
  readonly signed: boolean;
}

/** Whether the game has earned a place in the hall of fame, and the player has yet to give or decline a name. */
export function offersName(outcome: Outcome | null): boolean {
  return Boolean(outcome?.standing?.place && !outcome.signed);
}

/** What to play in place of fresh deals. Such games set no record. */
export type Choice = { readonly seed: string } | ChosenLayout;

/** Its rules hold in place of the settings' own, until those are changed. */
type ChosenLayout = Omit<OpenedBoard, 'kind' | 'format'> & { readonly origin?: 'imported' | 'shared' };

type KnownBoard = Pick<
  Recording,
  'board' | 'mode' | 'rules' | 'logic' | 'layout' | 'grade' | 'start' | 'day'
>;

/** Pointer movement rides along with the next move, unless this much of it piles up. */
const MAX_UNSAVED_EVENTS = 256;

/** All that a front end talks to: the game in hand, the settings and the records, kept in a store. */
export class Player extends Changing<EventEffect> {
  /** Tells this player's running game from those of others on the same store. */
  readonly owner: string;
  readonly records: History;
  readonly warnings = new Set<Warning>();
  /** The hall of fame that deals the games which it is to rank. */
  referee: Referee | null = null;

  readonly #store: Store;
  readonly #platform: Platform;
  readonly #preferences: SettingsStore;
  #session!: Session;
  #writer!: JournalWriter;
  #outcome: Outcome | null = null;
  /** The name in the settings, apart from any that was typed into the open offer. Declining goes back to it. */
  #nameBeforeOffer = '';
  #takenOver = false;
  #choice: Choice | null = null;
  #seededGames = 0;
  #dealing: number | 'failed' | null = null;
  #cancelDeal: () => void = () => {};

  static async load(store: Store, platform: Platform, owner = platform.entropy()): Promise<Player> {
    const player = new Player(store, platform, owner);
    await player.#preferences.load();
    player.#hold(player.#newRecording(), false);
    return player;
  }

  private constructor(store: Store, platform: Platform, owner: string) {
    super();
    this.#store = store;
    this.#platform = platform;
    this.owner = owner;
    this.#preferences = new SettingsStore(store, (warning) => this.warn(warning));
    this.records = new History(store, () => this.warn('not-saving'));
  }

  get settings(): Settings {
    return this.#preferences.values;
  }

  get session(): Session {
    return this.#session;
  }

  /** Null until the game in hand is over. */
  get outcome(): Outcome | null {
    return this.#outcome;
  }

  /** Whether the game in hand went on somewhere else, and so takes no more input here. */
  get takenOver(): boolean {
    return this.#takenOver;
  }

  /** While a layout is being waited for, the share of the search that is done. A new game cancels it. */
  get dealing(): number | 'failed' | null {
    return this.#dealing;
  }

  warn(warning: Warning): void {
    if (this.warnings.has(warning)) return;
    this.warnings.add(warning);
    this.notify(NO_EFFECT);
  }

  input(input: GameInput): void {
    const effect = this.#takenOver ? null : this.#session.input(input);
    const { request } = this.#session;
    if (effect && request) this.#deal(request);
    else if (effect) this.#follow(effect, ['pause', 'hint', 'bot'].includes(input.kind));
  }

  /** After a no-guess deal has failed: makes the same first open on an ordinary board. */
  dealOrdinary(): void {
    const { request, recording } = this.#session;
    if (!request) return;
    const { board, rules, origin } = recording;
    this.#replace(
      { ...this.#newRecording(), board, rules, origin, mode: 'modern', logic: undefined },
      request.seed,
    );
    this.input({ kind: 'open', cell: request.start });
  }

  togglePause(): void {
    if (!this.#session.paused) {
      this.input({ kind: 'pause' });
      return;
    }
    this.#session.resume();
    // Saving something now tells at once if the game was taken over during the pause.
    this.input({ kind: 'let-go' });
    this.track(this.#save());
  }

  /** After a loss, shows the whole board with its clues, or covers it again. */
  toggleReveal(): void {
    this.#session.revealed = this.#session.game.status === 'lost' && !this.#session.revealed;
    this.notify(NO_EFFECT);
  }

  /** Starts a game by the settings. A running one counts as given up. */
  newGame(): void {
    const choice = this.#choice;
    const recording = this.#newRecording();
    if (!choice) this.#replace(recording);
    else if ('layout' in choice) {
      const {
        board,
        layout,
        start,
        grade,
        mode = 'classic',
        rules = recording.rules,
        origin = 'imported',
      } = choice;
      this.#replace({ ...recording, board, layout, start, grade, mode, rules, logic: undefined, origin });
    } else {
      // The first game takes the seed as it is, so that it is the library's deal for that seed.
      if (this.#session.recording.layout) this.#seededGames++;
      const seed = this.#seededGames === 0 ? choice.seed : `${choice.seed}/${this.#seededGames}`;
      this.#replace({ ...recording, origin: 'seeded' }, seed);
    }
  }

  /** Starts a game from a seed or a layout, as every later one will. Choosing a board ends a layout. */
  choose(choice: Choice): void {
    this.#choice = choice;
    this.newGame();
  }

  /** Starts again on the same layout. */
  retry(): void {
    if (this.#session.recording.layout) this.playBoard(this.#session.recording, 'retried');
  }

  /** Starts one game on a known layout. A running game is given up for a retry, and otherwise kept for later. */
  playBoard({ board, mode, rules, logic, layout, grade, start, day }: KnownBoard, origin: Origin): void {
    if (origin !== 'retried') this.#keepForLater();
    this.#replace({
      ...this.#newRecording(),
      board,
      mode,
      rules,
      logic,
      layout,
      grade,
      start,
      origin,
      day: origin === 'daily' ? day : undefined,
    });
    this.track(this.#save());
  }

  /**
   * Goes on from the end of a recording, as a new game. A fatal move is taken back, and any other end starts over.
   * A running game is kept for later.
   */
  playOn(recording: Recording): void {
    this.#keepForLater();
    const { game } = new Playback(recording);
    if (game.over && !game.canUndo) {
      this.playBoard(recording, 'retried');
      return;
    }
    const { id, date } = this.#newRecording();
    const events = [
      ...recording.events,
      { kind: game.over ? 'undo' : 'let-go', time: recording.events.at(-1)?.time ?? 0 } as const,
    ];
    this.#replace({ ...recording, id, date, origin: 'retried', day: undefined, events });
    this.#applyControls();
    this.track(this.#save());
  }

  /** Whether `undo` would do anything: after a fatal move, and from then on in that game. */
  get canUndo(): boolean {
    const { game, playback, paused } = this.#session;
    return game.canUndo && (game.over || playback.wasUndone) && !paused && !this.#takenOver;
  }

  /** Takes back a move. A loss stays on record, and the game goes on as a new one from before the fatal move. */
  undo(): void {
    if (!this.canUndo) return;
    if (this.#session.game.over) this.playOn(this.#session.recording);
    else this.input({ kind: 'undo' });
  }

  /** Changes a setting that another tab or terminal may have changed since this one read it. */
  revise<Name extends keyof Settings>(
    name: Name,
    change: (value: Settings[Name]) => Settings[Name],
  ): Promise<void> {
    const revised = this.#preferences.revise(name, change).then(() => this.notify(NO_EFFECT));
    this.track(revised);
    this.notify(NO_EFFECT);
    return revised;
  }

  /**
   * The board, mode and house rules hold from the next game, which starts now if this one is still
   * to be dealt. Throws, and changes nothing, where they cannot be dealt together. Without `keep`
   * the changes are not saved.
   */
  changeSettings(changes: Partial<Settings>, keep = true): void {
    const before = this.settings;
    const settings = { ...before, ...changes };
    checkDensity(settings.board, settings.rules);
    this.#preferences.values = settings;
    this.#session.hidesMines = settings.hideMines;
    const given = this.#choice && 'layout' in this.#choice ? this.#choice : null;
    if (given) {
      this.#choice = changes.board ? null : { ...given, rules: changes.rules ?? given.rules };
    }
    if (keep) this.track(this.#preferences.save(changes, before));
    const { layout, origin } = this.#session.recording;
    const chosen = given && (origin === 'imported' || origin === 'shared');
    const untouched = !layout || (chosen && this.#session.game.status === 'ready');
    if (untouched && (changes.board ?? changes.mode ?? changes.logic ?? changes.rules)) this.newGame();
    this.#applyControls();
    this.notify(NO_EFFECT);
  }

  /**
   * Answers the offer of a place in the hall of fame: a name, or null to stay out of it. Without
   * `final` the offer stays open, and the name counts if it is never answered.
   */
  sign(name: string | null, final = true): void {
    if (!this.#outcome) return;
    const signature: Signature = { name: checkName(name ?? ''), listed: name !== null };
    if (this.settings.name !== this.#outcome.summary.name) this.#nameBeforeOffer = this.settings.name;
    const summary = { ...this.#outcome.summary, ...signature };
    this.#outcome = { ...this.#outcome, summary, signed: final };
    this.track(this.records.replace(summary));
    this.changeSettings({ name: signature.listed ? signature.name : this.#nameBeforeOffer });
  }

  /** Files any game that ended just before its program was stopped. */
  async recoverFinishedGames(): Promise<void> {
    await this.#savedGames();
  }

  /** The running games other than the one in hand, for `resumeGame`. */
  async otherGames(): Promise<SavedGame[]> {
    await this.settled();
    return (await this.#savedGames()).filter(({ recording }) => recording.id !== this.#session.recording.id);
  }

  /** Takes over the first saved game that is `wanted`, paused. False if there is none. A running one is kept for later. */
  async resume(wanted: (game: SavedGame) => boolean = () => true): Promise<boolean> {
    try {
      for (const { journal, ...game } of await this.#savedGames()) {
        const { recording } = game;
        const key = journalKey(this.owner, recording);
        if (!wanted(game) || !(await this.#store.takeOver(journal, key, makeRecording(recording)))) continue;
        this.#keepForLater();
        this.#hold(recording, true);
        this.#applyControls();
        this.input({ kind: this.#session.game.status === 'playing' ? 'pause' : 'let-go' });
        return true;
      }
    } catch {
      this.warn('not-saving');
    }
    return false;
  }

  /** Takes over the saved game with this id, as `resume` does. */
  resumeGame(id: string): Promise<boolean> {
    return this.resume(({ recording }) => recording.id === id);
  }

  /** Goes on with a day's board where a game on it is running, so that no try is left uncounted. False if none is. */
  async resumeDaily(day: number): Promise<boolean> {
    const { recording, game } = this.#session;
    if (recording.day === day && !game.over && !this.#takenOver) return true;
    return this.resume((saved) => saved.recording.day === day);
  }

  /** Deletes every game, the one in hand too, and the quiz's best runs. Rejects if the store does. */
  async clearRecords(): Promise<void> {
    this.#hold(this.#newRecording(), false);
    this.changeSettings({ quiz3: 0, quiz6: 0, quiz9: 0 });
    await this.settled();
    await this.records.clear();
  }

  #follow(effect: EventEffect, mustSave: boolean): void {
    if (this.#session.game.over) this.track(this.#finish());
    else if (mustSave || effect.changed.length > 0 || this.#writer.unsavedEvents >= MAX_UNSAVED_EVENTS) {
      this.track(this.#save());
    }
    this.notify(effect);
  }

  #deal(request: DealRequest): void {
    const session = this.#session;
    this.#dealing = 0;
    this.notify(NO_EFFECT);
    this.#cancelDeal = startDeal(session, request, this.#platform, this.referee, (news) => {
      if (session !== this.#session) return;
      this.#dealing = 'progress' in news ? news.progress : news.dealt ? null : 'failed';
      const effect = 'dealt' in news && news.dealt && session.begin(news.dealt);
      this.#follow(effect || NO_EFFECT, false);
      if (!effect) return;
      // Releases and settings that came during the wait were not heard.
      if (session.playback.mouse.held) this.input({ kind: 'let-go' });
      this.#applyControls();
    });
  }

  #newRecording(): Recording {
    const { questionMarks, chording } = this.settings;
    const setup = { ...termsOf(this.settings), origin: 'dealt', questionMarks, chording } as const;
    const [id, date] = [this.#platform.entropy(), this.#platform.date()];
    return { id, date, ...setup, layout: null, start: null, events: [] };
  }

  /** Leaves a running game in the store, paused, and holds a blank one in its place. */
  #keepForLater(): void {
    const [session, writer] = [this.#session, this.#writer];
    const { recording, playback } = session;
    if (session.game.status !== 'playing') return;
    this.input({ kind: 'pause' });
    const kept = writer.save().then(async (result) => {
      // A game that cannot be saved counts as given up, and so can still be watched and exported.
      if (result !== 'failed' || !session.input({ kind: 'give-up' })) return;
      if (await this.#summariseAndFile(recording, playback)) await writer.drop();
    });
    this.track(kept);
    this.#hold(this.#newRecording(), false);
  }

  #savedGames(): ReturnType<typeof savedGames> {
    return savedGames(
      this.#store,
      (recording, playback) => this.#summariseAndFile(recording, playback),
      (warning) => this.warn(warning),
    ).catch(() => {
      this.warn('not-saving');
      return [];
    });
  }

  #replace(recording: Recording, seed?: string): void {
    if (this.#session.game.status === 'ready') this.track(this.#writer.drop());
    else if (!this.#takenOver && this.#session.input({ kind: 'give-up' })) this.track(this.#finish());
    this.#hold(recording, false, seed);
    this.notify(NO_EFFECT);
  }

  #hold(recording: Recording, stored: boolean, seed?: string): void {
    if (typeof this.#dealing === 'number') this.#cancelDeal();
    this.#dealing = null;
    this.#session = new Session(recording, this.#platform, seed);
    this.#session.hidesMines = this.settings.hideMines;
    this.#session.waitsForDeal = () => isRefereed(this.referee, this.#session);
    this.#writer = new JournalWriter(this.#store, journalKey(this.owner, recording), recording, stored);
    this.#outcome = null;
    this.#takenOver = false;
  }

  /** These two settings act at once, so the recording has to know of them. */
  #applyControls(): void {
    const { questionMarks, chording } = this.settings;
    const { game, mouse } = this.#session.playback;
    if (game.questionMarks !== questionMarks) this.input({ kind: 'mt' });
    if (mouse.chording !== chording) this.input({ kind: 'chording', chording });
  }

  /** False if the game has been taken over. */
  async #save(): Promise<boolean> {
    const writer = this.#writer;
    const result = await writer.save();
    if (result === 'failed') this.warn('not-saving');
    if (result === 'taken-over' && writer === this.#writer) {
      this.#takenOver = true;
      this.#outcome = null;
      this.notify(NO_EFFECT);
    }
    return result !== 'taken-over';
  }

  #file(recording: Recording, summary: Summary): Promise<boolean> {
    return this.records.add({ summary, recording: makeRecording(recording) });
  }

  #summariseAndFile(recording: Recording, playback: Playback): Promise<boolean> {
    return this.#file(recording, summarise(recording, playback, this.settings.name));
  }

  /** The journal is dropped only after the record is safe, so a crash at any point loses nothing. */
  async #finish(): Promise<void> {
    const { recording, playback } = this.#session;
    const writer = this.#writer;
    const outcome = {
      summary: summarise(recording, playback, this.settings.name),
      standing: null,
      signed: false,
    };
    this.#outcome = outcome;
    this.#nameBeforeOffer = this.settings.name;
    if (!(await this.#save())) return;
    if (await this.#file(recording, outcome.summary)) await writer.drop();
    if (outcome.summary.result !== 'won') return;

    const { games, unreadable } = await this.records.list();
    if (unreadable) this.warn('unreadable-records');
    if (unreadable || this.#outcome !== outcome) return;
    const { day } = outcome.summary;
    const daily = day === undefined ? undefined : dailyStanding(games, day);
    this.#outcome = { ...outcome, standing: standingOf(outcome.summary, games), daily };
    this.notify(NO_EFFECT);
  }
}
