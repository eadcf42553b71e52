import { type ReadonlySignal, useSignal, useSignalEffect } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useApp } from './context.js';

/** Everything past the first screen loads when it is first asked for. Without `wanted`, that is now. */
export function Lazy({
  wanted,
  load,
}: {
  wanted?: ReadonlySignal<unknown>;
  load: () => Promise<ComponentType>;
}): JSX.Element | null {
  const app = useApp();
  const loaded = useSignal<ComponentType | null>(null);
  const isWanted = (): boolean => !wanted || Boolean(wanted.value);
  useSignalEffect(() => {
    if (isWanted()) app.load(load(), (component) => (loaded.value = component));
  });
  return isWanted() && loaded.value ? <loaded.value /> : null;
}
