import * as v from 'valibot';
import { levelOf } from '../engine/board.js';
import { layoutOf } from '../engine/layout.js';
import { makeRecording } from '../formats/recording.js';
import type { HallClient, Reply, Trouble } from '../protocol/client.js';
import { type Acceptance, type Category, type Period, type Ranking, Secret } from '../protocol/schemas.js';
import { Changing } from './changes.js';
import type { Referee } from './dealing.js';
import type { Player } from './player.js';
import type { Dealt, Session } from './session.js';
import { unrankedReasons } from './summary.js';

/** A first click waits no longer than this for the server. */
const DEAL_TIMEOUT_MS = 500;

/** A win has three seconds to arrive. Later tries are for an answer that was lost on its way back. */
const RESEND_AFTER_MS = [300, 700, 1500, 4000];
const PASSING: readonly Trouble[] = ['unreachable', 'unavailable', 'too-many'];

/** What has become of a game, as far as the server goes. */
export type Fate =
  | { readonly kind: 'dealt' | 'sending' }
  | ({ readonly kind: 'accepted' } & Acceptance)
  /** `undealt`: it was dealt here. `refused`: its win was not taken. */
  | { readonly kind: 'undealt' | 'refused'; readonly trouble: Trouble };

interface Means {
  entropy(): string;
  wait(milliseconds: number): Promise<void>;
}

/** The player's place in one server's hall of fame. Without a name there, it leaves every game alone. */
export class Membership extends Changing implements Referee {
  readonly client: HallClient;

  readonly #player: Player;
  readonly #means: Means;
  readonly #games = new WeakMap<Session, { fate: Fate; id?: string }>();

  constructor(player: Player, client: HallClient, means: Means) {
    super();
    this.#player = player;
    this.client = client;
    this.#means = means;
    player.referee = this;
    player.subscribe(() => {
      const { session, outcome } = player;
      if (outcome?.summary.result === 'won' && this.fate?.kind === 'dealt') this.track(this.#submit(session));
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

  /** Of the game in hand. Null for one that was not, or is no longer, ranked. */
  get fate(): Fate | null {
    const { session } = this.#player;
    const ranked = unrankedReasons(session.recording, session.playback).length === 0;
    return (ranked && session.game.status !== 'lost' && this.#games.get(session)?.fate) || null;
  }

  get #member(): { name: string; secret: string } | undefined {
    return this.#player.settings.halls[this.client.address];
  }

  /** Also changes a name. Like the next three, it gives what went wrong, if anything did. */
  async join(name: string): Promise<Trouble | undefined> {
    // The secret is kept before it is sent: were the answer lost, the name would otherwise be lost with it.
    const secret = this.#member?.secret ?? this.#means.entropy();
    if (!this.#member) await this.#keep({ name: '', secret });
    return this.#become(secret, await this.client.join(secret, name));
  }

  /** Takes on the name that another device's secret is bound to. */
  async adopt(typed: string): Promise<Trouble | undefined> {
    const secret = typed.normalize('NFKC').replace(/[\s\p{Cf}"'“”]/gu, '');
    return v.is(Secret, secret) ? this.#become(secret, await this.client.memberOf(secret)) : 'unknown-secret';
  }

  /** Learns of a name that another device, or the host, has changed or removed. */
  async refresh(): Promise<Trouble | undefined> {
    const { secret } = this;
    const trouble = secret && (await this.adopt(secret));
    // The secret stays, as the host may yet restore the name from a backup.
    if (secret && trouble === 'unknown-secret') await this.#keep({ name: '', secret });
    return trouble || undefined;
  }

  /** Deletes the name and its games from the server. */
  async leave(): Promise<Trouble | undefined> {
    const { trouble } = await this.client.leave(this.secret ?? '');
    if (trouble && trouble !== 'unknown-secret') return trouble;
    await this.signOut();
    return undefined;
  }

  /** Forgets the secret on this device only. */
  signOut(): Promise<void> {
    return this.#keep(null);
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
    const order = { level: levelOf(board) as Category['level'], mode, start };
    const { value, trouble } = await this.client.deal(this.secret ?? '', order, DEAL_TIMEOUT_MS);
    const mines = new Set(value?.mines.filter((cell) => cell !== start && cell < board.width * board.height));
    if (!value || mines.size !== board.mines) {
      this.#note(session, { kind: 'undealt', trouble: trouble ?? 'unreachable' });
      return null;
    }
    this.#note(session, { kind: 'dealt' }, value.id);
    return { layout: layoutOf(board, [...mines]), grade: value.grade, origin: 'server' };
  }

  async #submit(session: Session): Promise<void> {
    const [id = '', secret = ''] = [this.#games.get(session)?.id, this.secret];
    const recording = makeRecording(session.recording);
    this.#note(session, { kind: 'sending' });
    let reply = await this.client.submit(secret, id, recording);
    for (const pause of RESEND_AFTER_MS) {
      if (!reply.trouble || !PASSING.includes(reply.trouble)) break;
      await this.#means.wait(pause);
      reply = await this.client.submit(secret, id, recording);
    }
    this.#note(
      session,
      reply.value ? { kind: 'accepted', ...reply.value } : { kind: 'refused', trouble: reply.trouble },
    );
  }

  #note(session: Session, fate: Fate, id?: string): void {
    this.#games.set(session, { fate, id });
    this.notify();
  }

  async #become(secret: string, { value, trouble }: Reply<{ name: string }>): Promise<Trouble | undefined> {
    if (!value) return trouble;
    await this.#keep({ name: value.name, secret });
    // It saves typing it again for the local hall of fame.
    if (!this.#player.settings.name) this.#player.changeSettings({ name: value.name });
    return undefined;
  }

  async #keep(member: { name: string; secret: string } | null): Promise<void> {
    const { address } = this.client;
    await this.#player.revise('halls', ({ [address]: _, ...others }) =>
      member ? { ...others, [address]: member } : others,
    );
    this.notify();
  }
}
