const BATCH = 4096;

/** Joins the items' texts in batches, because millions of short strings take many times their length in memory. */
export function joinAll<Item>(items: readonly Item[], textOf: (item: Item) => string): string {
  let whole = '';
  for (let at = 0; at < items.length; at += BATCH) {
    const batch = items.slice(at, at + BATCH);
    whole += batch.map(textOf).join('');
  }
  return whole;
}
