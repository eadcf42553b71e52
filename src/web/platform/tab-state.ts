/** Values that outlive a reload of this browser tab, such as a painted position. No other tab sees them. */
import { effect, type Signal, signal } from '@preact/signals';
import * as v from 'valibot';

/** Sub-paths of one host share the storage, so each copy of the game has its own keys. */
const keyOf = (name: string): string => `demine ${name} ${location.pathname}`;

/** Reads what `remember` stored. Signing out does not clear these values, so prefer a `tabSignal`. */
export function recall(name: string): string | null {
  try {
    return sessionStorage.getItem(keyOf(name));
  } catch {
    return null;
  }
}

export function remember(name: string, value: string): void {
  try {
    // If the new value does not fit, the old one must not come back in its place.
    sessionStorage.removeItem(keyOf(name));
    sessionStorage.setItem(keyOf(name), value);
  } catch {
    // Where storage is blocked or full, a reloaded tab acts like a new one.
  }
}

/** Counts the calls of `forgetTabState`. A value that was kept under an earlier count is no longer used. */
export const tabGeneration = signal(Number(recall('generation')));

/** Resets every `tabSignal`, and keeps Back from reopening a replay, so that the next player finds nothing. */
export function forgetTabState(): void {
  remember('generation', String(++tabGeneration.value));
}

/** A signal that is stored as JSON. Create each once, at the top of a module. */
export function tabSignal<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: NoInfer<Value>,
): Signal<Value> {
  const [generation, value] = JSON.parse(recall(name) ?? '[]');
  const stored = generation === tabGeneration.peek() ? v.safeParse(schema, value) : null;
  const state = signal(stored?.success ? stored.output : fallback);
  let ownGeneration = tabGeneration.peek();
  effect(() => {
    if (ownGeneration !== tabGeneration.value) state.value = fallback;
    ownGeneration = tabGeneration.value;
    remember(name, JSON.stringify([ownGeneration, state.value]));
  });
  return state;
}

/** Like `tabSignal`, for values by key. It keeps only the `limit` keys that were set last. */
export function tabMap<Value>(
  name: string,
  schema: v.GenericSchema<unknown, Value>,
  limit = 50,
): { get(key: string): Value | undefined; set(key: string, value: Value): void } {
  const entries = tabSignal(name, v.array(v.object({ key: v.string(), value: schema })), []);
  return {
    get: (key) => entries.value.find((entry) => entry.key === key)?.value,
    set(key, value) {
      entries.value = [...entries.peek().filter((entry) => entry.key !== key), { key, value }].slice(-limit);
    },
  };
}

/** For state that changes at every frame. Calls `save` when the tab is hidden or closed, and when the signal aborts. */
export function saveOnLeaving(save: () => void, signal: AbortSignal): void {
  document.addEventListener('visibilitychange', save, { signal });
  addEventListener('pagehide', save, { signal });
  signal.addEventListener('abort', save);
}
