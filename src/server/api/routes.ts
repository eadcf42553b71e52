/** What the hall of fame can be asked. Requests are validated by this table, and OpenAPI is written from it. */
import * as v from 'valibot';
import { StoredRecording } from '../../formats/native/recording.js';
import { Id } from '../../formats/native/schema.js';
import {
  Acceptance,
  Deal,
  type FailureCode,
  HallReplay,
  NewGameRequest,
  PlayerName,
  RankingCategory,
  RankingPage,
  RankingQuery,
  REFUSAL_CODES,
} from '../../protocol/schemas.js';
import type { Hall } from '../../storage/hall/hall.js';
import { dealFor, judge } from '../referee/verify.js';
import { reject } from './failures.js';

type Fields = v.ObjectSchema<v.ObjectEntries, undefined>;

interface Call<Path, Query, Body> {
  readonly hall: Hall;
  /** Empty only where the route does not require one. */
  readonly secret: string;
  readonly path: Path;
  readonly query: Query;
  readonly body: Body;
}

export interface ApiRoute<
  Path extends Fields = Fields,
  Query extends Fields = Fields,
  Body extends v.GenericSchema = v.GenericSchema,
  Answer extends v.GenericSchema = v.GenericSchema,
> {
  readonly method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  readonly pattern: string;
  readonly summary: string;
  readonly secret?: 'required' | 'optional';
  readonly path?: Path;
  readonly query?: Query;
  readonly body?: Body;
  readonly answer: Answer;
  /** Besides those that any request can meet. */
  readonly failures: readonly FailureCode[];
  handle(
    call: Call<v.InferOutput<Path>, v.InferOutput<Query>, v.InferOutput<Body>>,
  ): Promise<v.InferOutput<Answer>>;
}

/** Checks a handler against its own schemas. */
function route<
  Path extends Fields,
  Query extends Fields,
  Body extends v.GenericSchema,
  Answer extends v.GenericSchema,
>(described: ApiRoute<Path, Query, Body, Answer>): ApiRoute {
  return described;
}

const GamePath = v.object({ id: Id });

async function memberOf(hall: Hall, secret: string): Promise<{ id: string; name: string }> {
  return (await hall.players.withSecret(secret)) ?? reject('unknown-secret');
}

/** By this name a client, or a second `demine serve`, knows a Demine. A failure here carries it too. */
export const HEALTH = route({
  method: 'GET',
  pattern: '/health',
  summary: 'Tell whether the database answers',
  answer: v.object({ name: v.literal('demine'), status: v.literal('ok') }),
  failures: [],
  async handle({ hall }) {
    await hall.ping();
    return { name: 'demine', status: 'ok' } as const;
  },
});

export const JOIN = route({
  method: 'PUT',
  pattern: '/player',
  summary: 'Bind a name to the secret, in place of any that it has',
  secret: 'required',
  body: PlayerName,
  answer: PlayerName,
  failures: ['invalid-name', 'name-taken'],
  handle: async ({ hall, secret, body }) => ({
    name: (await hall.players.join(secret, body.name)) ?? reject('name-taken'),
  }),
});

export const ROUTES: readonly ApiRoute[] = [
  HEALTH,
  JOIN,
  route({
    method: 'GET',
    pattern: '/player',
    summary: "Give the secret's name",
    secret: 'required',
    answer: PlayerName,
    failures: [],
    handle: async ({ hall, secret }) => ({ name: (await memberOf(hall, secret)).name }),
  }),
  route({
    method: 'DELETE',
    pattern: '/player',
    summary: "Remove the secret's name and its games",
    secret: 'required',
    answer: PlayerName,
    failures: [],
    async handle({ hall, secret }) {
      const { id, name } = await memberOf(hall, secret);
      await hall.players.remove(id);
      return { name };
    },
  }),
  route({
    method: 'POST',
    pattern: '/games',
    summary: 'Deal a layout for a first click, and note the time',
    secret: 'required',
    body: NewGameRequest,
    answer: Deal,
    failures: [],
    handle: async ({ hall, secret, body }) =>
      (await hall.games.begin((await memberOf(hall, secret)).id, body, dealFor(body))) ??
      reject('unknown-secret'),
  }),
  route({
    method: 'PUT',
    pattern: '/games/:id',
    summary:
      'Send in a win. The first recording that can be read settles the game, and a resend gets its answer',
    secret: 'required',
    path: GamePath,
    body: StoredRecording,
    answer: Acceptance,
    failures: ['not-found', ...REFUSAL_CODES],
    async handle({ hall, secret, path: { id }, body }) {
      // The clock is read here, once the whole body is in: sending it slowly buys no time.
      const dealt = await hall.games.findOpen(secret, id);
      const answer = dealt
        ? await hall.games.finish(dealt, judge(dealt, body))
        : await hall.games.storedAnswer((await memberOf(hall, secret)).id, id);
      return typeof answer === 'object' ? answer : reject(answer ?? 'not-found');
    },
  }),
  route({
    method: 'GET',
    pattern: '/games/:id',
    summary: "Give an accepted game's recording",
    path: GamePath,
    answer: HallReplay,
    failures: ['not-found'],
    handle: async ({ hall, path }) => (await hall.games.replay(path.id)) ?? reject('not-found'),
  }),
  route({
    method: 'GET',
    pattern: '/rankings/:level/:mode',
    summary:
      "List the best times, one line a player, with the secret's own line. A page past the end gives the last",
    secret: 'optional',
    path: RankingCategory,
    query: RankingQuery,
    answer: RankingPage,
    failures: [],
    handle: ({ hall, secret, path, query }) => hall.ranking(path, { ...query, secret }),
  }),
];
