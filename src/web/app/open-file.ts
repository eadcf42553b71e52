/**
 * Opens a file, a picture, a text, a link, the daily board or a stored game on the screen that suits it. If it cannot be read, a
 * notice says why, and the game and the screen stay as they were.
 */
import type { Moment } from '../../coach/progress/report-types.js';
import { countOpenCells } from '../../engine/cell.js';
import { DemineError, hasCode } from '../../engine/errors/error.js';
import { positionIn } from '../../formats/boards/contents.js';
import { decodeText } from '../../formats/encoding/text.js';
import { UnclearSignError } from '../../formats/grids/read-grid.js';
import { parseRecording } from '../../formats/native/recording.js';
import { replayOf } from '../../formats/native/replay-file.js';
import { checkInputSize, headOf, openInput } from '../../formats/open.js';
import type { Opened, OpenedBoard } from '../../formats/opened.js';
import { pictureIn } from '../../formats/pictures.js';
import { dailyBoard } from '../../generator/daily.js';
import { describeError } from '../../i18n/sentences/errors.js';
import { playDaily } from '../../play/game/daily.js';
import { gameOnBoard } from '../../play/game/spec.js';
import { DAILY_LEVELS, dailyLevelOf, dayOf } from '../../play/history/daily.js';
import type { Summary } from '../../play/history/summary.js';
import { holdsManyGames } from '../../play/import/contents.js';
import type { HallReplay } from '../../protocol/schemas.js';
import { checkPictureSize } from '../../vision/limits.js';
import type { Chosen } from '../platform/file-drop.js';
import { inputFileOf } from '../platform/list-files.js';
import { takeShared } from '../platform/share-target.js';
import { cancelReading, showPicture } from '../screens/analysis/picture/read-picture.js';
import { askAboutSign, showPosition } from '../screens/analysis/position-input.js';
import type { App } from './context.js';
import { messagesOf } from './messages.js';
import { PLAY } from './router.js';

export async function playBoard(app: App, opened: OpenedBoard & { day?: number }): Promise<void> {
  const { controller, router } = app;
  const { board, layout, start, mode = 'classic', grade, rules = {}, day } = opened;
  // An offer can stay open over midnight, so a daily board is dealt anew.
  if (day !== undefined) await playDaily(app, dailyLevelOf(opened));
  else controller.start(gameOnBoard({ board, layout, start, mode, grade, rules }, 'shared'));
  if (router.current?.address === '#/offer') router.replace(PLAY);
  else router.open(PLAY);
}

/** Whether a board's file also holds a game in progress, which is then what its player is asking about. */
function hasOpenCells({ view }: OpenedBoard): boolean {
  return view !== undefined && countOpenCells(view.position.cells) > 0;
}

async function show(
  app: App,
  name: string,
  /** Gives null if it has dealt with the input itself. */
  read: () => Opened | null | Promise<Opened | null>,
  viewerProps: { isFile?: boolean; examples?: Examples } = {},
): Promise<void> {
  const { router, notice, controller, language } = app;
  try {
    const opened = await read();
    if (!opened) return;
    notice.value = null;
    // One example takes the place of another, so that Back leads to where they were opened from.
    const go = viewerProps.examples && router.current?.address === '#/analyse/replay' ? 'replace' : 'open';
    if (opened.kind === 'replay') router[go]('#/analyse/replay', { source: opened, ...viewerProps });
    else if (opened.kind === 'position' || hasOpenCells(opened)) showPosition(app, positionIn(opened));
    else if (controller.session.state.status === 'playing') router.open('#/offer', { opened });
    else await playBoard(app, opened);
  } catch (error) {
    const t = messagesOf(app).replay;
    const reason = error instanceof DemineError ? describeError(error, language.value) : t.unreadable;
    notice.value = t.cannotOpen(name, reason);
  }
}

