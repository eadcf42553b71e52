import { type Signal, signal } from '@preact/signals';
import type { Changing } from '../../play/pending-work.js';

const counts = new WeakMap<object, Signal<number>>();

/** A component or a computed signal that calls this runs again whenever the source changes. */
export function follow<Source extends Pick<Changing<unknown>, 'subscribe'>>(source: Source): Source {
  if (!counts.has(source)) {
    const count = signal(0);
    counts.set(source, count);
    source.subscribe(() => {
      count.value = count.peek() + 1;
    });
  }
  counts.get(source)?.value;
  return source;
}
