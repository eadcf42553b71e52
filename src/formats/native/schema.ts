/** The Valibot schemas and checks that every reader of stored data shares. */
import * as v from 'valibot';
import { checkBoard } from '../../engine/board.js';
import { DemineError } from '../../engine/error.js';
import { checkRules } from '../../engine/rules.js';

/** Lets one of the engine's own checks validate and tidy a value, so that each limit is defined once. */
export function checkedBy<In, Out>(check: (value: In) => Out): v.RawTransformAction<In, Out> {
  return v.rawTransform(({ dataset, addIssue, NEVER }) => {
    try {
      return check(dataset.value);
    } catch (error) {
      addIssue({ message: (error as Error).message });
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

export function damaged(what: string, reason: string): DemineError {
  return new DemineError('damaged-data', `The ${what} is damaged: ${reason}`);
}

/** Throws for data from a newer Demine. Any other fault in the version is left to the schema. */
export function checkVersion(what: string, data: unknown, newest: number): void {
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version !== 'number' || version <= newest) return;
  throw new DemineError('newer-version', `The ${what} is from a newer version of Demine.`);
}

/** Parses the data, or calls `fail` with the first fault. The path is null if the data as a whole is at fault. */
export function parseOr<Schema extends v.GenericSchema>(
  schema: Schema,
  data: unknown,
  fail: (path: string | null, message: string) => never,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  return fail(v.getDotPath(issue), issue.message);
}

/** Parses the data, or throws that the `what` is damaged. */
export function parseStored<Schema extends v.GenericSchema>(
  what: string,
  schema: Schema,
  data: unknown,
): v.InferOutput<Schema> {
  return parseOr(schema, data, (path, message) => {
    throw damaged(what, `${path ?? 'content'}: ${message.slice(0, 120)}`);
  });
}
