import * as v from 'valibot';
import { levelOf } from '../engine/board.js';
import { layoutOf } from '../engine/layout.js';
import { makeRecording } from '../formats/recording.js';
import { type HallClient, isOutage, type Reply, type Trouble } from '../protocol/client.js';
import { type Category, type Period, type Ranking, Secret } from '../protocol/schemas.js';
import { Changing } from './changes.js';
import type { Referee } from './dealing.js';
import { offersName, type Player } from './player.js';
import type { Dealt, Session } from './session.js';
import { confirm, type Send, submit, type Verdict } from './submission.js';
import { unrankedReasons } from './summary.js';

/** A first click waits no longer than this for the server. */
const DEAL_TIMEOUT_MS = 500;

/** What has become of a game, as far as the server goes. */
export type Fate =
  | Verdict
  | { readonly kind: 'dealt' | 'sending' }
  /** It counts only here: the server did not deal it, or the player has signed out since. */
  | { readonly kind: 'undealt'; readonly trouble?: Trouble };

/** What the player has to be told, and the game in hand does not show. */
export type Notice =
  /** The answer to a win came after the player had moved on. `time` is the win's. */
  | { readonly kind: 'earlier-win'; readonly time: number; readonly verdict: Verdict }
  /** The server has lost or deleted the name, or knows it again. */
  | { readonly kind: 'name-gone' | 'name-back'; readonly name: string };

/** Without a name, it is a secret that the server does not know, or is not yet known to know. */
interface Member {
  readonly name: string;
  readonly secret: string;
}

/** A game that the server was asked to deal. It belongs to the secret that asked, whoever is signed in later. */
interface Entry {
  readonly secret: string;
  readonly id?: string;
  fate: Fate;
}

interface Means {
  entropy(): string;
  wait(milliseconds: number): Promise<void>;
}

/** The player's place in one server's hall of fame. Without a name there, it leaves every game alone. */
export class Membership extends Changing<Notice | undefined> implements Referee {
  readonly client: HallClient;

  readonly #player: Player;
  readonly #means: Means;
  readonly #entries = new WeakMap<Session, Entry>();
  /** How to ask again about each win that is unconfirmed. */
  readonly #unconfirmed: (() => Promise<void>)[] = [];
  /** Requests for a name run one at a time, and those made before a sign-out come to nothing. */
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
      const entry = this.#entries.get(session);
      if (entry && outcome?.summary.result === 'won' && this.fate?.kind === 'dealt')
        this.track(this.#submit(session, entry));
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
  get fate(): Fate | null {
    const { session } = this.#player;
    const entry = this.#entries.get(session);
    const ranked = unrankedReasons(session.recording, session.playback).length === 0;
    if (!entry || !ranked || session.game.status === 'lost') return null;
    if (entry.secret === this.secret || entry.fate.kind === 'undealt') return entry.fate;
    return entry.fate.kind === 'dealt' ? { kind: 'undealt' } : null;
  }

  get #member(): Member | undefined {
    return this.#player.settings.halls[this.client.address];
  }

