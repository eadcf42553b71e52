/** Times the endgame search on fresh Expert endgames, and checks its answers against a peer's. */
import type { Position } from '../src/engine/cell.js';
import { MAX_LAYOUTS_BY_DEFAULT, MAX_LAYOUTS_ON_REQUEST } from '../src/solver/effort.js';
import { analyseEndgame, type EndgameAnalysis } from '../src/solver/endgame/analyse-endgame.js';
import { expertEndgames } from '../tests/support/generators/endgames.js';
import { loadPeers, type Peers } from './peers.js';
import { compare, cpuTime, heading, median, quantile, report } from './report.js';
import { meanOf } from './tuning/statistics.js';

/** The peer searches no endgame that is larger than this. */
const PEER_LAYOUTS = 5000;

/** The peer is given the first `withPeer` endgames of a set, as it takes seconds for a large one. */
const SETS = [
  { count: 300, layouts: [100, 1000], withPeer: 300 },
  { count: 300, layouts: [1000, PEER_LAYOUTS], withPeer: 100 },
  { count: 100, layouts: [PEER_LAYOUTS, MAX_LAYOUTS_BY_DEFAULT] },
  { count: 40, layouts: [MAX_LAYOUTS_BY_DEFAULT, MAX_LAYOUTS_ON_REQUEST], exact: true },
];

type PeerAnswer = Awaited<ReturnType<ReturnType<Peers['prepareEndgame']>>>;

/** The times are in milliseconds of CPU: to find the best guess, to rate every guess, and the peer's for the best. */
interface Trial {
  readonly best: number;
  readonly every: number;
  readonly peer: number;
  readonly analysis: EndgameAnalysis;
  readonly peerAnswer: PeerAnswer;
}

async function tryEndgame(position: Position, exact: boolean, peers?: Peers): Promise<Trial> {
  const search = peers?.prepareEndgame(position);
  let analysis!: EndgameAnalysis;
  let peerAnswer: PeerAnswer = null;
  const best = await cpuTime(() => analyseEndgame(position, { exact, only: [] }));
  const every = await cpuTime(() => (analysis = analyseEndgame(position, { exact })));
  const peer = await cpuTime(async () => (peerAnswer = (await search?.()) ?? null));
  return { best, every, peer, analysis, peerAnswer };
}

/** The peer's chance to win must be ours, and its cell must be one that we rate as best. */
function agrees({ analysis, peerAnswer }: Trial): boolean {
  const rated = analysis.candidates.find(({ cell }) => cell === peerAnswer?.cell);
  return [peerAnswer?.winProbability, rated?.winProbability].every(
    (chance) => Math.abs(Number(chance) - Number(analysis.winProbability)) < 1e-9,
  );
}

function reportTimes(what: string, times: number[], budget?: number): void {
  report(`${what}, median`, median(times), 'ms');
  report('  worst', quantile(times, 1), 'ms', budget);
}

function reportAgainstPeer(trials: Trial[]): void {
  const both = trials.filter(({ peerAnswer }) => peerAnswer);
  const meanTime = (time: 'best' | 'peer'): number => meanOf(both.map((trial) => trial[time]));
  console.log(
    `  The peer solved ${both.length} of ${trials.length}, and agrees on ${both.filter(agrees).length}.`,
  );
  compare('the best guess in those, mean', meanTime('best'), meanTime('peer'));
  report('  median of the ratios', median(both.map(({ best, peer }) => peer / best)), 'x');
}

export async function benchEndgames(): Promise<void> {
  const peers = await loadPeers();
  for (const position of expertEndgames('warm-up', 30, [100, 1000])) await tryEndgame(position, false, peers);
  for (const { count, layouts, withPeer = 0, exact = false } of SETS) {
    const trials: Trial[] = [];
    for (const position of expertEndgames('endgames', count, layouts))
      trials.push(await tryEndgame(position, exact, trials.length < withPeer ? peers : undefined));
    heading(`${count} endgames of ${layouts.join(' to ')} layouts, CPU time`);
    const solved = trials.filter(({ analysis }) => analysis.winProbability !== null);
    const rated = solved.filter(({ analysis }) => analysis.complete);
    console.log(`  ${solved.length} were solved, and ${rated.length} had every guess rated.`);
    reportTimes(
      'the best guess',
      trials.map(({ best }) => best),
    );
    reportTimes(
      'every guess',
      trials.map(({ every }) => every),
      exact ? undefined : 2000,
    );
    if (peers && withPeer > 0) reportAgainstPeer(trials.slice(0, withPeer));
  }
}
