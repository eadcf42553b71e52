/** What a route of the API is, and what its handlers share. */
import * as v from 'valibot';
import { Id } from '../../formats/native/schema.js';
import type { FailureCode } from '../../protocol/schemas.js';
import type { Hall } from '../../storage/hall/hall.js';
import type { HallPlayer } from '../../storage/hall/players.js';
import { fail } from './failures.js';
import type { Traffic } from './rate-limits.js';

type Schema<Output> = v.GenericSchema<unknown, Output>;

interface ValidRequest<Path, Query, Body> {
  readonly hall: Hall;
  readonly dealSeed?: string;
  /** Where other devices can reach the server. It is empty unless the caller is on the server's own machine. */
  readonly networkAddresses: () => string[];
  readonly secret: string;
  readonly path: Path;
  readonly query: Query;
  readonly body: Body;
}

export interface ApiRoute<Path = unknown, Query = unknown, Body = unknown, Answer = unknown> {
  readonly method: 'GET' | 'PUT' | 'POST' | 'PATCH' | 'DELETE';
  readonly pattern: string;
  readonly summary: string;
  /** If it is optional and none was sent, the handler gets an empty string. */
  readonly secret?: 'required' | 'optional';
  /** Which of the rate limits apply. Successful `live` requests are not logged either, as each screen makes one a second. */
  readonly traffic?: Traffic;
  readonly path?: Schema<Path>;
  readonly query?: Schema<Query>;
  readonly body?: Schema<Body>;
  readonly answer: Schema<Answer>;
  /** For the OpenAPI document, which adds the failures that all routes share. */
  readonly failures?: readonly FailureCode[];
  /** Writes the answer as JSON, in place of `JSON.stringify`. */
  stringify?(answer: NoInfer<Answer>): string;
  handle(request: ValidRequest<Path, Query, Body>): Promise<NoInfer<Answer>>;
}

/** Lets TypeScript infer a handler's types from the route's schemas. */
export function route<Path, Query, Body, Answer>(definition: ApiRoute<Path, Query, Body, Answer>): ApiRoute {
  return definition;
}

export const IdPath = v.object({ id: Id });

export async function playerOf(hall: Hall, secret: string): Promise<HallPlayer> {
  return (await hall.players.withSecret(secret)) ?? fail('unknown-secret');
}
