/**
 * Serves the table of routes under `/api`. Each request passes the rate limits, is validated, is handled, and gets a
 * JSON answer and a line in the log.
 */
import type { BlockList } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { DemineError } from '../../engine/errors/error.js';
import { isLoopback } from '../../play/address.js';
import { DatabaseError } from '../../storage/hall/database/connection.js';
import type { Hall } from '../../storage/hall/hall.js';
import { clientOf, networkOf } from './client-address.js';
import { ApiError, FAILURES, fail } from './failures.js';
import { describeApi } from './openapi.js';
import { type Caller, RequestLimits } from './rate-limits.js';
import { readJson, secretIn, validate } from './request.js';
import type { ApiRoute } from './route.js';
import { HEALTH, ROUTES } from './routes.js';

export interface ApiConfig {
  /** Null if the hall of fame's database could not be opened. */
  readonly hall: Hall | null;
  /** The proxies whose `X-Forwarded-For` is believed. */
  readonly proxies: BlockList;
  readonly log: (line: string) => void;
  /** Returns milliseconds for the rate limits. By default it is the process's monotonic clock. */
  readonly clock?: () => number;
  /** Deals every game from this seed, so that a test knows its layouts. By default each deal has a random seed. */
  readonly dealSeed?: string;
  /** Where other devices can reach the server. */
  readonly networkAddresses?: () => string[];
}

type NodeEnv = { Bindings: HttpBindings };

/** Computes the body of a successful answer, or throws. */
type Respond = (context: Context<NodeEnv>, caller: Caller) => unknown;

/** `note` ends the request's line in the log. */
type Answer = { readonly status: number; readonly body: unknown; readonly note?: string };

const HEADERS: Record<string, string> = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };

const MAX_MESSAGE_LENGTH = 200;

/** Null for an error that neither the caller nor the database caused, which is a bug in the server. */
function toApiError(error: Error): ApiError | null {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseError) return new ApiError('unavailable');
  if (!(error instanceof DemineError)) return null;
  const { code, message } = error;
  return new ApiError(code === 'invalid-name' || code === 'too-large' ? code : 'malformed', message);
}

function failureAnswer(error: Error, route?: ApiRoute): Answer {
  const apiError = toApiError(error);
  if (!apiError)
    return { status: 500, body: { error: 'unavailable', message: 'The server failed.' }, note: error.stack };
  const { code, message } = apiError;
  const health = route === HEALTH ? { name: 'demine', status: code } : {};
  const body = { ...health, error: code, message: message.slice(0, MAX_MESSAGE_LENGTH) };
  return { status: FAILURES[code][0], body, note: error instanceof DatabaseError ? error.message : code };
}

function responderFor(
  route: ApiRoute,
  { hall, dealSeed, networkAddresses }: ApiConfig,
  limits: RequestLimits,
): Respond {
  return async ({ req, env }, caller) => {
    const { secret = '' } = caller;
    if (route.secret === 'required' && !secret)
      fail('unknown-secret', 'Send "Authorization: Bearer SECRET", with 20 to 128 letters, digits, _ and -.');
    const path = route.path && validate('path', route.path, req.param());
    const query = route.query && validate('query', route.query, req.query());
    const onBytes = (bytes: number): void => limits.chargeBytes(caller, bytes);
    const body = route.body && validate('body', route.body, await readJson(env.incoming, onBytes));
    // Only a caller on this machine is told its addresses. A request that a local proxy has forwarded comes from elsewhere.
    const isLocal = isLoopback(env.incoming.socket.remoteAddress ?? '') && !req.header('X-Forwarded-For');
    const addresses = (isLocal && networkAddresses) || (() => []);
    return route.handle({
      hall: hall ?? fail('unavailable'),
      dealSeed,
      networkAddresses: addresses,
      secret,
      path,
      query,
      body,
    });
  };
}

export function createApi(config: ApiConfig): Hono<NodeEnv> {
  const { proxies, log, clock } = config;
  const api = new Hono<NodeEnv>();
  const limits = new RequestLimits(clock);

  function serve(method: string, pattern: string, respond: Respond, route?: ApiRoute): void {
    api.on(method, pattern, async (context) => {
      const began = performance.now();
      const { req, env } = context;
      const peer = env.incoming.socket.remoteAddress ?? '';
      const client = clientOf(peer, req.header('X-Forwarded-For'), proxies);
      const caller = {
        network: networkOf(client),
        secret: secretIn(req.header('Authorization')),
        traffic: route?.traffic,
      };
      const waitMs = limits.admit(caller);
      let answer: Answer;
      try {
        if (waitMs > 0) fail('too-many');
        answer = { status: 200, body: await respond(context, caller) };
      } catch (error) {
        answer = failureAnswer(error as Error, route);
      }

      const { status, body, note = '' } = answer;
      const text = status === 200 && route?.stringify ? route.stringify(body) : JSON.stringify(body);
      if (status === 200) limits.chargeBytes(caller, text.length);
      // Passing health checks and live requests are not logged, since they would bury everything else.
      if ((route !== HEALTH && route?.traffic !== 'live') || status !== 200) {
        // The log gets the route's pattern and never the request's own URL, which could hold a secret.
        const took = Math.round(performance.now() - began);
        log(`${client} ${req.method} /api${pattern} ${status} ${took}ms ${note}`);
      }
      const headers = { ...HEADERS };
      if (status === 401) headers['WWW-Authenticate'] = 'Bearer';
      if (status === 429) headers['Retry-After'] = String(Math.ceil(waitMs / 1000));
      return new Response(text, { status, headers });
    });
  }

  for (const route of ROUTES) serve(route.method, route.pattern, responderFor(route, config, limits), route);
  const description = describeApi(ROUTES);
  serve('GET', '/openapi.json', () => description);
  serve('ALL', '/*', () => fail('not-found', 'There is no such request. See api/openapi.json.'));
  return api;
}
