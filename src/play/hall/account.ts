/**
 * The player's account in one server's shared hall of fame: a name, and the secret key that proves it is theirs.
 * The methods that ask the server resolve to the error, or to undefined if all went well.
 */
import { signal } from '@preact/signals-core';
import * as v from 'valibot';
import { type HallClient, isOutage, type Reply, type RequestError } from '../../protocol/client.js';
import { type Period, type RankingCategory, type RankingPage, Secret } from '../../protocol/schemas.js';
import type { Player } from '../player.js';
import { watch } from '../signals.js';
import { type EarlierWin, RankedGames } from './ranked-games.js';
import { ResultOutbox } from './result-outbox.js';

/** News for the player that is not about the current game. */
export type HallNotice =
  | EarlierWin
  /** The server has lost or deleted the name, or knows it again. */
  | { readonly kind: 'name-gone' | 'name-back'; readonly name: string };

/** What this device stores for a server. `name` is empty until the server confirms one, and after it has lost it. */
interface Credentials {
  readonly name: string;
  readonly secret: string;
}

type AccountRequest = Promise<RequestError | undefined>;

function isSameName(typed: string, name: string): boolean {
  return typed.trim().localeCompare(name, 'en', { sensitivity: 'accent' }) === 0;
}

export class HallAccount {
  readonly client: HallClient;
  /** Has the server deal this player's ranked games, and sends in the wins. */
  readonly games: RankedGames;
  /** Sends in the results of this player's contest games. */
  readonly results: ResultOutbox;

  readonly #player: Player;
  readonly #notice = signal<HallNotice | null>(null);
  readonly #joining = signal(false);
  /** Requests about the name run in turn. This resolves after the last of them. */
  #lastRequest: Promise<unknown> = Promise.resolve();
  #signOuts = 0;

  constructor(player: Player, client: HallClient, options: { dealDeadline?: number } = {}) {
    this.#player = player;
    this.client = client;
    const onEarlierWin = (win: EarlierWin, secret: string): void => {
      if (secret === this.#credentials?.secret) this.#notice.value = win;
    };
    this.games = new RankedGames(player, this, { ...options, onEarlierWin });
    this.results = new ResultOutbox(player, this);
    player.controller.useHall(this.games);
    // The host may have restored a lost name since the last game.
    watch(
      () => player.controller.session,
      () => this.awaitsName && this.refresh(),
    );
    // A deal is where a player who never opens the rankings finds out that the name has gone.
    watch(
      () => this.games.status,
      (status) => status?.kind === 'undealt' && status.error === 'unknown-secret' && this.refresh(),
    );
    this.#copyNameToSettings();
  }

  /** Null until the player has chosen one. */
  get name(): string | null {
    return this.#credentials?.name || null;
  }

  /** Whoever has the secret can play under the name, and delete it. */
  get secret(): string | undefined {
    return this.name ? this.#credentials?.secret : undefined;
  }

  /** Whether this device has a secret that the server did not know when it was last asked. */
  get awaitsName(): boolean {
    return this.#credentials?.name === '';
  }

  /** Whether a request for a name is under way. A new secret awaits its name meanwhile. */
  get isJoining(): boolean {
    return this.#joining.value;
  }

  get #credentials(): Credentials | undefined {
    return this.#player.settings.value.halls[this.client.address];
  }

  /** Calls the listener with each new notice. Returns a function that stops it. */
  onNotice(listener: (notice: HallNotice) => void): () => void {
    return watch(
      () => this.#notice.value,
      (notice) => notice && listener(notice),
    );
  }

