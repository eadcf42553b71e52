import { answer, type Query } from '../../coach/answers.js';

addEventListener('message', ({ data }: MessageEvent<Query>) => postMessage(answer(data)));
