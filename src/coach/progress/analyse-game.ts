/** Reduces a finished game to the analysis that is cached for it. */
import type { DealtRecording } from '../../replay/recording.js';
import { ANALYSIS_VERSION, type GameAnalysis, type WinAnalysis } from './game-analysis.js';
import { describeMoves } from './moves/describe-moves.js';
import { isMistake, type PlayedMove } from './moves/played-move.js';
import type { Cause, TimeSplit } from './time/causes.js';
import { type Gap, gapsOf, isFar, isHarder } from './time/gaps.js';
import { splitGame } from './time/split.js';
import { timingOf } from './time/timing.js';

function countTechniques(moves: readonly PlayedMove[]): GameAnalysis['techniques'] {
  const counts: GameAnalysis['techniques'] = {};
  for (const [at, move] of moves.entries()) {
    if (!move.technique) continue;
    const ms = move.time - (moves[at - 1]?.time ?? 0);
    const [made, mistakes, ...example] = counts[move.technique] ?? [0, 0, move.index, ms];
    const isBetterExample = isMistake(move) || (mistakes === 0 && ms > example[1]);
    if (isBetterExample) [example[0], example[1]] = [move.index, ms];
    counts[move.technique] = [made + 1, mistakes + Number(isMistake(move)), ...example];
  }
  return counts;
}

/** The cause that a gap would be an example of. */
function causeShownBy([, kind, distance, wastedClicks]: Gap): Cause | null {
  if (kind === 'guess') return 'guessing';
  if (isHarder(kind)) return 'logic';
  if (wastedClicks > 0) return 'wastedClicks';
  if (isFar(distance)) return 'travel';
  return distance === 0 ? 'pace' : null;
}

/** The slowest gap of each cause. For wasted clicks, the example is the first of them. */
function examplesIn(gaps: readonly Gap[]): WinAnalysis['examples'] {
  const examples: WinAnalysis['examples'] = {};
  for (const gap of gaps) {
    const [ms, , , wastedClicks, , move] = gap;
    const cause = causeShownBy(gap);
    if (cause && ms > (examples[cause]?.[1] ?? 0))
      examples[cause] = [cause === 'wastedClicks' ? move - wastedClicks : move, ms];
  }
  return examples;
}

export function analyseGame(recording: DealtRecording): GameAnalysis {
  const { moves, won, duration, loss, economy } = describeMoves(recording);
  const gaps = gapsOf(moves);
  const win = won ? { timing: timingOf(gaps), examples: examplesIn(gaps), economy } : null;
  return { version: ANALYSIS_VERSION, duration, techniques: countTechniques(moves), win, loss };
}

/** Where the time of one game went, whether it was won or not. */
export function timeSplitOf(recording: DealtRecording): TimeSplit {
  return splitGame(describeMoves(recording));
}
