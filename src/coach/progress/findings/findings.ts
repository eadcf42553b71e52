/** Chooses the few things that are most worth saying about the player's recent games. */
import type { AnalysedGame } from '../game-analysis.js';
import type { Finding, Findings } from '../report-types.js';
import { winsAmong } from '../wins.js';
import { findLossFindings, findTechniqueFindings } from './mistake-findings.js';
import { findTimeFindings } from './time-findings.js';

const MAX_FINDINGS = 3;
/** With fewer wins, or fewer games, a standard error is itself too uncertain to go by. */
const MIN_GAMES = 20;
const RECENT_GAMES = 200;

export function findFindings(games: readonly AnalysedGame[]): Findings {
  const recent = games.slice(-RECENT_GAMES);
  const wins = winsAmong(games.filter(({ analysis }) => analysis.win).slice(-RECENT_GAMES));
  const time = wins.length >= MIN_GAMES ? findTimeFindings(wins) : [];
  const mistakes =
    recent.length >= MIN_GAMES ? [findLossFindings(recent), findTechniqueFindings(recent)] : [];
  // The best finding of each kind comes before the second best of any.
  const kinds: Finding[][] = [time, ...mistakes];
  const list = [...kinds.flatMap((kind) => kind.slice(0, 1)), ...kinds.flatMap((kind) => kind.slice(1))];
  return {
    list: list.slice(0, MAX_FINDINGS),
    winsNeeded: Math.max(0, MIN_GAMES - wins.length),
    recentWins: wins.length,
    recentGames: recent.length,
  };
}
