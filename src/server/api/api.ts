import type { BlockList } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import { type Context, Hono } from 'hono';
import { DemineError } from '../../engine/error.js';
import { DatabaseError } from '../../storage/hall/database/connection.js';
import type { Hall } from '../../storage/hall/hall.js';
import { clientOf, networkOf } from './client-address.js';
import { ApiError, FAILURES, reject } from './failures.js';
import { describeApi } from './openapi.js';
import { type Caller, RequestLimits } from './rate-limits.js';
import { check, readJson, secretIn } from './request.js';
import { type ApiRoute, HEALTH, JOIN, ROUTES } from './routes.js';

export interface ApiConfig {
  /** Null if its database could not be opened. */
  readonly hall: Hall | null;
  readonly proxies: BlockList;
  readonly log: (line: string) => void;
  /** Gives milliseconds for the rate limits. By default it is the process's monotonic clock. */
  readonly clock?: () => number;
}

export type HonoApp = Hono<{ Bindings: HttpBindings }>;
type Exchange = Context<{ Bindings: HttpBindings }>;

/** Makes the answer. `count` is told of the bytes that it reads. */
type Respond = (context: Exchange, caller: Caller, count: (bytes: number) => void) => Promise<unknown>;

const MAX_MESSAGE_LENGTH = 200;

/** Null for an error that is neither the caller's nor the database's. */
function rejectionFor(error: unknown): ApiError | null {
  if (error instanceof ApiError) return error;
  if (error instanceof DatabaseError) return new ApiError('unavailable');
  if (!(error instanceof DemineError)) return null;
  const { code, message } = error;
  return new ApiError(code === 'invalid-name' || code === 'too-large' ? code : 'malformed', message);
}

function responderFor(route: ApiRoute, hall: Hall | null): Respond {
  return async ({ req, env }, { secret = '' }, count) => {
    if (route.secret === 'required' && !secret) {
      reject(
        'unknown-secret',
        'Send "Authorization: Bearer SECRET", with 20 to 128 letters, digits, _ and -.',
      );
    }
    const path = route.path ? check('path', route.path, req.param()) : {};
    const query = route.query ? check('query', route.query, req.query()) : {};
    const body = route.body && check('body', route.body, await readJson(env.incoming, count));
    return route.handle({ hall: hall ?? reject('unavailable'), secret, path, query, body });
  };
}

export function createApi({ hall, proxies, log, clock }: ApiConfig): HonoApp {
  const limits = new RequestLimits(clock);

  /** The log has the route's pattern and never the request's own words, in which a secret could stray. */
  const handler = (pattern: string, respond: Respond, route?: ApiRoute) => async (context: Exchange) => {
    const began = performance.now();
    const { req, env } = context;
    const client = clientOf(env.incoming.socket.remoteAddress ?? '', req.header('X-Forwarded-For'), proxies);
    const caller = { network: networkOf(client), secret: secretIn(req.header('Authorization')) };
    const headers: Record<string, string> = {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
    };
    const finish = (status: number, answer: unknown, remark = ''): Response => {
      const text = JSON.stringify(answer);
      if (status === 200) limits.chargeBytes(caller, text.length);
      const took = Math.round(performance.now() - began);
      const line = `${client} ${req.method} /api${pattern} ${status} ${took}ms ${remark}`;
      // A load balancer asks after health all day.
      if (route !== HEALTH || status !== 200) log(line);
      return new Response(text, { status, headers });
    };
    try {
      const wait = limits.admit(caller, { choosesName: route === JOIN });
      if (wait > 0) {
        headers['Retry-After'] = String(Math.ceil(wait / 1000));
        reject('too-many');
      }
      return finish(200, await respond(context, caller, (bytes) => limits.chargeBytes(caller, bytes)));
    } catch (error) {
      const rejection = rejectionFor(error);
      if (!rejection) {
        return finish(500, { error: 'unavailable', message: 'The server failed.' }, (error as Error).stack);
      }
      const { code, message } = rejection;
      if (code === 'unknown-secret') headers['WWW-Authenticate'] = 'Bearer';
      const health = route === HEALTH && { name: 'demine', status: code };
      const failure = { ...health, error: code, message: message.slice(0, MAX_MESSAGE_LENGTH) };
      return finish(FAILURES[code][0], failure, error instanceof DatabaseError ? error.message : code);
    }
  };

  const api: HonoApp = new Hono();
  for (const route of ROUTES) {
    api.on(route.method, route.pattern, handler(route.pattern, responderFor(route, hall), route));
  }
  const description = describeApi(ROUTES);
  api.get(
    '/openapi.json',
    handler('/openapi.json', async () => description),
  );
  api.all(
    '/*',
    handler('/*', async () => reject('not-found', 'There is no such request. See api/openapi.json.')),
  );
  return api;
}
