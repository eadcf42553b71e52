import * as v from 'valibot';
import { levelOf } from '../../engine/board.js';
import { layoutOf } from '../../engine/layout.js';
import { makeRecording } from '../../formats/native/recording.js';
import { type HallClient, isOutage, type Reply, type RequestError } from '../../protocol/client.js';
import { type Period, type RankingCategory, type RankingPage, Secret } from '../../protocol/schemas.js';
import { offersName, type Player } from '../game/controller.js';
import type { Referee } from '../game/dealing.js';
import type { Dealt, Session } from '../game/session.js';
import { unrankedReasons } from '../history/summary.js';
import { Changing } from '../pending-work.js';
import { confirm, type Send, type SubmissionResult, submit } from './submission.js';

/** A first click waits no longer than this for the server. */
const DEAL_TIMEOUT_MS = 500;

/** What has become of a game, as far as the server goes. */
export type SubmissionStatus =
  | SubmissionResult
  | { readonly kind: 'dealt' | 'sending' }
  /** It counts only here: the server did not deal it, or the player has signed out since. */
  | { readonly kind: 'undealt'; readonly error?: RequestError };

/** What the player has to be told, and the game in hand does not show. */
export type HallNotice =
  /** The answer to a win came after the player had moved on. `time` is the win's. */
  | { readonly kind: 'earlier-win'; readonly time: number; readonly result: SubmissionResult }
  /** The server has lost or deleted the name, or knows it again. */
  | { readonly kind: 'name-gone' | 'name-back'; readonly name: string };

/** What this device stores for a server. `name` is empty until the server confirms one, and after it has lost it. */
interface Member {
  readonly name: string;
  readonly secret: string;
}

/** A game that the server was asked to deal. It belongs to the secret that asked, whoever is signed in later. */
interface ServerGame {
  readonly secret: string;
  readonly id?: string;
  submission: SubmissionStatus;
}

interface Means {
  entropy(): string;
  wait(milliseconds: number): Promise<void>;
}

function isSameName(typed: string, name: string): boolean {
  return typed.trim().localeCompare(name, 'en', { sensitivity: 'accent' }) === 0;
}

/** The player's place in one server's hall of fame. Without a name there, it leaves every game alone. */
export class HallAccount extends Changing<HallNotice | undefined> implements Referee {
  readonly client: HallClient;

  readonly #player: Player;
  readonly #means: Means;
  readonly #games = new WeakMap<Session, ServerGame>();
  /** How to ask again about each win that is unconfirmed. */
  readonly #unconfirmed: (() => Promise<void>)[] = [];
  /** The end of the queue of requests about the name. */
  #lastRequest: Promise<unknown> = Promise.resolve();
  #signOuts = 0;

  constructor(player: Player, client: HallClient, means: Means) {
    super();
    this.#player = player;
    this.client = client;
    this.#means = means;
    player.referee = this;
    let known = player.session;
    player.subscribe(() => {
      const { session, outcome } = player;
      const game = this.#games.get(session);
      if (game && outcome?.summary.result === 'won' && this.submission?.kind === 'dealt')
        this.track(this.#submit(session, game));
      if (session === known) return;
      known = session;
      // The host may have restored the name since the last game.
      if (this.awaitsName) this.refresh();
    });
  }

  /** Null until the player has chosen one. */
  get name(): string | null {
    return this.#member?.name || null;
  }

  /** Whoever has it can play, and leave, under the name. */
  get secret(): string | undefined {
    return this.name ? this.#member?.secret : undefined;
  }

  /** Whether this device has a secret that the server did not know when it was last asked. */
  get awaitsName(): boolean {
    return this.#member?.name === '';
  }

  /** Of the game in hand. Null for one that was not, or is no longer, ranked. */
  get submission(): SubmissionStatus | null {
    const { session } = this.#player;
    const game = this.#games.get(session);
    const ranked = unrankedReasons(session.recording, session.playback).length === 0;
    if (!game || !ranked || session.game.status === 'lost') return null;
    if (game.secret === this.secret || game.submission.kind === 'undealt') return game.submission;
    return game.submission.kind === 'dealt' ? { kind: 'undealt' } : null;
  }

  get #member(): Member | undefined {
    return this.#player.settings.halls[this.client.address];
  }

