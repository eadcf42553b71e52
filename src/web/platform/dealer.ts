import type { Platform } from '../../play/platform.js';

/** Deals no-guess boards in a worker, which is started ahead of the first click and ended to cancel. */
export function createDealer(): Platform['dealNoGuess'] {
  let worker: Worker | null = null;
  const stop = (): void => {
    worker?.terminate();
    worker = null;
  };
  const started = (): Worker => {
    worker ??= Object.assign(new Worker(new URL('./deal.worker.ts', import.meta.url), { type: 'module' }), {
      onerror: stop,
    });
    return worker;
  };
  setTimeout(started);

  return (request, tell) => {
    const busy = started();
    busy.onmessage = ({ data }) => tell(data);
    busy.onerror = () => {
      stop();
      tell({ dealt: null });
    };
    busy.postMessage(request);
    return stop;
  };
}
