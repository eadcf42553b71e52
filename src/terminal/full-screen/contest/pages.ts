/** Draws the two pages of a contest that have no board: the lobby, and the standings. */
import { describeRules } from '../../../i18n/sentences/contests.js';
import { makeContestLink } from '../../../play/contest/link.js';
import type { ContestView } from '../../game/contest.js';
import { padEnd, printedWidth, STYLES } from '../../output/text.js';
import { OWN_LINE, standingsTable } from '../../reports/standings.js';
import { captionLines } from '../board/caption.js';
import type { Frame, StyledLine } from '../tty/frame.js';

/** In fewer columns than this, the standings' progress would leave no room for the names. */
const FULL_TABLE_WIDTH = 60;

/** The table's headings, the leader and the player. */
const LEAST_TABLE_LINES = 3;

/** Lines that belong together. A small screen keeps the blocks whose `priority` is lowest. */
interface Block {
  readonly priority: number;
  readonly lines: readonly StyledLine[];
}

const heightOf = (blocks: readonly Block[]): number =>
  blocks.reduce((sum, { lines }) => sum + lines.length, 0);

/** Leaves out blocks until the rest take at most `height` lines. */
function fitBlocks(blocks: readonly Block[], height: number): Block[] {
  const kept = [...blocks];
  for (const block of blocks.toSorted((a, b) => b.priority - a.priority))
    if (heightOf(kept) > height && kept.length > 1) kept.splice(kept.indexOf(block), 1);
  return kept;
}

function drawBlocks(frame: Frame, y: number, blocks: readonly Block[]): void {
  const lines = blocks.flatMap((block) => block.lines).slice(0, frame.height - 1 - y);
  for (const [at, line] of lines.entries()) frame.writeCentred(y + at, line);
}

function textBlock(frame: Frame, priority: number, text: string, style?: string): Block {
  return { priority, lines: text ? captionLines(text, frame, style) : [] };
}

const gap = (): Block => ({ priority: 9, lines: [[]] });

export function drawLobby(frame: Frame, view: ContestView): void {
  const { contest, context } = view;
  const { t, words } = context;
  const height = frame.height - 1;
  const blocks = [
    textBlock(frame, 2, contest.name, STYLES.bold),
    textBlock(frame, 3, describeRules(contest, t, words)),
    gap(),
    textBlock(frame, 0, view.countdown, STYLES.bold),
    textBlock(frame, 1, view.isOffline ? words.reconnecting : '', STYLES.bold),
    gap(),
    textBlock(frame, 4, words.youAreIn(contest.me.name)),
    textBlock(frame, 5, words.howRanked, STYLES.faint),
    gap(),
  ];
  const kept = fitBlocks(blocks, height - 2);
  // The top does not depend on the names, so that the countdown stays put as people join.
  const y = Math.max(0, height - heightOf(kept) - 8) >> 1;
  let most = contest.standings.length;
  const names = (): Block => textBlock(frame, 0, view.describePlayers(most));
  while (most > 1 && y + heightOf([...kept, names()]) > height) most--;
  drawBlocks(frame, y, [...kept, names()]);
}

export function drawStandings(frame: Frame, view: ContestView): void {
  const { contest, context, phase, race, results } = view;
  const { account, t, words } = context;
  const height = frame.height - 1;
  const link = makeContestLink(account.client.address, contest.id);
  // Of the results that were counted, only the last is still news.
  const news = results.filter(({ kind }, at) => kind !== 'accepted' || at === results.length - 1);
  const table: Block = { priority: 0, lines: new Array(LEAST_TABLE_LINES).fill([]) };
  const kept = fitBlocks(
    [
      { priority: 5, lines: [[[contest.name, STYLES.bold]]] },
      textBlock(frame, 7, describeRules(contest, t, words), STYLES.faint),
      textBlock(frame, 1, `${view.countdown} · ${view.place}`, STYLES.bold),
      gap(),
      table,
      gap(),
      textBlock(frame, 6, phase === 'done' ? words.allPlayed : ''),
      textBlock(frame, 3, phase === 'boards' && race.stage === 'playing' ? words.stillRunning : ''),
      ...[...news.map(({ line }) => line), ...view.cutShort].map((line) => textBlock(frame, 3, line)),
      textBlock(frame, 2, view.isOffline ? words.reconnecting : '', STYLES.bold),
      textBlock(frame, 4, contest.state === 'closed' ? `${words.replays} ${link}` : ''),
    ],
    height,
  );
  const top = height - heightOf(kept) + LEAST_TABLE_LINES - 1;
  const rows = standingsTable(contest, words, { top, narrow: frame.width < FULL_TABLE_WIDTH });
  const width = Math.max(...rows.map(printedWidth));
  const lines = rows.map((row, at): StyledLine => {
    const ownStyle = row.startsWith(OWN_LINE) ? STYLES.bold : '';
    return [[padEnd(row, width), at === 0 ? STYLES.faint : ownStyle]];
  });
  drawBlocks(frame, 0, kept.with(kept.indexOf(table), { ...table, lines }));
}