  /**
   * Renames a player who has a name, and gives anyone else a new secret: an old one may be on its former
   * owner's other devices. Like the next three, it gives what went wrong, if anything did.
   */
  join(name: string): Promise<Trouble | undefined> {
    return this.#inTurn(async (isWanted) => {
      const trouble = await this.#refresh(this.name === null ? name : undefined);
      if (trouble && trouble !== 'unknown-secret') return trouble;
      if (!isWanted()) return undefined;
      const before = this.#member;
      const secret = this.secret ?? this.#means.entropy();
      // The secret is kept before it is sent: were the answer lost, the name would otherwise be lost with it.
      if (!this.name) await this.#keep(() => ({ name: '', secret }));
      const reply = await this.client.join(secret, name);
      if (reply.value) await this.#bind(secret, reply.value.name);
      else if (!isOutage(reply.trouble))
        await this.#keep((member) => (member?.secret === secret ? before : member));
      return reply.trouble;
    });
  }

  /** Takes on the name that another device's secret is bound to. */
  adopt(typed: string): Promise<Trouble | undefined> {
    const secret = typed.normalize('NFKC').replace(/[\s\p{Cf}"'“”]/gu, '');
    return this.#inTurn(async (isWanted) => {
      if (!v.is(Secret, secret)) return 'unknown-secret';
      const { value, trouble } = await this.client.memberOf(secret);
      if (!value || !isWanted()) return trouble;
      await this.#keep(() => ({ name: value.name, secret }));
      this.#lendName();
      return undefined;
    });
  }

  /** Learns of a name that another device, or the host, has changed, removed or restored. */
  refresh(): Promise<Trouble | undefined> {
    return this.#inTurn(() => this.#refresh());
  }

  /** Deletes the name and its games from the server. */
  leave(): Promise<Trouble | undefined> {
    const { secret } = this;
    return this.#inTurn(async () => {
      if (!secret) return undefined;
      const { trouble } = await this.client.leave(secret);
      if (trouble && trouble !== 'unknown-secret') return trouble;
      await this.signOut();
      return undefined;
    });
  }

  /** Makes this device forget the secret, and the name that it signs wins with. */
  signOut(): Promise<void> {
    this.#signOuts++;
    this.#unconfirmed.length = 0;
    // An open offer of a place would still show the name.
    const { outcome } = this.#player;
    if (outcome && offersName(outcome)) this.#player.sign(outcome.summary.name);
    this.#player.changeSettings({ name: '' });
    return this.#keep(() => undefined);
  }

  ranking(category: Category, period: Period, page: number): Promise<Reply<Ranking>> {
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
    const order = { level: levelOf(board) as Category['level'], mode, start };
    const { value, trouble = 'unreachable' } = await this.client.deal(secret, order, DEAL_TIMEOUT_MS);
    const mines = new Set(value?.mines.filter((cell) => cell !== start && cell < board.width * board.height));
    const dealt = mines.size === board.mines ? value : undefined;
    this.#entries.set(session, {
      secret,
      id: dealt?.id,
      fate: dealt ? { kind: 'dealt' } : { kind: 'undealt', trouble },
    });
    this.notify(undefined);
    if (!dealt) return null;
    this.#askAgain();
    return { layout: layoutOf(board, [...mines]), grade: dealt.grade, origin: 'server' };
  }

  async #submit(session: Session, entry: Entry): Promise<void> {
    const recording = makeRecording(session.recording);
    const send: Send = () => this.client.submit(entry.secret, entry.id ?? '', recording);
    const settle = (verdict: Verdict): void => {
      if (verdict.kind === 'unconfirmed') this.#unconfirmed.push(() => confirm(send).then(settle));
      if (verdict.kind === entry.fate.kind) return;
      entry.fate = verdict;
      const unseen = session !== this.#player.session && entry.secret === this.#member?.secret;
      this.notify(unseen ? { kind: 'earlier-win', time: session.playback.duration, verdict } : undefined);
    };
    entry.fate = { kind: 'sending' };
    this.notify(undefined);
    settle(await submit(send, this.#means.wait));
  }

  /** The server has just answered, so it may now say what became of the wins that it never confirmed. */
  #askAgain(): void {
    for (const ask of this.#unconfirmed.splice(0)) ask();
  }

  #inTurn(request: (isWanted: () => boolean) => Promise<Trouble | undefined>): Promise<Trouble | undefined> {
    const signOuts = this.#signOuts;
    const isWanted = (): boolean => signOuts === this.#signOuts;
    const answer = this.#lastRequest.then(() => (isWanted() ? request(isWanted) : undefined));
    this.#lastRequest = answer;
    return answer;
  }

  /** With `onlyFor`, a secret that is bound to any other name is left alone: it is not that of whoever typed this one. */
  async #refresh(onlyFor?: string): Promise<Trouble | undefined> {
    const { name: before = '', secret } = this.#member ?? {};
    if (!secret) return undefined;
    const { value, trouble } = await this.client.memberOf(secret);
    if (!value && trouble !== 'unknown-secret') return trouble;
    if (onlyFor?.trim().localeCompare(value?.name ?? '', 'en', { sensitivity: 'accent' })) return trouble;
    // Whoever plays here next must not sign their wins with a name that has been deleted.
    if (!value && before && before === this.#player.settings.name) this.#player.changeSettings({ name: '' });
    // An unknown secret is kept, as the host may yet restore its name from a backup.
    const name = value?.name ?? '';
    // With no news from the server, the store may still have some: another tab may have joined or signed out.
    await (name === before ? this.#keep((member) => member) : this.#bind(secret, name));
    if (this.#member?.secret !== secret) return undefined;
    if (Boolean(name) !== Boolean(before))
      this.notify(name ? { kind: 'name-back', name } : { kind: 'name-gone', name: before });
    if (value) this.#askAgain();
    return trouble;
  }

  /** Does nothing if the secret has been forgotten meanwhile, in this tab or another. */
  async #bind(secret: string, name: string): Promise<void> {
    const isNew = this.#member?.name === '';
    await this.#keep((member) => (member?.secret === secret ? { name, secret } : member));
    if (isNew) this.#lendName();
  }

  /** It saves typing the name again for the local hall of fame. */
  #lendName(): void {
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