/** On the analysis board, text in no known format is a position, and so is a grid of numbers and dots. */
function openForAnalysis(bytes: Uint8Array, name: string): Opened {
  try {
    const opened = openInput(bytes, { name });
    const rows = headOf(bytes).replace(/^\W*#.*/, '');
    const hasNumbersAndDots = /[1-8]/.test(rows) && rows.includes('.');
    if (opened.format !== 'layout' || !hasNumbersAndDots) return opened;
  } catch (error) {
    if (!hasCode(error, 'unknown-format')) throw error;
  }
  return openInput(bytes, { name, expect: 'position' });
}

/** Shows a picture or a position in Analyse, or asks there about an unclear sign. Anything else is returned for `show`. */
async function readContent(app: App, content: Blob, name: string): Promise<Opened | null> {
  cancelReading();
  checkInputSize(content.size);
  const bytes = new Uint8Array(await content.arrayBuffer());
  const header = pictureIn(bytes);
  if (header || content.type.startsWith('image/')) {
    if (header) checkPictureSize(header);
    await showPicture(app, content);
    return null;
  }
  try {
    const opened =
      app.router.current?.address === '#/analyse' ? openForAnalysis(bytes, name) : openInput(bytes, { name });
    if (opened.kind !== 'position') return opened;
    showPosition(app, opened, opened.zeroSign && decodeText(bytes));
  } catch (error) {
    if (!(error instanceof UnclearSignError)) throw error;
    askAboutSign(app, decodeText(bytes), error.signs);
  }
  return null;
}

function showImport(app: App, chosen: readonly Chosen[]): void {
  app.whenLoaded(import('../screens/progress/import/run-import.js'), ({ startImport }) => {
    app.notice.value = null;
    app.router.open('#/progress');
    startImport(app, chosen);
  });
}

/** A file of many games, such as a zip file or a history, starts an import. */
export async function showFile(app: App, file: File): Promise<void> {
  if (await holdsManyGames(inputFileOf({ path: file.name, inFolder: false, file }))) showImport(app, [file]);
  else
    await show(
      app,
      messagesOf(app).replay.theFile(file.name.slice(0, 80)),
      () => readContent(app, file, file.name),
      { isFile: true },
    );
}

export function showDropped(app: App, dropped: readonly Chosen[] | string): void {
  if (typeof dropped === 'string')
    show(app, messagesOf(app).replay.theText, () => readContent(app, new Blob([dropped]), ''));
  else if (dropped.length === 1 && dropped[0] instanceof File) showFile(app, dropped[0]);
  else showImport(app, dropped);
}

export async function showShared(app: App): Promise<void> {
  const shared = await takeShared();
  if (shared) showDropped(app, typeof shared === 'string' ? shared : [shared]);
}

export function showLink(app: App, link: string): Promise<void> {
  return show(app, messagesOf(app).replay.theLink, () => openInput(link, { name: '.link' }));
}

/** Follows `#daily`, or a link such as `#daily-expert`. */
export async function showDaily(app: App, link: string): Promise<void> {
  const level = DAILY_LEVELS.find((name) => link.endsWith(name)) ?? 'intermediate';
  const daily = dailyBoard(dayOf(app.platform.date()), level);
  const { recording, state } = app.controller.session;
  const opened = { kind: 'board', format: 'demine', ...daily } as const;
  if (state.day === daily.day && dailyLevelOf(recording) === level) await playBoard(app, opened);
  else await show(app, messagesOf(app).dailyBoard, () => opened);
}

async function readRecord({ history }: App, id: string): Promise<Opened> {
  const replay = await history.replay(id);
  if (!replay) throw new Error('The game has been deleted.');
  return replay;
}

export function showRecord(app: App, { id }: Summary): Promise<void> {
  return show(app, messagesOf(app).replay.theRecord, () => readRecord(app, id));
}

/** Moves from the player's games that show one subject, and the index of the one that is being looked at. */
export interface Examples {
  readonly subject: string;
  readonly moments: readonly Moment[];
  readonly at: number;
}

export function showExample(app: App, examples: Examples): Promise<void> {
  const { gameId } = examples.moments[examples.at];
  return show(app, messagesOf(app).replay.theRecord, () => readRecord(app, gameId), { examples });
}

export function showServerGame(app: App, { recording, name }: HallReplay): Promise<void> {
  return show(app, messagesOf(app).replay.theRecord, () => replayOf(parseRecording(recording), name));
}
