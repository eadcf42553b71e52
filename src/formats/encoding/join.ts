const BATCH = 4096;

/** The texts of the items as one. They are joined in batches, as millions of them take many times their length. */
export function joinAll<Item>(items: readonly Item[], textOf: (item: Item) => string): string {
  let whole = '';
  for (let at = 0; at < items.length; at += BATCH)
    whole += items
      .slice(at, at + BATCH)
      .map(textOf)
      .join('');
  return whole;
}
