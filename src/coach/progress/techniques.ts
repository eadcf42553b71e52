/** How often each technique comes up, its mistakes, and its part of the time that harder logic takes. */
import { TECHNIQUES, type Technique } from '../technique.js';
import type { AnalysedGame } from './game-analysis.js';
import { techniqueMoments } from './moments.js';
import type { TechniqueReport } from './report-types.js';
import { apportion, ratio } from './time/arithmetic.js';
import type { TimeSplit } from './time/causes.js';
import type { GapKind } from './time/gaps.js';
import { totalKinds } from './time/timing.js';
import type { Win } from './wins.js';

/** Shares out the time for logic, by how much longer each technique's gaps were than the other causes explain. */
function lostMsOf(wins: readonly Win[], { unitMs, timeSpent }: TimeSplit): number[] {
  const baseMs = (gaps: number, distance: number, wastedClicks: number): number =>
    gaps * unitMs.pace + distance * unitMs.travel + wastedClicks * unitMs.wastedClicks;
  const extraMs = new Map<GapKind | Technique, number>();
  for (const [kind, [gaps, distance, wastedClicks, ms]] of totalKinds(wins.map(({ game }) => game.timing)))
    extraMs.set(kind, ms - baseMs(gaps, distance, wastedClicks));
  for (const { idle } of wins)
    for (const [ms, kind, distance, wastedClicks] of idle)
      extraMs.set(kind, (extraMs.get(kind) ?? 0) - ms + baseMs(1, distance, wastedClicks) + unitMs.logic);
  const weights = TECHNIQUES.map((technique) => Math.max(0, extraMs.get(technique) ?? 0));
  return apportion(timeSpent.logic, weights);
}

export function reportTechniques(
  games: readonly AnalysedGame[],
  wins: readonly Win[],
  split: TimeSplit | null,
): TechniqueReport[] {
  const lostMs = split ? lostMsOf(wins, split) : [];
  return TECHNIQUES.map((technique, at) => {
    let [moves, mistakes, movesInWins] = [0, 0, 0];
    for (const { analysis } of games) {
      const counts = analysis.techniques[technique];
      if (!counts) continue;
      moves += counts[0];
      mistakes += counts[1];
      if (analysis.win) movesInWins += counts[0];
    }
    const movesPerGame = wins.length > 0 ? movesInWins / wins.length : ratio(moves, games.length);
    const moments = techniqueMoments(games, technique);
    return { technique, moves, mistakes, lostMsPerGame: lostMs[at] ?? 0, movesPerGame, moments };
  });
}
