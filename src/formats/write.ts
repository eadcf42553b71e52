/** Writes whatever was opened in another format, and tells what that loses. */
import { strToU8 } from 'fflate';
import { FLAG, flagsOf, positionOf, WRONG_FLAG } from '../engine/cell.js';
import { GameState } from '../engine/game.js';
import { Playback } from '../replay/playback.js';
import { boardOf } from './boards/board-of.js';
import { makeLayoutText } from './boards/layout-text.js';
import { makeMbf } from './boards/mbf.js';
import { makePositionText, type PositionWithFlags } from './boards/position-text.js';
import {
  detailsAtStake,
  type Loss,
  lossesAmong,
  playAtStake,
  type Stakes,
  signalsAtStake,
  termsAtStake,
} from './losses.js';
import { makeLink } from './native/link.js';
import { makeDemine } from './native/replay-file.js';
import type { Opened, OpenedBoard, OpenedReplay, Target } from './opened.js';
import { refuse } from './refusal.js';
import { makeRawvf } from './replays/rawvf-writer.js';
import { safeStartOf } from './replays/replay-builder.js';

export type { Loss } from './losses.js';

export interface Written {
  readonly bytes: Uint8Array;
  readonly losses: Loss[];
}

function replayOf(opened: Opened): OpenedReplay {
  return opened.kind === 'replay' ? opened : refuse('cannot-convert', (t) => t.noMoves);
}

/** Where a replay ends, or what a board shows once its start is open. */
function lastPosition(opened: OpenedBoard | OpenedReplay): PositionWithFlags {
  const game =
    opened.kind === 'replay'
      ? new Playback(opened.recording).game
      : new GameState(opened.board, opened.rules ?? {}, () => opened.layout);
  if (opened.kind === 'board' && opened.start !== null) game.open(opened.start);
  const flags = flagsOf(game.looks.map((look) => (look === WRONG_FLAG ? FLAG : look)));
  return { position: positionOf(game.board, game.looks), flags };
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
    const { text, standard } = makeRawvf(replay);
    const board = boardOf(replay);
    const terms = { ...termsAtStake(board), start: board.start !== safeStartOf(replay.recording) };
    return [text, { ...terms, ...signalsAtStake(replay, standard), ...detailsAtStake(replay) }];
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
