/** The worker thread in which the coach reasons, so that it never blocks input. */
import { workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { COACH_API } from '../../coach/worker-api.js';

expose(COACH_API, workerData.port);
