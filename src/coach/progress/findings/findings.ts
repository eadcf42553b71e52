/** Chooses the few things that are most worth saying about the player's recent games. */
import type { AnalysedGame } from '../game-analysis.js';
import type { Finding, Findings } from '../report-types.js';
import { winsAmong } from '../wins.js';
import { findLossFindings, findTechniqueFindings } from './mistake-findings.js';
import { findTimeFindings } from './time-findings.js';

const MAX_FINDINGS = 3;
/** A finding needs this many games, and one about time this many wins. Fewer give no reliable standard error. */
const MIN_GAMES = 20;
const RECENT_GAMES = 200;

/** Most programs save only wins. Such an archive would hide how often the player's other games are lost. */
function withoutArchivedWins(games: readonly AnalysedGame[]): readonly AnalysedGame[] {
  const importsHaveLosses = games.some(({ isImported, analysis }) => isImported && analysis.loss);
  return importsHaveLosses ? games : games.filter(({ isImported }) => !isImported);
}

export function findFindings(games: readonly AnalysedGame[]): Findings {
  const recent = games.slice(-RECENT_GAMES);
  const wins = winsAmong(games.filter(({ analysis }) => analysis.win).slice(-RECENT_GAMES));
  const time = wins.length >= MIN_GAMES ? findTimeFindings(wins) : [];
  const wonOrLost = withoutArchivedWins(games).slice(-RECENT_GAMES);
  const losses = wonOrLost.length >= MIN_GAMES ? findLossFindings(wonOrLost) : [];
  const techniques = recent.length >= MIN_GAMES ? findTechniqueFindings(recent) : [];
  // The best finding of each kind comes before the second best of any.
  const kinds: Finding[][] = [time, losses, techniques];
  const list = [...kinds.flatMap((kind) => kind.slice(0, 1)), ...kinds.flatMap((kind) => kind.slice(1))];
  return {
    list: list.slice(0, MAX_FINDINGS),
    winsNeeded: Math.max(0, MIN_GAMES - wins.length),
    recentGames: recent.length,
  };
}