  /**
   * Renames a player who has a name, and gives anyone else a new secret: an old one may be on its former
   * owner's other devices. Like the next three, it gives what went wrong, if anything did.
   */
  join(name: string): Promise<RequestError | undefined> {
    return this.#enqueue(async (isCurrent) => {
      const error = await this.#refresh(this.name === null ? name : undefined);
      if (error && error !== 'unknown-secret') return error;
      if (!isCurrent()) return undefined;
      const before = this.#member;
      const secret = this.secret ?? this.#means.entropy();
      // The secret is kept before it is sent: were the answer lost, the name would otherwise be lost with it.
      if (!this.name) await this.#keep(() => ({ name: '', secret }));
      const reply = await this.client.join(secret, name);
      if (reply.value) await this.#bind(secret, reply.value.name);
      else if (!isOutage(reply.error))
        await this.#keep((member) => (member?.secret === secret ? before : member));
      return reply.error;
    });
  }

  /** Takes on the name that another device's secret is bound to. */
  adopt(typed: string): Promise<RequestError | undefined> {
    const secret = typed.normalize('NFKC').replace(/[\s\p{Cf}"'“”]/gu, '');
    return this.#enqueue(async (isCurrent) => {
      if (!v.is(Secret, secret)) return 'unknown-secret';
      const { value, error } = await this.client.nameOf(secret);
      if (!value || !isCurrent()) return error;
      await this.#keep(() => ({ name: value.name, secret }));
      this.#copyNameToSettings();
      return undefined;
    });
  }

  /** Learns of a name that another device, or the host, has changed, removed or restored. */
  refresh(): Promise<RequestError | undefined> {
    return this.#enqueue(() => this.#refresh());
  }

  /** Deletes the name and its games from the server. */
  leave(): Promise<RequestError | undefined> {
    const { secret } = this;
    return this.#enqueue(async () => {
      if (!secret) return undefined;
      const { error } = await this.client.leave(secret);
      if (error && error !== 'unknown-secret') return error;
      await this.signOut();
      return undefined;
    });
  }

  /** Makes this device forget the secret, and the name that it signs wins with. */
  signOut(): Promise<void> {
    this.#signOuts++;
    this.#unconfirmed.length = 0;
    // An unanswered offer to name a win would go on showing the name, so it is closed.
    const { outcome } = this.#player;
    if (outcome && offersName(outcome)) this.#player.sign(outcome.summary.name);
    this.#player.changeSettings({ name: '' });
    return this.#keep(() => undefined);
  }

  ranking(category: RankingCategory, period: Period, page: number): Promise<Reply<RankingPage>> {
    return this.client.ranking(category, period, page, this.secret);
  }

  deal(session: Session, start: number): Promise<Dealt | null> {
    const dealt = this.#order(session, start);
    this.track(dealt);
    return dealt;
  }

  async #order(session: Session, start: number): Promise<Dealt | null> {
    const { board, mode } = session.recording;
    const { secret = '' } = this;
    const order = { level: levelOf(board) as RankingCategory['level'], mode, start };
    const { value, error = 'unreachable' } = await this.client.deal(secret, order, DEAL_TIMEOUT_MS);
    const mines = new Set(value?.mines.filter((cell) => cell !== start && cell < board.width * board.height));
    const dealt = mines.size === board.mines ? value : undefined;
    this.#games.set(session, {
      secret,
      id: dealt?.id,
      submission: dealt ? { kind: 'dealt' } : { kind: 'undealt', error },
    });
    this.notify(undefined);
    if (!dealt) return null;
    this.#recheckUnconfirmed();
    return { layout: layoutOf(board, [...mines]), grade: dealt.grade, origin: 'server' };
  }

  async #submit(session: Session, game: ServerGame): Promise<void> {
    const recording = makeRecording(session.recording);
    const send: Send = () => this.client.submit(game.secret, game.id ?? '', recording);
    const settle = (result: SubmissionResult): void => {
      if (result.kind === 'unconfirmed') this.#unconfirmed.push(() => confirm(send).then(settle));
      if (result.kind === game.submission.kind) return;
      game.submission = result;
      const unseen = session !== this.#player.session && game.secret === this.#member?.secret;
      this.notify(unseen ? { kind: 'earlier-win', time: session.playback.duration, result } : undefined);
    };
    game.submission = { kind: 'sending' };
    this.notify(undefined);
    settle(await submit(send, this.#means.wait));
  }

  /** The server has just answered, so it may now say what became of the wins that it never confirmed. */
  #recheckUnconfirmed(): void {
    for (const ask of this.#unconfirmed.splice(0)) ask();
  }

  /** Runs requests one at a time. A sign-out cancels those that wait, and makes `isCurrent` false for one under way. */
  #enqueue(
    request: (isCurrent: () => boolean) => Promise<RequestError | undefined>,
  ): Promise<RequestError | undefined> {
    const signOuts = this.#signOuts;
    const isCurrent = (): boolean => signOuts === this.#signOuts;
    const answer = this.#lastRequest.then(() => (isCurrent() ? request(isCurrent) : undefined));
    this.#lastRequest = answer;
    return answer;
  }

  /**
   * Asks the server which name the stored secret has, and stores the answer. `typedName` is what someone is
   * joining as: if the secret has any other name it is an earlier player's, and nothing is stored.
   */
  async #refresh(typedName?: string): Promise<RequestError | undefined> {
    const { name: before = '', secret } = this.#member ?? {};
    if (!secret) return undefined;
    const { value, error } = await this.client.nameOf(secret);
    if (!value && error !== 'unknown-secret') return error;
    const name = value?.name ?? '';
    if (typedName !== undefined && !isSameName(typedName, name)) return error;
    // Whoever plays here next must not sign their wins with a name that has been deleted.
    if (!value && before && before === this.#player.settings.name) this.#player.changeSettings({ name: '' });
    // An unknown secret is kept, as the host may yet restore its name from a backup. If the name is
    // unchanged the store is only read again, in case another tab has joined or signed out.
    await (name === before ? this.#keep((member) => member) : this.#bind(secret, name));
    if (this.#member?.secret !== secret) return undefined;
    if (Boolean(name) !== Boolean(before))
      this.notify(name ? { kind: 'name-back', name } : { kind: 'name-gone', name: before });
    if (value) this.#recheckUnconfirmed();
    return error;
  }

  /** Does nothing if the secret has been forgotten meanwhile, in this tab or another. */
  async #bind(secret: string, name: string): Promise<void> {
    const isNew = this.#member?.name === '';
    await this.#keep((member) => (member?.secret === secret ? { name, secret } : member));
    if (isNew) this.#copyNameToSettings();
  }

  /** A player with no name for the local hall of fame gets the server's, and so need not type it again. */
  #copyNameToSettings(): void {
    if (this.name && !this.#player.settings.name) this.#player.changeSettings({ name: this.name });
  }

  async #keep(change: (member: Member | undefined) => Member | undefined): Promise<void> {
    const { address } = this.client;
    await this.#player.revise('halls', ({ [address]: held, ...others }) => {
      const member = change(held);
      return member ? { ...others, [address]: member } : others;
    });
    this.notify(undefined);
  }
}
