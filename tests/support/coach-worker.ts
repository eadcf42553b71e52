/** The real coach behind Comlink, in a stand-in for a worker that runs on the test's own thread. */
import { expose } from 'comlink';
import { COACH_API } from '../../src/coach/worker-api.js';
import { WorkerClient } from '../../src/play/worker-client.js';

/** One end of a message channel within this thread. `deliver` decides when a posted message arrives at `peer`. */
function endpoint(deliver) {
  const end = Object.assign(new EventTarget(), {
    postMessage(message) {
      const data = structuredClone(message);
      deliver(() => end.peer.dispatchEvent(new MessageEvent('message', { data })));
    },
  });
  return end;
}

/**
 * While `workers.held` is set, replies wait for `workers.release()`. While `workers.broken` is set, the worker
 * crashes instead of replying.
 */
export function coachWorker() {
  const workers = { started: 0, stopped: 0, held: false, broken: false, late: [] };
  workers.release = () => {
    workers.held = false;
    for (const respond of workers.late.splice(0)) respond();
  };
  const start = () => {
    workers.started++;
    let crash: () => void;
    const failure = new Promise((resolve) => (crash = () => resolve('crashed')));
    const inside = endpoint((arrive) => {
      const respond = () => (workers.broken ? crash() : arrive());
      if (workers.held) workers.late.push(respond);
      else respond();
    });
    const outside = endpoint((arrive) => arrive());
    [inside.peer, outside.peer] = [outside, inside];
    expose(COACH_API, inside);
    return { endpoint: outside, failure, terminate: () => workers.stopped++ };
  };
  return { coachClient: new WorkerClient(start), workers, start };
}
