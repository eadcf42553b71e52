/** Reads and validates the parts of an API request. Anything malformed fails the request, with the reason. */
import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { hasTooManyValues } from '../../formats/encoding/json.js';
import { parseOr } from '../../formats/native/schema.js';
import { Secret } from '../../protocol/schemas.js';
import { fail, MAX_BODY_MEGABYTES } from './failures.js';

const MAX_BODY_BYTES = MAX_BODY_MEGABYTES * 2 ** 20;

/** JSON values in a body. A recording has about twenty, while 2 MB of brackets would take 100 MB to parse. */
const MAX_VALUES = 120_000;

/** The secret in an `Authorization` header, if it has a well-formed one. */
export function secretIn(authorization = ''): string | undefined {
  const [, secret] = /^Bearer +(\S+)$/i.exec(authorization) ?? [];
  return v.is(Secret, secret) ? secret : undefined;
}

/** `onBytes` is called for each chunk as it arrives, so that even an unfinished body counts towards the rate limits. */
export async function readJson(request: IncomingMessage, onBytes: (bytes: number) => void): Promise<unknown> {
  if (Number(request.headers['content-length']) > MAX_BODY_BYTES) fail('too-large');
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    // Leaving the loop early must not close the connection, which is still needed for the answer.
    for await (const chunk of request.iterator({ destroyOnReturn: false })) {
      onBytes(chunk.length);
      bytes += chunk.length;
      if (bytes > MAX_BODY_BYTES) break;
      chunks.push(chunk);
    }
  } catch {
    fail('malformed', 'The body is cut short.');
  }
  if (bytes > MAX_BODY_BYTES) fail('too-large');
  const body = Buffer.concat(chunks);
  if (hasTooManyValues(body.toString('latin1'), MAX_VALUES))
    fail('too-large', `A body can have at most ${MAX_VALUES} values.`);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    return fail('malformed', 'The body is not JSON in UTF-8.');
  }
}

/** `part` names the data in the message, when the fault is in no particular field. */
export function validate(part: string, schema: v.GenericSchema, data: unknown): unknown {
  return parseOr(schema, data, (path, { message }) => fail('malformed', `${path ?? part}: ${message}`));
}
