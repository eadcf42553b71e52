/** Deals a ranked game, and judges its recording. */
import { randomUUID } from 'node:crypto';
import { checkCell, LEVELS, sameBoard } from '../engine/board.js';
import { deal } from '../engine/deal.js';
import { type Layout, layoutOf, minesOf } from '../engine/layout.js';
import { createRandom } from '../engine/random.js';
import type { StoredRecording } from '../formats/recording.js';
import { dealNoGuess } from '../generator/generate.js';
import { type Reason, unrankedReasons } from '../play/summary.js';
import { type Deal, type DealOrder, type Refusal, TOLERANCE_MS } from '../protocol/schemas.js';
import { Playback } from '../replay/playback.js';
import type { Recording } from '../replay/recording.js';
import { EXPIRY_MS, type OpenDeal, type Verdict } from '../storage/hall/games.js';
import { readRecording } from './reading.js';

const REFUSAL_FOR: Partial<Record<Reason, Refusal>> = {
  paused: 'paused',
  assisted: 'assisted',
  bot: 'assisted',
};

export function dealFor({ level, mode, start }: DealOrder): Omit<Deal, 'id'> {
  const board = LEVELS[level];
  checkCell(board, start);
  const random = createRandom(randomUUID());
  if (mode !== 'no-guess') return { mines: minesOf(deal({ board, mode, rules: {} }, start, random)) };
  const { layout, grade } = dealNoGuess(board, start, 'any', random);
  return { mines: minesOf(layout), grade };
}

/** Null if the first cell that it opens is not the one that the layout was dealt for. */
function play(recording: Recording, layout: Layout): Playback | null {
  let first = recording.start;
  // House rules are refused anyway, and an undo can be repeated without end: neither is worth its work.
  const playback = new Playback({ ...recording, rules: {}, layout: null, events: [] }, (cell) => {
    first = cell;
    return layout;
  });
  for (const event of recording.events) {
    // The pointer's moves decide nothing: each press and release has its own place.
    if (event.kind === 'mv') continue;
    playback.apply(event);
    if (playback.wasAssisted) break;
  }
  return first === recording.start ? playback : null;
}

/** Throws for a recording that cannot be read, which is no verdict. */
export function judge(dealt: OpenDeal, stored: StoredRecording): Verdict {
  const recording = readRecording(stored);
  const board = LEVELS[dealt.level];
  const layout = layoutOf(board, JSON.parse(dealt.mines));
  const asDealt =
    recording.origin === 'server' &&
    sameBoard(recording.board, board) &&
    recording.mode === dealt.mode &&
    recording.start === dealt.start &&
    recording.layout?.every((mine, cell) => mine === layout[cell]);
  const playback = asDealt && play(recording, layout);
  if (!playback) return 'wrong-game';
  const [reason] = unrankedReasons(recording, playback);
  if (reason) return REFUSAL_FOR[reason] ?? 'wrong-game';
  if (playback.game.status !== 'won') return 'not-won';

  const [time, seen] = [playback.duration, dealt.now - dealt.date];
  if (seen > time + TOLERANCE_MS || seen > EXPIRY_MS) return 'late';
  if (seen < time - TOLERANCE_MS) return 'too-soon';

  // Others will open this, so it holds the play itself and otherwise only what the server knows.
  const { mode, rules, origin, questionMarks, chording, start, events } = recording;
  const known = { id: dealt.id, date: dealt.date, board, grade: dealt.grade ?? undefined };
  const played = { mode, rules, origin, questionMarks, chording, layout, start, events };
  return { time, recording: { ...known, ...played } };
}
