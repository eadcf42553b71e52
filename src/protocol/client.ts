import * as v from 'valibot';
import type { StoredRecording } from '../formats/native/recording.js';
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
declare const AbortSignal: { timeout(milliseconds: number): unknown };

const TIMEOUT_MS = 5000;

/** `unreachable`: no answer came in time, or none that a hall of fame would give. */
export type RequestError = FailureCode | 'unreachable';

/** The server or its database failed. The request was not refused, and may even have taken effect. */
export function isOutage(error: RequestError | undefined): boolean {
  return error === 'unreachable' || error === 'unavailable';
}

export type Reply<Value> =
  | { readonly value: Value; readonly error?: undefined }
  | { readonly value?: undefined; readonly error: RequestError };

interface Call {
  readonly secret?: string;
  readonly body?: unknown;
  readonly timeout?: number;
}

/** Talks to one server. No call rejects. */
export class HallClient {
  /** That of the game's page, ending in a slash. */
  readonly address: string;

  constructor(address: string) {
    this.address = address;
  }

  async isAvailable(): Promise<boolean> {
    return !(await this.#call('GET', 'health', v.object({ name: v.literal('demine') }))).error;
  }

  join(secret: string, name: string): Promise<Reply<{ name: string }>> {
    return this.#call('PUT', 'player', PlayerName, { secret, body: { name } });
  }

  nameOf(secret: string): Promise<Reply<{ name: string }>> {
    return this.#call('GET', 'player', PlayerName, { secret });
  }

  leave(secret: string): Promise<Reply<{ name: string }>> {
    return this.#call('DELETE', 'player', PlayerName, { secret });
  }

  deal(secret: string, order: NewGameRequest, timeout: number): Promise<Reply<Deal>> {
    return this.#call('POST', 'games', Deal, { secret, body: order, timeout });
  }

  submit(secret: string, game: string, recording: StoredRecording): Promise<Reply<Acceptance>> {
    return this.#call('PUT', `games/${game}`, Acceptance, { secret, body: recording });
  }

  ranking(
    { level, mode }: RankingCategory,
    period: Period,
    page: number,
    secret?: string,
  ): Promise<Reply<RankingPage>> {
    return this.#call('GET', `rankings/${level}/${mode}?period=${period}&page=${page}`, RankingPage, {
      secret,
    });
  }

  replay(game: string): Promise<Reply<v.InferOutput<typeof HallReplay>>> {
    return this.#call('GET', `games/${game}`, HallReplay);
  }

  async #call<Schema extends v.GenericSchema>(
    method: string,
    path: string,
    schema: Schema,
    { secret, body, timeout = TIMEOUT_MS }: Call = {},
  ): Promise<Reply<v.InferOutput<Schema>>> {
    try {
      const response = await fetch(`${this.address}api/${path}`, {
        method,
        headers: {
          ...(secret && { Authorization: `Bearer ${secret}` }),
          ...(body !== undefined && { 'Content-Type': 'application/json' }),
        },
        body: JSON.stringify(body),
        // The secret is for this server alone.
        redirect: 'error',
        signal: AbortSignal.timeout(timeout),
      });
      const answer = await response.json();
      return response.ok
        ? { value: v.parse(schema, answer) }
        : { error: v.parse(Failure, answer).error as RequestError };
    } catch {
      return { error: 'unreachable' };
    }
  }
}
