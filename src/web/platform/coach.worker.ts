import { answer, type Query } from '../../coach/worker-api.js';

addEventListener('message', ({ data }: MessageEvent<Query>) => postMessage(answer(data)));
