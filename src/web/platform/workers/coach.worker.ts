/** The worker that runs the coach. */
import { expose } from 'comlink';
import { COACH_API } from '../../../coach/worker-api.js';

expose(COACH_API);
