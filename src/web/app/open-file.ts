/**
 * Opens a file, a link, the daily board or a stored game on the screen that suits it. If it cannot be read, a
 * notice says why, and the game and the screen stay as they were.
 */
import type { Moment } from '../../coach/progress/report-types.js';
import { DemineError } from '../../engine/errors/error.js';
import { parseRecording } from '../../formats/native/recording.js';
import { replayOf } from '../../formats/native/replay-file.js';
import { checkInputSize, isSideFile, openInput } from '../../formats/open.js';
import type { Opened, OpenedBoard, OpenedPosition } from '../../formats/opened.js';
import { dailyBoard } from '../../generator/daily.js';
import { describeError } from '../../i18n/sentences/errors.js';
import { playDaily } from '../../play/game/daily.js';
import { gameOnBoard } from '../../play/game/spec.js';
import { DAILY_LEVELS, dailyLevelOf, dayOf } from '../../play/history/daily.js';
import type { Summary } from '../../play/history/summary.js';
import { holdsManyGames } from '../../play/import/contents.js';
import type { HallReplay } from '../../protocol/schemas.js';
import type { Chosen } from '../platform/file-drop.js';
import { inputFileOf } from '../platform/list-files.js';
import { toDraft } from '../screens/analysis/draft.js';
import { Editor } from '../screens/analysis/editor.js';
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

/** The position goes into the editor and not into the screen's props, where a reload would find it again. */
function showPosition({ controller, router }: App, opened: OpenedPosition): void {
  new Editor(controller.session.recording.board).edit(toDraft(opened));
  router.open('#/analyse');
}

async function show(
  app: App,
  name: string,
  read: () => Opened | Promise<Opened>,
  viewerProps: { isFile?: boolean; examples?: Examples } = {},
): Promise<void> {
  const { router, notice, controller, language } = app;
  try {
    const opened = await read();
    notice.value = null;
    // One example takes the place of another, so that Back leads to where they were opened from.
    const go = viewerProps.examples && router.current?.address === '#/analyse/replay' ? 'replace' : 'open';
    if (opened.kind === 'replay') router[go]('#/analyse/replay', { source: opened, ...viewerProps });
    else if (opened.kind === 'position') showPosition(app, opened);
    else if (controller.session.state.status === 'playing') router.open('#/offer', { opened });
    else await playBoard(app, opened);
  } catch (error) {
    const t = messagesOf(app).replay;
    const reason = error instanceof DemineError ? describeError(error, language.value) : t.unreadable;
    notice.value = t.cannotOpen(name, reason);
  }
}

async function readFile(file: File): Promise<Opened> {
  checkInputSize(file.size);
  return openInput(new Uint8Array(await file.arrayBuffer()), { name: file.name });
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
  else await show(app, file.name.slice(0, 80), () => readFile(file), { isFile: true });
}

export function showDropped(app: App, dropped: readonly Chosen[]): void {
  const [first] = dropped;
  if (dropped.length === 1 && first instanceof File) showFile(app, first);
  else showImport(app, dropped);
}

/** Whether the file is a replay or a board, even a damaged one. A grid with numbers is not, as it could be a position. */
export function holdsGame(file: File): Promise<boolean> {
  return readFile(file).then(
    async ({ format }) =>
      format !== 'mine' && !(format === 'layout' && /[1-8]/.test((await file.text()).normalize('NFKC'))),
    () => !isSideFile(file.name) && !/\.mine$/i.test(file.name),
  );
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

export function showRankedGame(app: App, { recording, name }: HallReplay): Promise<void> {
  return show(app, messagesOf(app).replay.theRecord, () => replayOf(parseRecording(recording), name));
}
