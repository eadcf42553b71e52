/** The table of the API's routes. Its schemas validate the requests, and generate the OpenAPI document. */
import * as v from 'valibot';
import { StoredRecording } from '../../formats/native/recording.js';
import { AttemptScore, NetworkAddresses } from '../../protocol/contests.js';
import {
  Acceptance,
  Deal,
  HallReplay,
  NewGameRequest,
  PlayerName,
  RankingCategory,
  RankingPage,
  RankingQuery,
} from '../../protocol/schemas.js';
import { dealFor } from '../referee/deal.js';
import { judgeForRanking } from '../referee/ranking-rules.js';
import { verify } from '../referee/verify.js';
import { ATTEMPT_FAILURES, CONTEST_ROUTES, receiveAttempt } from './contest-routes.js';
import { fail } from './failures.js';
import { type ApiRoute, IdPath, playerOf, route } from './route.js';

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

const JOIN = route({
  method: 'PUT',
  pattern: '/player',
  summary: 'Bind a name to the secret, in place of any that it has',
  secret: 'required',
  traffic: 'naming',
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
    summary: "Remove the secret's name, its games and its entries in contests",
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
      "Send in a win, or any result of a contest's game. The first recording that can be read settles the game, and a resend gets its answer",
    secret: 'required',
    path: IdPath,
    body: StoredRecording,
    answer: v.union([Acceptance, AttemptScore]),
    failures: ['late', 'not-won', ...ATTEMPT_FAILURES],
    async handle({ hall, secret, path: { id }, body }) {
      // This reads the clock, after the whole body has arrived, so sending a body slowly gains no time.
      const deal = await hall.games.findOpen(secret, id);
      const attempt = deal ? undefined : await hall.attempts.find(secret, id);
      if (attempt) return receiveAttempt(hall, attempt, body, { isFinal: true });
      const answer = deal
        ? await hall.games.finish(deal, judgeForRanking(verify(body, deal), deal.now - deal.date))
        : await hall.games.storedAnswer((await playerOf(hall, secret)).id, id);
      return typeof answer === 'object' ? answer : fail(answer ?? 'not-found');
    },
  }),
  route({
    method: 'GET',
    pattern: '/games/:id',
    summary: 'Give the recording of an accepted win, or of a game in a closed contest',
    path: IdPath,
    answer: HallReplay,
    failures: ['not-found'],
    handle: async ({ hall, path }) =>
      (await hall.games.replay(path.id)) ?? (await hall.attempts.replay(path.id)) ?? fail('not-found'),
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
  route({
    method: 'GET',
    pattern: '/addresses',
    summary: "Tell a caller on the server's own machine where other devices can reach it",
    answer: NetworkAddresses,
    handle: async ({ networkAddresses }) => ({ addresses: networkAddresses() }),
  }),
  ...CONTEST_ROUTES,
];
