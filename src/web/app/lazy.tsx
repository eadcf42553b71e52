/** Loads a component's code when it is first rendered. Everything beyond the first screen loads this way. */
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useApp } from './context.js';

const codeByLoader = signal(new Map<unknown, unknown>());

/**
 * Returns what `load` resolves to, or undefined until it has. `load` must be the same function on every render. After a
 * failure it is tried again when one of `retryOn` changes.
 */
export function useLazyCode<Code>(
  load: (() => Promise<Code>) | undefined,
  retryOn: unknown[] = [],
): Code | undefined {
  const app = useApp();
  useLayoutEffect(() => {
    if (!load || codeByLoader.value.has(load)) return;
    app.whenLoaded(load(), (code) => (codeByLoader.value = new Map(codeByLoader.value).set(load, code)));
  }, [load, ...retryOn]);
  return codeByLoader.value.get(load) as Code | undefined;
}

/** Returns a component that shows nothing until the real one has loaded. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const Component = useLazyCode(load);
    return Component && <Component {...props} />;
  };
}
