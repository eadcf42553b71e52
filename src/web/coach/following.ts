import { type ReadonlySignal, signal } from '@preact/signals';
import type { Changing } from '../../play/changes.js';

/** A signal that counts the changes. Whatever reads it follows them. */
export function changesOf(source: Changing): ReadonlySignal<number> {
  const changes = signal(0);
  source.subscribe(() => {
    changes.value = changes.peek() + 1;
  });
  return changes;
}
