/** Writes whatever was opened in another format, and lists what that format loses. */
import { strToU8 } from 'fflate';
import { FLAG, flagsOf, positionOf, WRONG_FLAG } from '../engine/cell.js';
import { GameState } from '../engine/game.js';
import { Playback } from '../replay/playback.js';
import { boardOf } from './boards/board-of.js';
import { makeLayoutText } from './boards/layout-text.js';
import { makeMbf } from './boards/mbf.js';
import { makePositionText, type PositionWithFlags } from './boards/position-text.js';
import * as lost from './losses.js';
import { makeLink } from './native/link.js';
import { makeDemine } from './native/replay-file.js';
import type { Opened, OpenedBoard, OpenedReplay, Target } from './opened.js';
import { refuse } from './refusal.js';
import { makeRawvf } from './replays/rawvf-writer.js';
import { safeStartOf } from './replays/replay-builder.js';

export interface Written {
  readonly bytes: Uint8Array;
  readonly losses: lost.Loss[];
}

function requireReplay(opened: Opened): OpenedReplay {
  return opened.kind === 'replay' ? opened : refuse('cannot-convert', (t) => t.noMoves);
}

/** Plays a replay to its end, or opens a board's start. */
function lastState(opened: OpenedBoard | OpenedReplay): GameState {
  if (opened.kind === 'replay') return new Playback(opened.recording).game;
  const game = new GameState(opened.board, opened.rules ?? {}, () => opened.layout);
  if (opened.start !== null) game.open(opened.start);
  return game;
}

function positionWithFlags({ board, looks }: GameState): PositionWithFlags {
  const flags = flagsOf(looks.map((look) => (look === WRONG_FLAG ? FLAG : look)));
  return { position: positionOf(board, looks), flags };
}

/** What is lost in a format that holds a layout and nothing else. */
function layoutOnlyLosses(opened: Opened): lost.LossFlags {
  return { ...lost.setupLosses(boardOf(opened)), ...(opened.kind === 'replay' && lost.replayLosses(opened)) };
}

type Conversion = [content: string | Uint8Array, losses: lost.LossFlags];

const WRITERS: Record<Target, (opened: Opened, address: string) => Conversion> = {
  rawvf(opened) {
    const replay = requireReplay(opened);
    const { text, standard } = makeRawvf(replay);
    const board = boardOf(replay);
    // A reader takes the first open for the start, so only another start is lost.
    const setup = { ...lost.setupLosses(board), start: board.start !== safeStartOf(replay.recording) };
    const play = { ...lost.mouseOnlyLosses(replay, standard), ...lost.foreignDetailLosses(replay) };
    return [text, { ...setup, ...play }];
  },
  demine(opened) {
    const replay = requireReplay(opened);
    return [makeDemine(replay), lost.foreignDetailLosses(replay)];
  },
  link(opened, address) {
    if (opened.kind !== 'replay') return [`${address}#${makeLink(boardOf(opened))}\n`, {}];
    return [`${address}#${makeLink(opened)}\n`, lost.foreignDetailLosses(opened)];
  },
  mbf: (opened) => [makeMbf(boardOf(opened)), layoutOnlyLosses(opened)],
  layout: (opened) => [makeLayoutText(boardOf(opened)), { ...layoutOnlyLosses(opened), start: false }],
  mine(opened) {
    if (opened.kind === 'position') return [makePositionText(opened), {}];
    const text = makePositionText(positionWithFlags(lastState(opened)));
    return [text, { ...layoutOnlyLosses(opened), start: false, mines: true }];
  },
};

/** A link is written as one line: the `address`, then `#` and the fragment. */
export function writeFile(opened: Opened, format: Target, { address = '' } = {}): Written {
  const [content, losses] = WRITERS[format](opened, address);
  return { bytes: typeof content === 'string' ? strToU8(content) : content, losses: lost.listLosses(losses) };
}
