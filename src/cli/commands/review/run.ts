import * as v from 'valibot';
import { situationOf } from '../../../coach/game-situation.js';
import { timeSplitOf } from '../../../coach/progress/analyse-game.js';
import { commentOn } from '../../../coach/review/comment.js';
import { notableMoves } from '../../../coach/review/findings.js';
import { playAndReview } from '../../../coach/review/review.js';
import { DemineError, invalidOption } from '../../../engine/errors/error.js';
import { Id } from '../../../formats/native/schema.js';
import type { OpenedReplay } from '../../../formats/opened.js';
import { REVIEW_MESSAGES } from '../../../i18n/catalogues/review.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import type { Language } from '../../../i18n/language.js';
import { wordedPage } from '../../../library/hint.js';
import { moveFacts, reviewFacts } from '../../../library/review-facts.js';
import { resultOf } from '../../../play/history/summary.js';
import { Playback } from '../../../replay/playback.js';
import { markedBoard } from '../../../terminal/board/marks.js';
import { createPrinter } from '../../../terminal/output/printer.js';
import { formatMove, formatReview } from '../../../terminal/reports/review.js';
import { nameOf, print, statusOf } from '../../platform/files.js';
import { findGameId } from '../../platform/game-ids.js';
import { chooseLanguage } from '../../platform/language.js';
import { refuseUnreadable, storedHistory, withLocalPlayer } from '../../platform/local-player.js';
import { openPath } from '../../platform/open-path.js';

interface Options {
  move?: number;
  all?: boolean;
  json?: boolean;
  lang?: Language;
}

function lastGame(): Promise<OpenedReplay> {
  return withLocalPlayer({}, async (player) => {
    const { games, damaged } = await storedHistory(player);
    const last = games.findLast(({ source }) => !source) ?? games.at(-1);
    if (!last && damaged > 0) refuseUnreadable();
    if (!last) throw new DemineError('cannot-read', COMMAND_ERRORS.nothingPlayed);
    const rethrow = (error: unknown): never => {
      if (error instanceof DemineError) throw error;
      return refuseUnreadable();
    };
    return (await player.history.replay(last.id).catch(rethrow)) ?? refuseUnreadable();
  });
}

/** Null unless the argument is the ID of one of the player's games. A file of that name comes first. */
async function gameNamed(text: string): Promise<OpenedReplay | null> {
  if (text === '-' || !v.is(Id, text) || statusOf(text)) return null;
  return withLocalPlayer({}, async ({ history }) => {
    const id = findGameId(text, await history.store.readGameIds().catch(() => []));
    return id ? history.replay(id) : null;
  });
}

async function replayAt(path: string): Promise<OpenedReplay> {
  const stored = await gameNamed(path);
  if (stored) return stored;
  const opened = await openPath(path);
  if (opened.kind === 'replay') return opened;
  throw new DemineError('unknown-format', COMMAND_ERRORS.notAReplay(nameOf(path), opened.kind));
}

export async function runReview(path: string | undefined, options: Options): Promise<void> {
  const language = await chooseLanguage(options);
  const printer = createPrinter({ lang: language });
  const t = { ...printer.t, review: REVIEW_MESSAGES[language] };
  const { recording, player } = await (path === undefined ? lastGame() : replayAt(path));
  const { board, events } = recording;
  const { review, playback } = playAndReview(recording);
  const { moves } = review;
  const result = playback.game.over ? t.shortResults[resultOf(playback.game)] : t.review.unfinished;
  const title = [t.boardName(board), result, t.time(playback.duration), player].filter(Boolean).join(' · ');
  const printJson = (json: object) => print(`${JSON.stringify(json)}\n`);
  const printLines = (lines: string[]) => print(`${[printer.printable(title), '', ...lines].join('\n')}\n`);

  if (options.move === undefined) {
    const listed = options.all ? [...moves.keys()] : notableMoves(review);
    const tip = moves.length > 0 ? ['', t.review.moveTip] : [];
    const split = timeSplitOf(recording);
    if (options.json) await printJson(reviewFacts({ review, playback, split, player }));
    else await printLines([...formatReview(review, { listed, split }, board, { ...printer, t }), ...tip]);
    return;
  }
  const index = options.move - 1;
  const move = moves[index] ?? invalidOption(COMMAND_ERRORS.noSuchMove(options.move, moves.length));
  const before = new Playback({ ...recording, events: events.slice(0, move.event) });
  const pages = commentOn({ ...situationOf(before), reviewed: move });
  const comment = pages.map((page) => wordedPage(page, t.coach));
  const shown = { index, board: markedBoard(board, before.game.looks), pages };
  if (options.json) await printJson({ ...moveFacts(move, index), comment });
  else await printLines(formatMove(review, shown, { ...printer, t }));
}
