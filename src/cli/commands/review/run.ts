/** Runs `demine review`: judges every move of a replay, and prints an overview or the comment on one move. */
import { MAX_REVIEWED_MOVES } from '../../../coach/limits.js';
import { commentOn } from '../../../coach/review/comment.js';
import { NOTABLE_JUDGEMENTS } from '../../../coach/review/judge.js';
import { playAndReview, type Review, type ReviewedMove } from '../../../coach/review/review.js';
import { makeBoard } from '../../../engine/board.js';
import { DemineError, hasCode, invalidOption } from '../../../engine/error.js';
import { parseRecording } from '../../../formats/native/recording.js';
import { replayOf } from '../../../formats/native/replay-file.js';
import type { OpenedReplay } from '../../../formats/opened.js';
import { REVIEW_MESSAGES } from '../../../i18n/catalogues/review.js';
import type { TerminalMessages } from '../../../i18n/catalogues/terminal.js';
import type { Language } from '../../../i18n/language.js';
import { describePage } from '../../../i18n/sentences/coach.js';
import { situationOf } from '../../../play/coaching/situation.js';
import { resultOf } from '../../../play/history/summary.js';
import { Playback } from '../../../replay/playback.js';
import type { DealtRecording } from '../../../replay/recording.js';
import { asciiText, displayOf, messagesFor } from '../../../terminal/output/display.js';
import { printable } from '../../../terminal/output/text.js';
import { moveInLines, reviewInLines } from '../../../terminal/reports/review.js';
import { nameOf, print } from '../../platform/files.js';
import { loadLocalPlayer, refuseUnreadable, storedHistory } from '../../platform/local-player.js';
import { openPath } from '../../platform/open-path.js';

interface Options {
  move?: number;
  all?: boolean;
  json?: boolean;
  lang?: Language;
}

async function lastGame(t: TerminalMessages): Promise<OpenedReplay> {
  const local = await loadLocalPlayer();
  try {
    const { games, damaged } = await storedHistory(local, t);
    const last = games.at(-1);
    if (!last && damaged > 0) refuseUnreadable(t);
    if (!last)
      throw new DemineError('cannot-read', 'No game has been played here yet. Give a replay to review.');
    const stored = await local.player.history.recording(last.id).catch(() => refuseUnreadable(t));
    return replayOf(parseRecording(stored), last.name);
  } finally {
    local.close();
  }
}

function reviewOrRefuse(recording: DealtRecording, tooLong: string): ReturnType<typeof playAndReview> {
  try {
    return playAndReview(recording);
  } catch (error) {
    throw hasCode(error, 'too-large') ? new DemineError('too-large', tooLong) : error;
  }
}

async function replayAt(path: string, language: Language): Promise<OpenedReplay> {
  const opened = await openPath(path, { language });
  if (opened.kind === 'replay') return opened;
  throw new DemineError('unknown-format', `${nameOf(path)} holds a ${opened.kind}, with no moves to review.`);
}

/** Moves are numbered from 1. */
function moveAsJson({ time, move, judgement, risk }: ReviewedMove, index: number): object {
  return {
    move: index + 1,
    timeMs: time,
    kind: move?.kind ?? null,
    cell: move?.cell ?? null,
    judgement,
    risk,
  };
}

function reviewAsJson(
  { survival, approximate, moves, hesitations }: Review,
  playback: Playback,
  player: string,
): object {
  return {
    board: makeBoard(playback.game.board),
    player,
    won: playback.game.status === 'won',
    timeMs: playback.duration,
    survival,
    approximate,
    moves: moves.map(moveAsJson),
    hesitations: hesitations.map(({ move, duration, safe }) => ({
      move: move + 1,
      durationMs: duration,
      safe,
    })),
  };
}

export async function runReview(path: string | undefined, options: Options): Promise<void> {
  const display = displayOf({});
  const language = options.lang ?? display.language;
  const t = { ...messagesFor(display, { language }), review: REVIEW_MESSAGES[language] };
  const { recording, player } = await (path === undefined ? lastGame(t) : replayAt(path, language));
  const { board, events } = recording;
  const { review, playback } = reviewOrRefuse(recording, t.review.tooLong(MAX_REVIEWED_MOVES));
  const { moves } = review;
  const result = playback.game.over ? t.shortResults[resultOf(playback.game)] : t.review.unfinished;
  const title = [t.boardName(board), result, t.time(playback.duration), player].filter(Boolean).join(' · ');
  const printJson = (json: object) => print(`${JSON.stringify(json)}\n`);
  const printLines = (lines: string[]) =>
    print(`${[printable(title, asciiText(display, t)), ...lines].join('\n')}\n`);

  if (options.move === undefined) {
    const listed = [...moves.keys()].filter(
      (at) => options.all || NOTABLE_JUDGEMENTS.includes(moves[at].judgement),
    );
    if (options.json) await printJson(reviewAsJson(review, playback, player));
    else await printLines(reviewInLines(review, listed, board, t));
    return;
  }
  const index = options.move - 1;
  const move =
    moves[index] ?? invalidOption(`There is no move ${options.move}: the game has ${moves.length}.`);
  const before = new Playback({ ...recording, events: events.slice(0, move.event) });
  const pages = commentOn({ ...situationOf(before), reviewed: move });
  const comment = pages.map((page) => ({ text: describePage(page, t.coach), marks: page.marks }));
  if (options.json) await printJson({ ...moveAsJson(move, index), comment });
  else await printLines(moveInLines(review, index, { board, looks: before.game.looks, pages }, display, t));
}
