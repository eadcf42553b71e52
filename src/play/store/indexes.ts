/** The orders in which a store can give summaries. A change here needs a migration of both databases. */

/** The paths of the fields that make each index's key. A summary that lacks one is not in that index. */
export const SUMMARY_INDEXES = {
  board: ['board.width', 'board.height', 'board.mines', 'mode', 'result', 'unranked', 'time'],
  date: ['date'],
  day: ['day'],
} as const;

export interface Scan {
  readonly index: keyof typeof SUMMARY_INDEXES;
  /** The values of the first fields of the key, but not of all. An empty list is the `unranked` of a ranked game. */
  readonly prefix?: readonly (string | number | never[])[];
  readonly descending?: boolean;
}

function fieldAt(summary: unknown, path: string): unknown {
  return path.split('.').reduce((value, name) => (value as Record<string, unknown> | null)?.[name], summary);
}

/** Does the work of an index for a store that has none. */
export function scanInMemory(
  summaries: readonly unknown[],
  { index, prefix = [], descending }: Scan,
): unknown[] {
  const keyed = summaries
    .map((summary) => ({ summary, key: SUMMARY_INDEXES[index].map((path) => fieldAt(summary, path)) }))
    .filter(
      ({ key }) => !key.includes(undefined) && prefix.every((value, at) => String(value) === String(key[at])),
    );
  keyed.sort((a, b) => {
    const at = a.key.findIndex((value, field) => String(value) !== String(b.key[field]));
    return at < 0 ? 0 : (a.key[at] as number | string) < (b.key[at] as number | string) ? -1 : 1;
  });
  return (descending ? keyed.reverse() : keyed).map(({ summary }) => summary);
}
