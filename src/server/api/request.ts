/** Reads a request's parts, and rejects what is malformed with the reason. */
import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { hasTooManyValues } from '../../formats/encoding/json.js';
import { parseOr } from '../../formats/native/schema.js';
import { Secret } from '../../protocol/schemas.js';
import { MAX_BODY_MEGABYTES, reject } from './failures.js';

const MAX_BODY_BYTES = MAX_BODY_MEGABYTES * 2 ** 20;

/** A recording has about twenty. Two megabytes of brackets would take about 100 MB to parse. */
const MAX_VALUES = 120_000;

export function secretIn(authorization = ''): string | undefined {
  const [, secret] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
  return v.is(Secret, secret) ? secret : undefined;
}

/** `count` is told of every piece, also of a body that is never finished. */
export async function readJson(incoming: IncomingMessage, count: (bytes: number) => void): Promise<unknown> {
  if (Number(incoming.headers['content-length']) > MAX_BODY_BYTES) reject('too-large');
  const pieces: Buffer[] = [];
  let bytes = 0;
  try {
    // The connection is still needed for the answer.
    for await (const piece of incoming.iterator({ destroyOnReturn: false })) {
      count(piece.length);
      bytes += piece.length;
      if (bytes > MAX_BODY_BYTES) break;
      pieces.push(piece);
    }
  } catch {
    reject('malformed', 'The body is cut short.');
  }
  if (bytes > MAX_BODY_BYTES) reject('too-large');
  const body = Buffer.concat(pieces);
  if (hasTooManyValues(body.toString('latin1'), MAX_VALUES))
    reject('too-large', `A body can have at most ${MAX_VALUES} values.`);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    return reject('malformed', 'The body is not JSON in UTF-8.');
  }
}

export function check<Schema extends v.GenericSchema>(
  part: string,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  return parseOr(schema, data, (path, message) => reject('malformed', `${path ?? part}: ${message}`));
}