  /** Renames a player who has a name. Anyone else gets a new secret, as an old one may be on its last owner's devices. */
  join(name: string): AccountRequest {
    return this.#enqueue(async (isCurrent) => {
      const error = await this.#refresh({ joiningAs: this.name === null ? name : undefined });
      if (error && error !== 'unknown-secret') return error;
      if (!isCurrent()) return undefined;
      const before = this.#credentials;
      const secret = this.secret ?? this.#player.platform.entropy();
      this.#joining.value = true;
      // The secret is stored before it is sent. Otherwise a lost answer would lose the name with it.
      if (!this.name) await this.#store(() => ({ name: '', secret }));
      const reply = await this.client.join(secret, name);
      if (reply.value) await this.#storeName(secret, reply.value.name);
      else if (!isOutage(reply.error))
        await this.#store((stored) => (stored?.secret === secret ? before : stored));
      this.#joining.value = false;
      return reply.error;
    });
  }

  /** Signs in with the secret of another device. Spaces and quotes from pasting are ignored. */
  signIn(typedSecret: string): AccountRequest {
    const secret = typedSecret.normalize('NFKC').replace(/[\s\p{Cf}"'“”]/gu, '');
    return this.#enqueue(async (isCurrent) => {
      if (!v.is(Secret, secret)) return 'unknown-secret';
      const { value, error } = await this.client.nameOf(secret);
      if (!value || !isCurrent()) return error;
      await this.#store(() => ({ name: value.name, secret }));
      this.#copyNameToSettings();
      return undefined;
    });
  }

  /** Finds out whether another device, or the host, has changed, removed or restored the name. */
  refresh(): AccountRequest {
    return this.#enqueue(() => this.#refresh({}));
  }

  /** Deletes the name and its games from the server. */
  leave(): AccountRequest {
    const { secret } = this;
    return this.#enqueue(async () => {
      if (!secret) return undefined;
      const { error } = await this.client.leave(secret);
      if (error && error !== 'unknown-secret') return error;
      await this.signOut();
      return undefined;
    });
  }

  /** Makes this device forget the secret and the name. Whoever plays here next is offered the hall afresh. */
  async signOut(): Promise<void> {
    const { controller, settings, savedGames } = this.#player;
    this.#signOuts++;
    this.games.forgetUnconfirmed();
    this.results.forgetAll();
    // The result of a finished game would go on showing the name.
    if (controller.outcome) controller.discard();
    settings.change({ name: '', declinedHall: false });
    await this.#store(() => undefined);
    await savedGames.dropContestGames();
  }

  ranking(category: RankingCategory, period: Period, page: number): Promise<Reply<RankingPage>> {
    return this.client.ranking(category, period, page, this.secret);
  }

  /** Runs requests one at a time. A sign-out cancels those that wait, and makes `isCurrent` false for one under way. */
  #enqueue(request: (isCurrent: () => boolean) => AccountRequest): AccountRequest {
    const signOuts = this.#signOuts;
    const isCurrent = (): boolean => signOuts === this.#signOuts;
    const answer = this.#lastRequest.then(() => (isCurrent() ? request(isCurrent) : undefined));
    this.#lastRequest = answer;
    return answer;
  }

  /**
   * Asks the server which name the stored secret has, and stores the answer. If that name is not `joiningAs`, the
   * secret belongs to an earlier player of this device, and nothing is stored.
   */
  async #refresh({ joiningAs }: { joiningAs?: string }): AccountRequest {
    const { settings } = this.#player;
    const { name: before = '', secret } = this.#credentials ?? {};
    if (!secret) return undefined;
    const { value, error } = await this.client.nameOf(secret);
    if (!value && error !== 'unknown-secret') return error;
    const name = value?.name ?? '';
    if (joiningAs !== undefined && !isSameName(joiningAs, name)) return error;
    // Whoever plays here next must not put a deleted name on their wins.
    if (!value && before && before === settings.value.name) settings.change({ name: '' });
    // An unknown secret is kept, as the host may yet restore its name from a backup. If the name is
    // unchanged the store is only read again, in case another tab has joined or signed out.
    await (name === before ? settings.reload('halls') : this.#storeName(secret, name));
    if (this.#credentials?.secret !== secret) return undefined;
    if (name && !before) this.#notice.value = { kind: 'name-back', name };
    if (before && !name) this.#notice.value = { kind: 'name-gone', name: before };
    return error;
  }

  /** Does nothing if the secret has been forgotten meanwhile, in this tab or another. */
  async #storeName(secret: string, name: string): Promise<void> {
    await this.#store((stored) => (stored?.secret === secret ? { name, secret } : stored));
    this.#copyNameToSettings();
  }

  /** A player has one name, so the server's also goes on the best times of this device. */
  #copyNameToSettings(): void {
    const { settings } = this.#player;
    if (this.name && this.name !== settings.value.name) settings.change({ name: this.name });
  }

  #store(change: (stored: Credentials | undefined) => Credentials | undefined): Promise<void> {
    const { address } = this.client;
    return this.#player.settings.update('halls', ({ [address]: stored, ...others }) => {
      const credentials = change(stored);
      return credentials ? { ...others, [address]: credentials } : others;
    });
  }
}
