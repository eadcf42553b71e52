/**
 * Checks that a recording is a true game on the layout that the server dealt, and replays it to find what happened.
 * Whether that outcome counts is a separate question, which ranking-rules.ts and contest-rules.ts answer.
 */
import { LEVELS, sameBoard } from '../../engine/board.js';
import { layoutOf } from '../../engine/layout.js';
import { rulesInForce } from '../../engine/rules.js';
import { parseRecording, type StoredRecording } from '../../formats/native/recording.js';
import { resultOf } from '../../play/history/summary.js';
import type { Deal, NewGameRequest } from '../../protocol/schemas.js';
import { MeasuredPlayback } from '../../replay/measured-playback.js';
import {
  type ContestRules,
  type DealtRecording,
  type Recording,
  withoutPointerMoves,
} from '../../replay/recording.js';

/**
 * Events other than pointer moves. The largest level needs far fewer, with a press and a release for each click.
 * @internal Exported for the tests.
 */
export const MAX_ACTIONS = 20_000;

type DealtGame = Deal & NewGameRequest & { readonly date: number; readonly contest?: ContestRules };

/** What happened in a true game. The replay stops at the first hint or undo, so the figures end there too. */
interface VerifiedGame {
  readonly result: 'won' | 'lost' | 'gave-up' | 'unfinished';
  /** Milliseconds from the first open, by the recording's own clock. */
  readonly time: number;
  readonly solvedThreeBV: number;
  readonly minesHit: readonly number[];
  readonly clicks: number;
  /** The effective clicks made while the clock ran. The first open takes no time, so a one-click win has none. */
  readonly timedClicks: number;
  readonly paused: boolean;
  /** Whether the player used a hint, an undo or the bot. */
  readonly assisted: boolean;
  /** Safe to show to others: besides the play itself, it holds only what the server knows. */
  readonly recording: Recording;
}

/** A `mismatch` is a recording of some other game than the one that was dealt. */
export type Verification = VerifiedGame | { readonly result: 'mismatch' };

function replay(recording: DealtRecording): Verification {
  const playback = new MeasuredPlayback({ ...recording, events: [] });
  let untimedClicks = 0;
  for (const event of withoutPointerMoves(recording.events)) {
    const hadStarted = playback.startTime !== null;
    const { move } = playback.apply(event);
    if (!hadStarted && playback.startTime !== null) {
      if (move && move.cell !== recording.start) return { result: 'mismatch' };
      untimedClicks = playback.figures().effectiveClicks;
    }
    // A move and its undo can be repeated without end, which would let one request take a lot of work.
    if (playback.wasAssisted) break;
  }
  const { solved, clicks, effectiveClicks } = playback.figures();
  return {
    result: playback.game.over ? resultOf(playback.game) : 'unfinished',
    time: playback.duration,
    solvedThreeBV: solved,
    minesHit: [...playback.game.minesSeen, ...playback.game.exploded],
    clicks,
    timedClicks: effectiveClicks - untimedClicks,
    paused: playback.wasPaused,
    assisted: playback.wasAssisted || playback.wasAutomatic,
    recording,
  };
}

/** Throws if the recording cannot be read, or has more than `MAX_ACTIONS`. */
export function verify(stored: StoredRecording, deal: DealtGame): Verification {
  const recording = parseRecording(stored, { maxActions: MAX_ACTIONS });
  const { id, date, level, mode, start, grade, contest } = deal;
  const board = LEVELS[level];
  const layout = layoutOf(board, deal.mines);
  const isAsDealt =
    recording.origin === 'server' &&
    sameBoard(recording.board, board) &&
    recording.mode === mode &&
    rulesInForce(recording.rules).length === 0 &&
    recording.logic === undefined &&
    !recording.training &&
    (contest || !recording.contest) &&
    recording.threeBVRange === undefined &&
    recording.start === start &&
    recording.layout?.every((mine, cell) => mine === layout[cell]);
  if (!isAsDealt) return { result: 'mismatch' };

  const { rules, origin, questionMarks, chording, events } = recording;
  // The contest's own rules apply, whatever the recording says of them.
  const fromServer = { id, date, board, mode, start, grade, layout, ...(contest && { contest }) };
  return replay({ ...fromServer, rules, origin, questionMarks, chording, events });
}
