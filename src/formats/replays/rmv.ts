/** RMV, Viennasweeper's replays, in versions 1 and 2: a signature, the lengths of the sections, then the sections. */
import { CELL_UNITS, type PointerKind } from '../../replay/recording.js';
import { checkedCell, readBoard, readMineList } from '../boards/minefield.js';
import { ByteReader, indexOfText } from '../encoding/byte-reader.js';
import { FILE_ERRORS } from '../error-messages.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseDamaged, refuseEventCode, refuseMisnamed } from '../refusal.js';
import { conditionsOfModeNumber } from './conditions.js';
import { decodeName } from './player-name.js';
import { PROGRAMS, programNamed } from './programs.js';
import { ReplayBuilder } from './replay-builder.js';

const SIGNATURE = '*rmv';
const NEWEST_VERSION = 2;

/** The kinds of the event codes from 1 on. */
const KINDS: readonly PointerKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const [CLOCK_CHANGE, SHORT_MOVE] = [0, 28];
const [FIRST_ENDING, LAST_ENDING] = [15, 17];
const [FIRST_CELL_CHANGE, LAST_CELL_CHANGE] = [9, 27];

/** Where the board starts in the window, from whose corner version 1 measures. */
const BOARD_CORNER = { x: 12, y: 56 };

export function looksLikeRmv(bytes: Uint8Array): boolean {
  return indexOfText(bytes.subarray(0, SIGNATURE.length), SIGNATURE) === 0;
}

type Sections = Record<'program' | 'player' | 'board' | 'flags' | 'properties' | 'events', ByteReader>;

function readSections(reader: ByteReader, version: number): Sections {
  // This skips the program's id in version 2, and a file size that real files get wrong.
  reader.skip(version === 1 ? 4 : 6);
  const lengths = [
    version === 1 ? reader.u16() : 0,
    ...Array.from({ length: 5 }, () => reader.u16()),
    version === 1 ? 0 : reader.u16(),
    reader.u32(),
    reader.u16(),
  ];
  const [_result, program, player, board, flags, properties, _extensions, events] = lengths.map(
    (length) => new ByteReader(reader.take(length)),
  );
  return { program, player, board, flags, properties, events };
}

function readEvents(events: ByteReader, version: number, builder: ReplayBuilder): void {
  let [time, x, y] = [0, 0, 0];
  let begun = false;
  for (let code = events.u8(); code < FIRST_ENDING || code > LAST_ENDING; code = events.u8()) {
    if (code >= 1 && code <= KINDS.length) {
      time = events.u24();
      events.skip(1);
      x = version === 1 ? events.u16() - BOARD_CORNER.x : events.i16();
      y = version === 1 ? events.u16() - BOARD_CORNER.y : events.i16();
      // The file starts at the release that opens the first cell, so its press is added.
      if (!begun) builder.add(time, 'lc', x, y);
      begun = true;
      builder.add(time, KINDS[code - 1], x, y);
    } else if (code === SHORT_MOVE && version > 1 && begun) {
      time += events.u8();
      // Each half of this byte is a signed step.
      const nibbles = events.u8();
      x += (nibbles << 24) >> 28;
      y += (nibbles << 28) >> 28;
      builder.add(time, 'mv', x, y);
    } else if (code === CLOCK_CHANGE && version === 1) events.skip(4);
    else if (code >= FIRST_CELL_CHANGE && code <= LAST_CELL_CHANGE) events.skip(2);
    else refuseEventCode(code);
  }
}

export function parseRmv(bytes: Uint8Array): OpenedReplay {
  if (!looksLikeRmv(bytes)) refuseMisnamed('RMV');
  const reader = new ByteReader(bytes, SIGNATURE.length);
  const version = reader.u16();
  if (version > NEWEST_VERSION)
    refuse('newer-version', FILE_ERRORS.newerFormat('RMV', version, NEWEST_VERSION));
  if (version === 0) refuseDamaged(FILE_ERRORS.badHeader);
  const { program, player, board, flags, properties, events } = readSections(reader, version);

  const [marks, _noFlags, mode, _level, ...version2Only] = properties.take(version === 1 ? 4 : 7);
  const conditions = conditionsOfModeNumber(mode);
  const isUtf8 = version > 1 || (properties.remaining > 0 && properties.u8() === 1);
  const cellSize = version === 1 ? CELL_UNITS : version2Only[2];
  const date = board.u32() * 1000;
  const minefield = readMineList(board, readBoard(board));

  const builder = new ReplayBuilder(minefield, cellSize);
  // These flags were placed before the first open.
  for (let left = flags.remaining > 0 ? flags.u16() : 0; left > 0; left--) {
    const [column, row] = flags.take(2);
    checkedCell(minefield.board, column, row);
    builder.add(0, 'pf', column * cellSize, row * cellSize);
  }
  readEvents(events, version, builder);
  return builder.finish({
    format: 'rmv',
    version: String(version),
    program: programNamed(decodeName(program.take(program.remaining)), PROGRAMS.viennasweeper),
    player: player.remaining > 0 && player.u16() > 0 ? decodeName(player.lengthPrefixed(), { isUtf8 }) : '',
    questionMarks: marks !== 0,
    date,
    ...conditions,
  });
}
