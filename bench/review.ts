import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { review } from '../src/coach/review/review.js';
import { levelOf } from '../src/engine/board.js';
import { openInput } from '../src/formats/open.js';
import { ReplayViewer } from '../src/play/coaching/replay-viewer.js';
import { WorkerClient } from '../src/play/worker-client.js';
import type { DealtRecording } from '../src/replay/recording.js';
import { heading, median, report } from './report.js';

const SAMPLES = '../shared/replays';
const SEEKS = 200;

function timed(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function samples(): DealtRecording[] {
  return ['avf', 'evf', 'mvf', 'rawvf', 'rmv']
    .flatMap((format) => readdirSync(join(SAMPLES, format)).map((name) => join(SAMPLES, format, name)))
    .map((path) => openInput(readFileSync(path), { name: path }))
    .flatMap((opened) => (opened.kind === 'replay' ? [opened.recording] : []));
}

/** Seeking needs no coach, so the viewer's questions are left to fail. */
function noWorker(): never {
  throw new Error('There is no worker.');
}

export async function benchReview(): Promise<void> {
  if (!existsSync(SAMPLES)) return heading(`Skipping the review: there is no ${SAMPLES}.`);
  const recordings = samples();
  const experts = recordings.filter(({ board }) => levelOf(board) === 'expert');
  const times = experts.map((recording) => timed(() => review(recording)));
  heading(`The marks of ${experts.length} Expert samples, from a cold start`);
  report('median', median(times), 'ms');
  report('slowest', Math.max(...times), 'ms', 200);

  const [longest] = recordings.toSorted((a, b) => b.events.length - a.events.length);
  const viewer = new ReplayViewer(longest, new WorkerClient(noWorker));
  // Backwards is the slow way, as the game is then played again from its start. A frame passes before each, as in a scrub.
  const seeks = [];
  for (let at = 0; at < SEEKS; at++) {
    await setTimeout(16);
    seeks.push(timed(() => viewer.seek(viewer.duration * (1 - at / SEEKS))));
  }
  heading(`Seeking to ${SEEKS} places in the longest sample, of ${longest.events.length} events`);
  report('median', median(seeks), 'ms');
  report('slowest', Math.max(...seeks), 'ms', 16);
}
