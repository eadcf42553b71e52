/** Loads a component's code when it is first rendered. Everything beyond the first screen loads this way. */
import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PopoverProps } from '../components/use-popover.js';
import { useApp } from './context.js';

const codeByLoader = signal(new Map<unknown, unknown>());

/**
 * Returns what `load` resolves to, or undefined until it has. `load` must be the same function on every render. After a
 * failure it is tried again when one of `retryOn` changes.
 */
export function useLazyCode<Code>(
  load: (() => Promise<Code>) | undefined,
  retryOn: unknown[] = [],
  onFailure?: () => void,
): Code | undefined {
  const app = useApp();
  useLayoutEffect(() => {
    if (!load || codeByLoader.value.has(load)) return;
    const loading = load();
    if (onFailure) loading.catch(onFailure);
    app.whenLoaded(loading, (code) => (codeByLoader.value = new Map(codeByLoader.value).set(load, code)));
  }, [load, ...retryOn]);
  return codeByLoader.value.get(load) as Code | undefined;
}

/**
 * Returns a component that shows nothing until the real one has loaded. A popover that fails to load is closed, so
 * that its button tries again.
 */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return (props) => {
    const Component = useLazyCode(load, [], (props as Partial<PopoverProps>).onClose);
    return Component && <Component {...props} />;
  };
}
