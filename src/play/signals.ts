/**
 * Two ways to follow state from outside a component. The play layer keeps its state in signals behind plain
 * getters, so any effect, computed value or Preact component that reads a getter runs again when it changes.
 */
import { computed, effect } from '@preact/signals-core';

/** Calls `onChange` whenever `read` returns a new value, but not for the first one. Returns a function that stops it. */
export function watch<Value>(
  read: () => Value,
  onChange: (value: Value, previous: Value) => void,
): () => void {
  const current = computed(read);
  let previous = current.peek();
  return current.subscribe((value) => {
    const before = previous;
    previous = value;
    if (value !== before) onChange(value, before);
  });
}

/** Resolves as soon as `condition` is true. */
export function until(condition: () => boolean): Promise<void> {
  return new Promise((resolve) => {
    effect(function () {
      if (!condition()) return;
      this.dispose();
      resolve();
    });
  });
}
