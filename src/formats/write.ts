/** Writes whatever was opened in another format, and tells what that loses. */
import { strToU8 } from 'fflate';
import { FLAG, positionOf, WRONG_FLAG } from '../engine/cell.js';
import { DemineError } from '../engine/error.js';
import { Game } from '../engine/game.js';
import { minesOf } from '../engine/layout.js';
import { Playback } from '../replay/playback.js';
import { boardOf } from './board-of.js';
import { makeDemine } from './demine.js';
import { makeLayoutText } from './layout-text.js';
import { makeLink } from './link.js';
import {
  detailsAtStake,
  type Loss,
  lossesAmong,
  playAtStake,
  type Stakes,
  signalsAtStake,
  termsAtStake,
} from './losses.js';
import type { Opened, OpenedBoard, OpenedReplay } from './opened.js';
import { makePositionText, type TypedPosition } from './position-text.js';
import { makeRawvf } from './rawvf-writer.js';

export type { Loss } from './losses.js';

export const TARGETS = ['rawvf', 'demine', 'link', 'mbf', 'layout', 'mine'] as const;
export type Target = (typeof TARGETS)[number];

export interface Written {
  readonly bytes: Uint8Array;
  readonly losses: Loss[];
}

function replayOf(opened: Opened): OpenedReplay {
  if (opened.kind === 'replay') return opened;
  throw new DemineError(
    'cannot-convert',
    `This is a ${opened.kind}, which has no moves to make a replay of.`,
  );
}

/** Where a replay ends, or what a board shows once its start is open. */
function lastPosition(opened: OpenedBoard | OpenedReplay): TypedPosition {
  const game =
    opened.kind === 'replay'
      ? new Playback(opened.recording).game
      : new Game(opened.board, opened.rules ?? {}, () => opened.layout);
  if (opened.kind === 'board' && opened.start !== null) game.open(opened.start);
  const flags = [...game.looks.keys()].filter((cell) => [FLAG, WRONG_FLAG].includes(game.looks[cell]));
  return { position: positionOf(game.board, game.looks), flags };
}

function makeMbf({ board: { width, height, mines }, layout }: OpenedBoard): Uint8Array {
  if (width > 255 || height > 255)
    throw new DemineError('cannot-convert', 'MBF holds sides of at most 255 cells.');
  const places = minesOf(layout).flatMap((cell) => [cell % width, Math.floor(cell / width)]);
  return Uint8Array.from([width, height, mines >> 8, mines & 255, ...places]);
}

function boardAtStake(opened: Opened): Stakes {
  return { ...termsAtStake(boardOf(opened)), ...(opened.kind === 'replay' && playAtStake(opened)) };
}

const WRITERS: Record<
  Target,
  (opened: Opened, address: string) => [content: string | Uint8Array, lost: Stakes]
> = {
  rawvf(opened) {
    const replay = replayOf(opened);
    const { text, remade } = makeRawvf(replay);
    const terms = { ...termsAtStake(boardOf(replay)), start: false };
    return [text, { ...terms, ...signalsAtStake(replay), ...detailsAtStake(replay), gestures: remade }];
  },
  demine: (opened) => [makeDemine(replayOf(opened)), detailsAtStake(replayOf(opened))],
  link: (opened, address) => [
    `${address}#${makeLink(opened.kind === 'replay' ? opened : boardOf(opened))}\n`,
    opened.kind === 'replay' ? detailsAtStake(opened) : {},
  ],
  mbf: (opened) => [makeMbf(boardOf(opened)), boardAtStake(opened)],
  layout: (opened) => [makeLayoutText(boardOf(opened)), { ...boardAtStake(opened), start: false }],
  mine: (opened) =>
    opened.kind === 'position'
      ? [makePositionText(opened), {}]
      : [makePositionText(lastPosition(opened)), { ...boardAtStake(opened), start: false, mines: true }],
};

/** A link is one line: the `address`, then `#` and the fragment. */
export function writeFile(opened: Opened, format: Target, address = ''): Written {
  const [content, lost] = WRITERS[format](opened, address);
  return { bytes: typeof content === 'string' ? strToU8(content) : content, losses: lossesAmong(lost) };
}
