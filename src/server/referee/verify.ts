/** Deals a ranked game, and judges its recording. */
import { randomUUID } from 'node:crypto';
import { checkCell, LEVELS, sameBoard } from '../../engine/board.js';
import { deal } from '../../engine/deal.js';
import { type Layout, layoutOf, minesOf } from '../../engine/layout.js';
import { createRandom } from '../../engine/random.js';
import { parseRecording, type StoredRecording } from '../../formats/native/recording.js';
import { dealNoGuess } from '../../generator/generate.js';
import { type Reason, unrankedReasons } from '../../play/history/summary.js';
import {
  type Deal,
  MAX_CLICKS_PER_SECOND,
  type NewGameRequest,
  type RefusalCode,
  TOLERANCE_MS,
} from '../../protocol/schemas.js';
import { MeasuredPlayback } from '../../replay/measured-playback.js';
import type { Recording } from '../../replay/recording.js';
import { EXPIRY_MS, type OpenDeal, type Ruling } from '../../storage/hall/games.js';

/** Several times what the largest level takes, with a press and a release for each click. */
export const MAX_ACTIONS = 20_000;

const REFUSAL_FOR: Partial<Record<Reason, RefusalCode>> = {
  paused: 'paused',
  assisted: 'assisted',
  bot: 'assisted',
};

export function dealFor({ level, mode, start }: NewGameRequest): Omit<Deal, 'id'> {
  const board = LEVELS[level];
  checkCell(board, start);
  const random = createRandom(randomUUID());
  if (mode !== 'no-guess') return { mines: minesOf(deal({ board, mode, rules: {} }, start, random)) };
  const { layout, grade } = dealNoGuess(board, start, 'any', random);
  return { mines: minesOf(layout), grade };
}

interface Played {
  readonly playback: MeasuredPlayback;
  /** The effective clicks made while the clock ran. The first open takes no time, so a one-click win has none. */
  readonly timedClicks: number;
}

/** Null if the first cell that it opens is not the one that the layout was dealt for. */
function play(recording: Recording, layout: Layout): Played | null {
  // House rules are refused anyway, and an undo can be repeated without end: neither is worth its work.
  const playback = new MeasuredPlayback({ ...recording, rules: {}, layout, events: [] });
  let untimedClicks = 0;
  for (const event of recording.events) {
    // The pointer's moves decide nothing: each press and release has its own place.
    if (event.kind === 'mv') continue;
    const wasReady = playback.startTime === null;
    const { move } = playback.apply(event);
    if (wasReady && playback.startTime !== null) {
      if (move && move.cell !== recording.start) return null;
      untimedClicks = playback.figures().effectiveClicks;
    }
    if (playback.wasAssisted) break;
  }
  return { playback, timedClicks: playback.figures().effectiveClicks - untimedClicks };
}

/** Throws for a recording that cannot be read, which is no verdict. */
export function judge(dealt: OpenDeal, stored: StoredRecording): Ruling {
  const recording = parseRecording(stored, { maxActions: MAX_ACTIONS });
  const board = LEVELS[dealt.level];
  const layout = layoutOf(board, dealt.mines);
  const asDealt =
    recording.origin === 'server' &&
    sameBoard(recording.board, board) &&
    recording.mode === dealt.mode &&
    recording.start === dealt.start &&
    recording.layout?.every((mine, cell) => mine === layout[cell]);
  const result = asDealt && play(recording, layout);
  if (!result) return 'wrong-game';
  const { playback, timedClicks } = result;
  const [reason] = unrankedReasons(recording, playback);
  if (reason) return REFUSAL_FOR[reason] ?? 'wrong-game';
  if (playback.game.status !== 'won') return 'not-won';

  const [time, seen] = [playback.duration, dealt.now - dealt.date];
  if (seen > time + TOLERANCE_MS || seen > EXPIRY_MS) return 'late';
  if (seen < time - TOLERANCE_MS) return 'too-soon';
  if (timedClicks * 1000 > MAX_CLICKS_PER_SECOND * time) return 'too-fast';

  // Others will open this, so it holds the play itself and otherwise only what the server knows.
  const { mode, rules, origin, questionMarks, chording, start, events } = recording;
  const known = { id: dealt.id, date: dealt.date, board, grade: dealt.grade };
  const played = { mode, rules, origin, questionMarks, chording, layout, start, events };
  return { time, recording: { ...known, ...played } };
}
