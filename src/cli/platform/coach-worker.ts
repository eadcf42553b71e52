import { parentPort } from 'node:worker_threads';
import { answer, type Query } from '../../coach/worker-api.js';

parentPort?.on('message', (query: Query) => parentPort?.postMessage(answer(query)));
