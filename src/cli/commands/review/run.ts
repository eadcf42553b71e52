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
import type { Language } from '../../../i18n/language.js';
import { describePage } from '../../../i18n/sentences/coach.js';
import { situationOf } from '../../../play/coaching/situation.js';
import { resultOf } from '../../../play/history/summary.js';
import { Playback } from '../../../replay/playback.js';
import type { DealtRecording } from '../../../replay/recording.js';
import { markedBoard } from '../../../terminal/board/marks.js';
import { createPrinter } from '../../../terminal/output/printer.js';
import { formatMove, formatReview } from '../../../terminal/reports/review.js';
import { nameOf, print } from '../../platform/files.js';
import { refuseUnreadable, storedHistory, withLocalPlayer } from '../../platform/local-player.js';
import { openPath } from '../../platform/open-path.js';

interface Options {
  move?: number;
  all?: boolean;
  json?: boolean;
  lang?: Language;
}

function lastGame(lang: Language): Promise<OpenedReplay> {
  return withLocalPlayer({ lang }, async (player) => {
    const { games, damaged } = await storedHistory(player);
    const last = games.at(-1);
    if (!last && damaged > 0) refuseUnreadable(player.t);
    if (!last)
      throw new DemineError('cannot-read', 'No game has been played here yet. Give a replay to review.');
    const stored = await player.history.recording(last.id).catch(() => refuseUnreadable(player.t));
    return replayOf(parseRecording(stored), last.name);
  });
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
function moveAsJson({ time: timeMs, move, judgement, risk }: ReviewedMove, index: number): object {
  const { kind = null, cell = null } = move ?? {};
  return { move: index + 1, timeMs, kind, cell, judgement, risk };
}

function reviewAsJson(review: Review, playback: Playback, player: string): object {
  const { survival, approximate, moves, hesitations } = review;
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
  const printer = createPrinter(options);
  const language = options.lang ?? printer.display.language;
  const t = { ...printer.t, review: REVIEW_MESSAGES[language] };
  const { recording, player } = await (path === undefined ? lastGame(language) : replayAt(path, language));
  const { board, events } = recording;
  const { review, playback } = reviewOrRefuse(recording, t.review.tooLong(MAX_REVIEWED_MOVES));
  const { moves } = review;
  const result = playback.game.over ? t.shortResults[resultOf(playback.game)] : t.review.unfinished;
  const title = [t.boardName(board), result, t.time(playback.duration), player].filter(Boolean).join(' · ');
  const printJson = (json: object) => print(`${JSON.stringify(json)}\n`);
  const printLines = (lines: string[]) => print(`${[printer.printable(title), '', ...lines].join('\n')}\n`);

  if (options.move === undefined) {
    const listed = [...moves.keys()].filter(
      (at) => options.all || NOTABLE_JUDGEMENTS.includes(moves[at].judgement),
    );
    if (options.json) await printJson(reviewAsJson(review, playback, player));
    else await printLines(formatReview(review, listed, board, { ...printer, t }));
    return;
  }
  const index = options.move - 1;
  const move =
    moves[index] ?? invalidOption(`There is no move ${options.move}: the game has ${moves.length}.`);
  const before = new Playback({ ...recording, events: events.slice(0, move.event) });
  const pages = commentOn({ ...situationOf(before), reviewed: move });
  const comment = pages.map((page) => ({ text: describePage(page, t.coach), marks: page.marks }));
  const shown = { index, board: markedBoard(board, before.game.looks), pages };
  if (options.json) await printJson({ ...moveAsJson(move, index), comment });
  else await printLines(formatMove(review, shown, { ...printer, t }));
}
