import type { COACH_API } from '../../coach/worker-api.js';
import type { WorkerClient } from '../worker-client.js';

/** Runs the coach in a worker, so that its reasoning never blocks input. */
export type CoachWorkerClient = WorkerClient<typeof COACH_API>;
