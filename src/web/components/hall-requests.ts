/** Hooks for requests to the shared hall of fame, whose errors last only as long as they are true. */
import { useSignal } from '@preact/signals';
import { isTransient, type RequestError } from '../../protocol/client.js';
import { useApp } from '../app/context.js';
import { useAbortableEffect } from './hooks.js';

const PROBE_EVERY_MS = 5000;

/** While `isWaiting`, asks now and then whether the server is back, and calls `onBack` when any request succeeds. */
export function useServerWatch(isWaiting: boolean, onBack: () => void = () => {}): void {
  const client = useApp().hallAccount.value?.client;
  useAbortableEffect(
    (signal) => {
      if (!isWaiting || !client) return;
      const probe = (): unknown => document.hidden || client.isAvailable();
      const timer = setInterval(probe, PROBE_EVERY_MS);
      addEventListener('online', probe, { signal });
      signal.addEventListener('abort', client.onSuccess(onBack));
      signal.addEventListener('abort', () => clearInterval(timer));
    },
    [isWaiting, client],
  );
}

interface HallRequest {
  readonly working: boolean;
  /** An error that blames the server or the network goes once the server answers again. */
  readonly error: RequestError | undefined;
  /** Resolves to whether the request succeeded. Does nothing while another is under way. */
  run(request: () => Promise<RequestError | undefined>): Promise<boolean>;
  clearError(): void;
}

export function useHallRequest(): HallRequest {
  const state = useSignal<{ working?: true; error?: RequestError }>({});
  const clearError = (): void => {
    if (state.peek().error) state.value = {};
  };
  useServerWatch(isTransient(state.value.error), clearError);
  return {
    working: state.value.working ?? false,
    error: state.value.error,
    clearError,
    async run(request) {
      if (state.peek().working) return false;
      state.value = { working: true };
      const error = await request();
      state.value = { error };
      return !error;
    },
  };
}
