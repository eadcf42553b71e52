/** Runs `demine review`: judges every move of a replay, and prints an overview or the comment on one move. */
import { MAX_REVIEWED_MOVES } from '../../../coach/limits.js';
import { commentOn } from '../../../coach/review/comment.js';
import { NOTABLE_JUDGEMENTS } from '../../../coach/review/judge.js';
import { playAndReview } from '../../../coach/review/review.js';
import { makeBoard } from '../../../engine/board.js';
import { DemineError, hasCode } from '../../../engine/error.js';
import { parseRecording } from '../../../formats/native/recording.js';
import { replayOf } from '../../../formats/native/replay-file.js';
import type { OpenedReplay } from '../../../formats/opened.js';
import { pageInWords } from '../../../i18n/coach.js';
import type { Language } from '../../../i18n/language.js';
import { REVIEW_MESSAGES } from '../../../i18n/review.js';
import type { TerminalMessages } from '../../../i18n/terminal.js';
import { situationOf } from '../../../play/coaching/situation.js';
import { resultOf } from '../../../play/history/summary.js';
import { Playback } from '../../../replay/playback.js';
import type { DealtRecording } from '../../../replay/recording.js';
import { asciiText, displayOf, messagesFor } from '../../../terminal/display.js';
import { moveInLines, reviewInLines } from '../../../terminal/review.js';
import { printable } from '../../../terminal/text.js';
import { nameOf, print } from '../../platform/files.js';
import { loadPlayer, refuseUnreadable, storedHistory } from '../../platform/local-player.js';
import { openPath } from '../../platform/open-path.js';

interface Options {
  move?: number;
  all?: boolean;
  json?: boolean;
  lang?: Language;
}

async function lastGame(t: TerminalMessages): Promise<OpenedReplay> {
  const local = await loadPlayer();
  try {
    const { games, damaged } = await storedHistory(local, t);
    const last = games.at(-1);
    if (!last && damaged > 0) refuseUnreadable(t);
    if (!last)
      throw new DemineError('cannot-read', 'No game has been played here yet. Give a replay to review.');
    const stored = await local.player.records.recording(last.id).catch(() => refuseUnreadable(t));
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

export async function runReview(path: string | undefined, options: Options): Promise<void> {
  const display = displayOf({});
  const language = options.lang ?? display.language;
  const { recording, player } = await (path === undefined
    ? lastGame(messagesFor(display, { language }))
    : replayAt(path, language));
  const { board, events } = recording;
  const t = { ...messagesFor(display, { language }), review: REVIEW_MESSAGES[language] };
  const { review: reviewed, playback } = reviewOrRefuse(recording, t.review.tooLong(MAX_REVIEWED_MOVES));
  const { moves, hesitations, survival, approximate } = reviewed;

  const index = (options.move ?? 0) - 1;
  if (index >= moves.length) {
    throw new DemineError(
      'invalid-option',
      `There is no move ${options.move}: the game has ${moves.length}.`,
    );
  }
  const before =
    index < 0 ? null : new Playback({ ...recording, events: events.slice(0, moves[index].event) });
  const pages = before ? commentOn({ ...situationOf(before), reviewed: moves[index] }) : [];

  if (options.json) {
    const numbered = moves.map(({ time, move, judgement, risk }, at) => ({
      move: at + 1,
      timeMs: time,
      kind: move?.kind ?? null,
      cell: move?.cell ?? null,
      judgement,
      risk,
    }));
    const comment = pages.map((page) => ({ text: pageInWords(page, t.coach), marks: page.marks }));
    const overview = {
      board: makeBoard(board),
      player,
      won: playback.game.status === 'won',
      timeMs: playback.duration,
      survival,
      approximate,
      moves: numbered,
      hesitations: hesitations.map(({ move, duration, safe }) => ({
        move: move + 1,
        durationMs: duration,
        safe,
      })),
    };
    await print(`${JSON.stringify(before ? { ...numbered[index], comment } : overview)}\n`);
    return;
  }
  const result = playback.game.over ? t.shortResults[resultOf(playback.game)] : t.review.unfinished;
  const title = [t.boardName(board), result, t.time(playback.duration), player].filter(Boolean).join(' · ');
  const listed = [...moves.keys()].filter(
    (at) => options.all || NOTABLE_JUDGEMENTS.includes(moves[at].judgement),
  );
  const lines = before
    ? moveInLines(reviewed, index, { board, looks: before.game.looks, pages }, display, t)
    : reviewInLines(reviewed, listed, board, t);
  await print(`${[printable(title, asciiText(display, t)), ...lines].join('\n')}\n`);
}
