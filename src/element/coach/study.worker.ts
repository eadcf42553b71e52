/** The worker that studies the element's positions. */
import { expose } from 'comlink';
import { study } from '../../coach/study.js';

expose({ study });
