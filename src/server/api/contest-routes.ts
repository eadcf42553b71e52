/** The API's routes for contests. A contest's results and replays go by the routes of games, in routes.ts. */
import { StoredRecording } from '../../formats/native/recording.js';
import {
  AttemptDeal,
  AttemptRequest,
  AttemptScore,
  Contest,
  ContestChange,
  ContestId,
  ContestList,
  ContestQuery,
  NewContest,
  type Standing,
} from '../../protocol/contests.js';
import type { FailureCode } from '../../protocol/schemas.js';
import type { DealtAttempt } from '../../storage/hall/contests/attempts.js';
import type { Hall } from '../../storage/hall/hall.js';
import { judgeAttempt } from '../referee/contest-rules.js';
import { dealContest } from '../referee/deal.js';
import { verify } from '../referee/verify.js';
import { fail } from './failures.js';
import { type ApiRoute, IdPath, playerOf, route } from './route.js';

const ENTRY_FAILURES = ['no-contest', 'closed', 'locked', 'full', 'removed'] as const;

export const ATTEMPT_FAILURES = [
  'not-found',
  'closed',
  'removed',
  'diverged',
  'wrong-game',
  'paused',
  'assisted',
  'too-soon',
  'too-fast',
] as const;

/** Fails the request if the answer is the code of a refusal. */
function accepted<Answer>(answer: Answer | FailureCode): Answer {
  return typeof answer === 'string' ? fail(answer as FailureCode) : answer;
}

/** Plays a recording through and stores its score. Only a final recording ends the attempt by being refused. */
export async function receiveAttempt(
  hall: Hall,
  attempt: DealtAttempt,
  recording: StoredRecording,
  { isFinal }: { isFinal: boolean },
): Promise<AttemptScore> {
  const ruling = judgeAttempt(verify(recording, attempt), attempt, { isFinal });
  return accepted(await hall.attempts.store(attempt, isFinal ? ruling : accepted(ruling)));
}

const STANDINGS_AS_JSON = new WeakMap<Standing[], string>();

/** The standings are most of the answer, and are the same for every screen that shared a read, so they are written once. */
function stringifyContest({ standings, ...rest }: Contest): string {
  const text = STANDINGS_AS_JSON.get(standings) ?? JSON.stringify(standings);
  STANDINGS_AS_JSON.set(standings, text);
  return `${JSON.stringify(rest).slice(0, -1)},"standings":${text}}`;
}

export const CONTEST_ROUTES: readonly ApiRoute[] = [
  route({
    method: 'POST',
    pattern: '/contests',
    summary: 'Make a contest, of which the caller is the organiser',
    secret: 'required',
    traffic: 'organising',
    body: NewContest,
    answer: ContestId,
    failures: ['invalid-name', 'invalid-dates', 'too-many-contests'],
    async handle({ hall, dealSeed, secret, body }) {
      const organiser = await playerOf(hall, secret);
      const boards = await dealContest(body.level, body.boards, dealSeed);
      return accepted(await hall.contests.create(organiser.id, body, boards));
    },
  }),
  route({
    method: 'GET',
    pattern: '/contests',
    summary: "List the contests that the caller has made or entered, and give the server's time",
    secret: 'optional',
    answer: ContestList,
    handle: async ({ hall, secret }) => hall.contests.listOf((await hall.players.withSecret(secret))?.id),
  }),
  route({
    method: 'GET',
    pattern: '/contests/:id',
    summary: "Give a contest with its standings, or the top of them, and the secret's own line",
    secret: 'optional',
    traffic: 'live',
    path: IdPath,
    query: ContestQuery,
    answer: Contest,
    stringify: stringifyContest,
    failures: ['no-contest'],
    handle: async ({ hall, secret, path, query }) =>
      (await hall.contests.view(path.id, { secret, ...query })) ?? fail('no-contest'),
  }),
  route({
    method: 'PATCH',
    pattern: '/contests/:id',
    summary: 'As the organiser: start now, extend, end, lock or unlock the lobby, or remove a player',
    secret: 'required',
    path: IdPath,
    body: ContestChange,
    answer: ContestId,
    failures: ['no-contest', 'not-organiser', 'closed', 'invalid-dates'],
    async handle({ hall, secret, path, body }) {
      accepted(await hall.contests.change(path.id, (await playerOf(hall, secret)).id, body));
      return path;
    },
  }),
  route({
    method: 'DELETE',
    pattern: '/contests/:id',
    summary: 'As the organiser: delete a contest with its results',
    secret: 'required',
    path: IdPath,
    answer: ContestId,
    failures: ['no-contest', 'not-organiser'],
    async handle({ hall, secret, path }) {
      accepted(await hall.contests.remove(path.id, (await playerOf(hall, secret)).id));
      return path;
    },
  }),
  route({
    method: 'PUT',
    pattern: '/contests/:id/entry',
    summary: 'Enter a contest',
    secret: 'required',
    path: IdPath,
    answer: ContestId,
    failures: ENTRY_FAILURES,
    async handle({ hall, secret, path }) {
      accepted(await hall.entries.enter(path.id, (await playerOf(hall, secret)).id));
      return path;
    },
  }),
  route({
    method: 'POST',
    pattern: '/contests/:id/games',
    summary:
      "Begin the caller's one attempt at a board, and enter them if need be. Asking again gives the same game",
    secret: 'required',
    path: IdPath,
    body: AttemptRequest,
    answer: AttemptDeal,
    failures: [...ENTRY_FAILURES, 'not-open', 'not-found'],
    handle: async ({ hall, secret, path, body }) =>
      accepted(await hall.entries.begin(path.id, (await playerOf(hall, secret)).id, body.board)),
  }),
  route({
    method: 'PUT',
    pattern: '/games/:id/moves',
    summary: "Send the recording so far of a contest's game. Every later recording must continue it",
    secret: 'required',
    traffic: 'live',
    path: IdPath,
    body: StoredRecording,
    answer: AttemptScore,
    failures: ATTEMPT_FAILURES,
    async handle({ hall, secret, path, body }) {
      const attempt = (await hall.attempts.find(secret, path.id)) ?? fail('not-found');
      return receiveAttempt(hall, attempt, body, { isFinal: false });
    },
  }),
];
