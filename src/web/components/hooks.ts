/** Hooks that tie work to the life of a component: listeners, asynchronous reads and the coach's worker. */
import { type Signal, useSignal } from '@preact/signals';
import { type Inputs, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { CoachWorkerClient } from '../../play/coaching/coach-worker-client.js';
import { createCoachClient } from '../platform/workers/clients.js';

/** A layout effect whose clean-up is to abort a signal, which suits `addEventListener`. */
export function useAbortableEffect(effect: (signal: AbortSignal) => void, inputs: Inputs): void {
  useLayoutEffect(() => {
    const lifetime = new AbortController();
    effect(lifetime.signal);
    return () => lifetime.abort();
  }, inputs);
}

/**
 * Calls `read` at first and whenever the inputs change. Returns its latest result, which starts as null, and a
 * function that reads again. A result that arrives after a newer read has begun is dropped.
 */
export function useAsync<Result>(
  read: () => Promise<Result>,
  inputs: Inputs = [],
): [Signal<Result | null>, () => Promise<void>] {
  const result = useSignal<Result | null>(null);
  const reads = useRef(0);
  const reload = async (): Promise<void> => {
    const thisRead = ++reads.current;
    const value = await read();
    if (thisRead === reads.current) result.value = value;
  };
  useLayoutEffect(() => void reload(), inputs);
  return [result, reload];
}

/** Gives a screen a coach worker of its own, which ends when the screen closes. */
export function useCoachClient(): CoachWorkerClient {
  const client = useMemo(createCoachClient, []);
  // A plain effect waits for a frame, and would never run on a screen that is left before then.
  useLayoutEffect(() => () => client.close(), []);
  return client;
}
