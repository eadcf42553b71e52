import { useSignal } from '@preact/signals';
import { useAbortableEffect } from '../../components/hooks.js';
import { afterFrame } from '../../platform/after-frame.js';

/** Works a value out once the next frame has been painted. Until then it gives the last one, or at first null. */
export function useAfterFrame<Value>(compute: () => Value, input: unknown): Value | null {
  const value = useSignal<Value | null>(null);
  useAbortableEffect(
    (signal) =>
      afterFrame(() => {
        if (!signal.aborted) value.value = compute();
      }),
    [input],
  );
  return value.value;
}
