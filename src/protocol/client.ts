/** The HTTP client of the hall of fame's API, for the browser and the terminal. */
import * as v from 'valibot';
import type { StoredRecording } from '../formats/native/recording.js';
import {
  AttemptDeal,
  AttemptScore,
  Contest,
  type ContestChange,
  ContestId,
  ContestList,
  NetworkAddresses,
  type NewContest,
} from './contests.js';
import {
  Acceptance,
  Deal,
  Failure,
  type FailureCode,
  HallReplay,
  type NewGameRequest,
  type Period,
  PlayerName,
  type RankingCategory,
  RankingPage,
} from './schemas.js';

// Browsers and Node both have these, but the language's own type library does not.
declare const fetch: (address: string, options: object) => Promise<{ ok: boolean; json(): Promise<unknown> }>;
declare const AbortController: new () => { signal: unknown; abort(): void };

const TIMEOUT_MS = 5000;

/** `unreachable` means that no answer came in time, or that the answer was not a hall of fame's. */
export type RequestError = FailureCode | 'unreachable';

/** Whether the server or its database failed. If so, the request was not refused, and may even have taken effect. */
export function isOutage(error: RequestError | undefined): boolean {
  return error === 'unreachable' || error === 'unavailable';
}

/** Whether the error may be gone at the next try. */
export function isTransient(error: RequestError | undefined): boolean {
  return isOutage(error) || error === 'too-many';
}

export type Reply<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: RequestError };

/** The part of the play layer's `Platform` that times requests out. */
interface Clock {
  wait(milliseconds: number, options: { background: boolean }): Promise<void>;
}

interface RequestOptions {
  readonly secret?: string;
  readonly body?: unknown;
  readonly timeout?: number;
}

/** Talks to one server. Its methods never reject: a failure is a `Reply` with an `error`. */
export class HallClient {
  /** The URL of the game's page on that server, ending in a slash. */
  readonly address: string;

  readonly #clock: Clock;
  readonly #successListeners = new Set<() => void>();

  constructor(address: string, clock: Clock) {
    this.address = address;
    this.#clock = clock;
  }

  /** Calls the listener whenever a request succeeds, which shows that the server is up. Returns a function that stops it. */
  onSuccess(listener: () => void): () => void {
    this.#successListeners.add(listener);
    return () => this.#successListeners.delete(listener);
  }

  async isAvailable(): Promise<boolean> {
    const { error } = await this.#request('GET', 'health', v.object({ name: v.literal('demine') }));
    return !error;
  }

  join(secret: string, name: string): Promise<Reply<PlayerName>> {
    return this.#request('PUT', 'player', PlayerName, { secret, body: { name } });
  }

  nameOf(secret: string): Promise<Reply<PlayerName>> {
    return this.#request('GET', 'player', PlayerName, { secret });
  }

  leave(secret: string): Promise<Reply<PlayerName>> {
    return this.#request('DELETE', 'player', PlayerName, { secret });
  }

  deal(secret: string, request: NewGameRequest, timeout: number): Promise<Reply<Deal>> {
    return this.#request('POST', 'games', Deal, { secret, body: request, timeout });
  }

  submit(secret: string, game: string, recording: StoredRecording): Promise<Reply<Acceptance>> {
    return this.#request('PUT', `games/${game}`, Acceptance, { secret, body: recording });
  }

  ranking(
    { level, mode }: RankingCategory,
    period: Period,
    page: number,
    secret?: string,
  ): Promise<Reply<RankingPage>> {
    const path = `rankings/${level}/${mode}?period=${period}&page=${page}`;
    return this.#request('GET', path, RankingPage, { secret });
  }

  replay(game: string): Promise<Reply<HallReplay>> {
    return this.#request('GET', `games/${game}`, HallReplay);
  }

  addresses(): Promise<Reply<NetworkAddresses>> {
    return this.#request('GET', 'addresses', NetworkAddresses);
  }

  contests(secret?: string): Promise<Reply<ContestList>> {
    return this.#request('GET', 'contests', ContestList, { secret });
  }

  createContest(secret: string, contest: NewContest): Promise<Reply<ContestId>> {
    return this.#request('POST', 'contests', ContestId, { secret, body: contest });
  }

  /** With `top`, the standings have at most that many lines. */
  contest(id: string, secret?: string, top?: number): Promise<Reply<Contest>> {
    return this.#request('GET', `contests/${id}${top === undefined ? '' : `?top=${top}`}`, Contest, {
      secret,
    });
  }

  changeContest(secret: string, id: string, change: ContestChange): Promise<Reply<ContestId>> {
    return this.#request('PATCH', `contests/${id}`, ContestId, { secret, body: change });
  }

  deleteContest(secret: string, id: string): Promise<Reply<ContestId>> {
    return this.#request('DELETE', `contests/${id}`, ContestId, { secret });
  }

  enterContest(secret: string, id: string): Promise<Reply<ContestId>> {
    return this.#request('PUT', `contests/${id}/entry`, ContestId, { secret });
  }

  beginAttempt(secret: string, contest: string, board: number): Promise<Reply<AttemptDeal>> {
    return this.#request('POST', `contests/${contest}/games`, AttemptDeal, { secret, body: { board } });
  }

  sendMoves(secret: string, game: string, recording: StoredRecording): Promise<Reply<AttemptScore>> {
    return this.#request('PUT', `games/${game}/moves`, AttemptScore, { secret, body: recording });
  }

  finishAttempt(secret: string, game: string, recording: StoredRecording): Promise<Reply<AttemptScore>> {
    return this.#request('PUT', `games/${game}`, AttemptScore, { secret, body: recording });
  }

  async #request<Value>(
    method: string,
    path: string,
    schema: v.GenericSchema<unknown, Value>,
    { secret, body, timeout = TIMEOUT_MS }: RequestOptions = {},
  ): Promise<Reply<Value>> {
    const request = new AbortController();
    // Aborting a request that has been answered does nothing, so this wait needs no cancelling.
    this.#clock.wait(timeout, { background: true }).then(() => request.abort());
    try {
      const response = await fetch(`${this.address}api/${path}`, {
        method,
        headers: {
          ...(secret && { Authorization: `Bearer ${secret}` }),
          ...(body !== undefined && { 'Content-Type': 'application/json' }),
        },
        body: JSON.stringify(body),
        // Following a redirect could send the secret to another server.
        redirect: 'error',
        signal: request.signal,
      });
      const answer = await response.json();
      if (!response.ok) return { error: v.parse(Failure, answer).error as RequestError };
      const value = v.parse(schema, answer);
      for (const listener of [...this.#successListeners]) listener();
      return { value };
    } catch {
      return { error: 'unreachable' };
    }
  }
}
