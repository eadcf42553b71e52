/** The table of the API's routes. Its schemas validate the requests, and generate the OpenAPI document. */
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
import type { HallPlayer } from '../../storage/hall/players.js';
import { dealFor } from '../referee/deal.js';
import { judgeForRanking } from '../referee/ranking-rules.js';
import { verify } from '../referee/verify.js';
import { fail } from './failures.js';

type Schema<Output> = v.GenericSchema<unknown, Output>;

interface ValidRequest<Path, Query, Body> {
  readonly hall: Hall;
  readonly dealSeed?: string;
  readonly secret: string;
  readonly path: Path;
  readonly query: Query;
  readonly body: Body;
}

export interface ApiRoute<Path = unknown, Query = unknown, Body = unknown, Answer = unknown> {
  readonly method: 'GET' | 'PUT' | 'POST' | 'DELETE';
  readonly pattern: string;
  readonly summary: string;
  /** If it is optional and none was sent, the handler gets an empty string. */
  readonly secret?: 'required' | 'optional';
  readonly path?: Schema<Path>;
  readonly query?: Schema<Query>;
  readonly body?: Schema<Body>;
  readonly answer: Schema<Answer>;
  /** For the OpenAPI document, which adds the failures that all routes share. */
  readonly failures?: readonly FailureCode[];
  handle(request: ValidRequest<Path, Query, Body>): Promise<NoInfer<Answer>>;
}

/** Lets TypeScript infer a handler's types from the route's schemas. */
function route<Path, Query, Body, Answer>(definition: ApiRoute<Path, Query, Body, Answer>): ApiRoute {
  return definition;
}

const GamePath = v.object({ id: Id });

async function playerOf(hall: Hall, secret: string): Promise<HallPlayer> {
  return (await hall.players.withSecret(secret)) ?? fail('unknown-secret');
}

/** Clients, and a second `demine serve`, recognise a Demine server by `name`, which a failure here carries too. */
export const HEALTH = route({
  method: 'GET',
  pattern: '/health',
  summary: 'Tell whether the database answers',
  answer: v.object({ name: v.literal('demine'), status: v.literal('ok') }),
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
    name: (await hall.players.join(secret, body.name)) ?? fail('name-taken'),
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
    handle: async ({ hall, secret }) => ({ name: (await playerOf(hall, secret)).name }),
  }),
  route({
    method: 'DELETE',
    pattern: '/player',
    summary: "Remove the secret's name and its games",
    secret: 'required',
    answer: PlayerName,
    async handle({ hall, secret }) {
      const { id, name } = await playerOf(hall, secret);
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
    async handle({ hall, dealSeed, secret, body }) {
      const player = await playerOf(hall, secret);
      return (await hall.games.begin(player.id, body, dealFor(body, dealSeed))) ?? fail('unknown-secret');
    },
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
      // This reads the clock, after the whole body has arrived, so sending a body slowly gains no time.
      const deal = await hall.games.findOpen(secret, id);
      const answer = deal
        ? await hall.games.finish(deal, judgeForRanking(verify(body, deal), deal.now - deal.date))
        : await hall.games.storedAnswer((await playerOf(hall, secret)).id, id);
      return typeof answer === 'object' ? answer : fail(answer ?? 'not-found');
    },
  }),
  route({
    method: 'GET',
    pattern: '/games/:id',
    summary: "Give an accepted game's recording",
    path: GamePath,
    answer: HallReplay,
    failures: ['not-found'],
    handle: async ({ hall, path }) => (await hall.games.replay(path.id)) ?? fail('not-found'),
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
    handle: ({ hall, secret, path, query }) => hall.ranking(path, { ...query, secret }),
  }),
];
