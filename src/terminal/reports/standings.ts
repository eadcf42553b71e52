/** A contest's standings as lines of text. */
import type { TerminalContestMessages } from '../../i18n/catalogues/terminal-contest.js';
import { raceTime } from '../../i18n/numbers.js';
import { describeRules } from '../../i18n/sentences/contests.js';
import type { Contest, Standing } from '../../protocol/contests.js';
import type { Printer } from '../output/printer.js';
import { table } from '../output/text.js';

const PRINTED_LINES = 10;

/** The player's own line starts with this, so that it can be found without colour. */
export const OWN_LINE = '>';

/**
 * The headings, and at most `top` lines, of which one is the player's own. A `narrow` table leaves out the progress.
 * The names come last, where a wide or a right-to-left one cannot push a figure out of its column.
 */
export function standingsTable(
  { standings, me, state }: Contest,
  words: TerminalContestMessages,
  { top, narrow = false }: { top: number; narrow?: boolean },
): string[] {
  const first = standings.slice(0, top);
  const isOwn = ({ player }: Standing): boolean => player === me?.player;
  const lines = me && !first.some(isOwn) ? [...first.slice(0, top - 1), me] : first;
  const showsProgress = !narrow && state !== 'closed' && lines.some(({ playing }) => playing.length > 0);
  const progressOf = ({ playing: [board], percents }: Standing): string =>
    board ? words.progress(board, percents[board - 1] ?? 0) : '';
  const { rank, won, solved, time, name } = words.columns;
  const rows = [
    [rank, won, solved, time, words.playingColumn, name],
    ...lines.map((line) => [
      line.rank,
      line.won,
      line.solved,
      raceTime(line.time),
      progressOf(line),
      line.name,
    ]),
  ];
  const cells = rows.map((row) => (showsProgress ? row : row.toSpliced(4, 1)).map(String));
  return table(cells, [0, 1, 2, 3]).map(
    (text, at) => `${at > 0 && isOwn(lines[at - 1]) ? OWN_LINE : ' '} ${text}`,
  );
}

/** The contest's name and rules, and its standings. Before the start there are none. */
export function formatStandings(
  contest: Contest,
  { t, words }: Pick<Printer, 't'> & { words: TerminalContestMessages },
  top = PRINTED_LINES,
): string[] {
  const { name, state, players, me } = contest;
  const isOver = state === 'closing' || state === 'closed';
  const heading = [name, describeRules(contest, t, words)];
  const summary = [
    ...(isOver ? [words.states[state]] : []),
    me && state !== 'waiting' ? words.place(me.rank, players) : words.players(players),
  ];
  const lines = state === 'waiting' || players === 0 ? [] : standingsTable(contest, words, { top });
  return [...heading, ...lines, summary.join(' · ')];
}
