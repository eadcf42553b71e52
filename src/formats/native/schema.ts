/** The Valibot schemas and checks that every reader of stored data shares. */
import * as v from 'valibot';
import { checkBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/errors/error.js';
import type { Reason } from '../../engine/errors/reason.js';
import { checkRules } from '../../engine/rules.js';
import { NO_MAX } from '../../engine/three-bv-range.js';
import { NATIVE_ERRORS, type StoredKind } from './error-messages.js';

/** Lets one of the engine's own checks validate and tidy a value, so that each limit is defined once. */
export function checkedBy<In, Out>(check: (value: In) => Out): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return check(dataset.value);
    } catch (error) {
      // The error takes the place of the input, so that `parseStored` can pass its reason on.
      addIssue({ message: (error as Error).message, input: error });
      return NEVER;
    }
  });
}

export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Unix milliseconds, within what a `Date` can hold. */
export const Moment = v.pipe(Count, v.maxValue(8.64e15));

/** Whole days since 1970-01-01, within what a `Date` can hold. */
export const Day = v.pipe(Count, v.maxValue(1e8));

export const Id = v.pipe(v.string(), v.regex(/^[\w-]{1,64}$/));

export const StoredBoard = v.pipe(
  v.object({ width: v.number(), height: v.number(), mines: v.number() }),
  checkedBy(checkBoard),
);

export const StoredRules = v.pipe(
  v.record(v.string(), v.unknown()),
  checkedBy((rules: Record<string, unknown>) => checkRules(rules)),
);

export const StoredThreeBVRange = v.pipe(
  v.object({ min: Count, max: Count }),
  v.check(({ min, max }) => min <= max && max <= NO_MAX),
);

export function damaged(what: StoredKind, fault: Reason): DemineError {
  return new DemineError('damaged-data', NATIVE_ERRORS.damaged(what, fault));
}

/** Throws for data from a newer Demine. Any other fault in the version is left to the schema. */
export function checkVersion(what: StoredKind, data: unknown, newest: number): void {
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || version <= newest) return;
  throw new DemineError('newer-version', NATIVE_ERRORS.newer(what));
}

/** Parses the data, or calls `fail` with the first fault. The path is null if the data as a whole is at fault. */
export function parseOr<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  fail: (path: string | null, issue: v.GenericIssue) => never,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return fail(v.getDotPath(issue), issue);
}

/** Parses the data, or throws that the `what` is damaged. */
export function parseStored<Schema extends v.GenericSchema>(
  what: StoredKind,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  return parseOr(schema, data, (path, { input, received, message }) => {
    if (input instanceof DemineError) throw damaged(what, NATIVE_ERRORS.refusedField(path, input.reason));
    const field = { path, received: received.slice(0, 40), message: message.slice(0, 120) };
    throw damaged(what, NATIVE_ERRORS.badField(field));
  });
}
