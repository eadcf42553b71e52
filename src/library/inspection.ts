/** What `demine inspect` finds out about a file. */
import type { Board } from '../engine/board.js';
import { countOpenCells } from '../engine/cell.js';
import { rowsOf } from '../formats/boards/layout-text.js';
import type { Opened } from '../formats/opened.js';
import {
  type BoardFigures,
  boardFigures,
  type GameFigures,
  MeasuredPlayback,
} from '../replay/measured-playback.js';

export type GameOutcome = 'won' | 'lost' | 'gave-up' | 'unfinished';

export interface Inspection {
  readonly file: string;
  readonly opened: Opened;
  readonly board: Board;
  /** A position has none. */
  readonly ofBoard: BoardFigures | null;
  /** Only a replay has these two. */
  readonly ofGame: GameFigures | null;
  readonly result: GameOutcome | null;
}

export function inspectOpened(file: string, opened: Opened): Inspection {
  const nothing = { file, opened, ofBoard: null, ofGame: null, result: null };
  if (opened.kind === 'position') return { ...nothing, board: opened.position };
  const { board, layout } = opened.kind === 'board' ? opened : opened.recording;
  const ofBoard = boardFigures(board, layout);
  if (opened.kind === 'board') return { ...nothing, board, ofBoard };

  const playback = new MeasuredPlayback(opened.recording);
  const { status, over, exploded } = playback.game;
  const result = status === 'won' ? 'won' : !over ? 'unfinished' : exploded.length > 0 ? 'lost' : 'gave-up';
  return { file, opened, board, ofBoard, ofGame: playback.figures(), result };
}

function rounded(value: number | null, decimals = 4): number | null {
  return value === null ? null : Number(value.toFixed(decimals));
}

function gameFacts(game: GameFigures) {
  return {
    timeMs: game.time,
    solvedBbbv: game.solved,
    leftClicks: game.leftClicks,
    rightClicks: game.rightClicks,
    doubleClicks: game.doubleClicks,
    clicks: game.clicks,
    effectiveClicks: game.effectiveClicks,
    flags: game.flags,
    path: rounded(game.path, 2),
    bbbvPerSecond: rounded(game.speed),
    ioe: rounded(game.ioe),
    correctness: rounded(game.correctness),
    throughput: rounded(game.throughput),
    rqp: rounded(game.rqp),
    stnb: rounded(game.stnb),
  };
}

function contentFacts({ opened, result }: Inspection): object {
  if (opened.kind === 'position') {
    return { openCells: countOpenCells(opened.position.cells), flags: opened.flags.length };
  }
  const { board, layout, start } = opened.kind === 'board' ? opened : opened.recording;
  return {
    ...(opened.kind === 'replay' && {
      version: opened.version,
      player: opened.player,
      date: opened.recording.date > 0 ? new Date(opened.recording.date).toISOString() : null,
      dateIsLocal: opened.dateIsLocal === true,
      result,
      won: result === 'won',
    }),
    layout: rowsOf(board, layout),
    start: start === null ? null : [start % board.width, Math.floor(start / board.width)],
  };
}

/** The fields of `--json` and `--csv`. */
export function factsOf(inspection: Inspection): Record<string, unknown> {
  const { file, opened, board, ofBoard, ofGame } = inspection;
  const { threeBV: bbbv, ...others } = ofBoard ?? {};
  return {
    file,
    kind: opened.kind,
    format: opened.format,
    width: board.width,
    height: board.height,
    mines: board.mines,
    ...contentFacts(inspection),
    ...(ofBoard && { bbbv, ...others }),
    ...(ofGame && gameFacts(ofGame)),
  };
}
