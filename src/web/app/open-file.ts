/** Shows what a file, a link or a record holds. If it cannot be read, whatever was open stays as it was. */
import { DemineError } from '../../engine/error.js';
import { parseRecording } from '../../formats/native/recording.js';
import { replayOf } from '../../formats/native/replay-file.js';
import { checkInputSize, hasKnownExtension, openInput } from '../../formats/open.js';
import type { Opened, OpenedBoard } from '../../formats/opened.js';
import { ALL_WEB_MESSAGES } from '../../i18n/catalogues/web-all.js';
import { describeRefusal } from '../../i18n/sentences/refusals.js';
import { describeRequestError } from '../../i18n/sentences/shared-hall.js';
import { gameOnBoard } from '../../play/game/spec.js';
import { dayOf } from '../../play/history/daily.js';
import type { Summary } from '../../play/history/summary.js';
import type { HallClient } from '../../protocol/client.js';
import type { App } from './context.js';

export function playBoard({ controller, room }: App, opened: OpenedBoard & { day?: number }): void {
  const { board, layout, start, mode = 'classic', grade, rules = {}, day } = opened;
  controller.start(
    gameOnBoard({ board, layout, start, mode, grade, rules, day }, day === undefined ? 'shared' : 'daily'),
  );
  room.value = null;
}

async function show(app: App, name: string, read: () => Opened | Promise<Opened>): Promise<void> {
  const t = ALL_WEB_MESSAGES[app.language.peek()].replay;
  app.menu.value = null;
  try {
    const opened = await read();
    app.notice.value = null;
    if (opened.kind === 'board' && app.controller.session.game.status !== 'playing') playBoard(app, opened);
    else app.room.value = { kind: 'opened', opened };
  } catch (error) {
    app.notice.value = t.cannotOpen(
      name,
      error instanceof DemineError ? describeRefusal(error, app.language.peek()) : t.unreadable,
    );
  }
}

async function readFile(file: File): Promise<Opened> {
  checkInputSize(file.size);
  return openInput(new Uint8Array(await file.arrayBuffer()), { name: file.name });
}

export function showFile(app: App, file: File): Promise<void> {
  return show(app, file.name.slice(0, 80), () => readFile(file));
}

/** Whether it is a replay or a board, even a damaged one. A grid of stars and dots may as well be a position. */
export function holdsGame(file: File): Promise<boolean> {
  return readFile(file).then(
    ({ format }) => format !== 'mine' && format !== 'layout',
    () => hasKnownExtension(file.name) && !/\.mine$/i.test(file.name),
  );
}

export function showLink(app: App, link: string): Promise<void> {
  return show(app, ALL_WEB_MESSAGES[app.language.peek()].replay.theLink, () =>
    openInput(link, { name: '.link' }),
  );
}

/** Today's board goes on if a game on it is running. */
export async function showDaily(app: App): Promise<void> {
  const day = dayOf(Date.now());
  if (await app.controller.resumeDaily(day)) return;
  const { daily } = ALL_WEB_MESSAGES[app.language.peek()];
  return show(app, daily.name, async () => {
    const { dailyBoard } = await import('../../generator/daily.js');
    return { kind: 'board', format: 'demine', ...dailyBoard(day) };
  });
}

export function showRecord(app: App, { id, name }: Summary): Promise<void> {
  return show(app, ALL_WEB_MESSAGES[app.language.peek()].replay.theRecord, async () =>
    replayOf(parseRecording(await app.history.recording(id)), name),
  );
}

export function showRanked(app: App, client: HallClient, game: string): Promise<void> {
  const t = ALL_WEB_MESSAGES[app.language.peek()];
  return show(app, t.replay.theRecord, async () => {
    const { value, error } = await client.replay(game);
    if (!value) throw new DemineError('cannot-read', describeRequestError(error, t));
    return replayOf(parseRecording(value.recording), value.name);
  });
}
