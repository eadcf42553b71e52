/** Viennasweeper's replays, versions 1 and 2. */
import { CELL_UNITS, type PointerKind } from '../../replay/recording.js';
import { cellOf, readBoard, readMineList } from '../boards/minefield.js';
import { ByteReader, indexOfText } from '../encoding/byte-reader.js';
import type { OpenedReplay } from '../opened.js';
import { refuse, refuseDamaged, refuseEventCode, refuseMisnamed } from '../refusal.js';
import { decodeName } from './player-name.js';
import { checkMode, isKnownLayout, ReplayBuilder } from './replay-builder.js';

const SIGNATURE = '*rmv';
const NEWEST = 2;

/** For the codes from 1. */
const KINDS: readonly PointerKind[] = ['mv', 'lc', 'lr', 'rc', 'rr', 'mc', 'mr'];
const [CLOCK_CHANGE, LOST, OTHER_END, SHORT_MOVE] = [0, 15, 17, 28];
const [FIRST_LOOK, LAST_LOOK] = [9, 27];

/** Version 1 measures from the window's corner. */
const WINDOW = { x: 12, y: 56 };

export function looksLikeRmv(bytes: Uint8Array): boolean {
  return indexOfText(bytes.subarray(0, SIGNATURE.length), SIGNATURE) === 0;
}

type Sections = Record<'player' | 'board' | 'flags' | 'properties' | 'events', ByteReader>;

function readSections(cursor: ByteReader, version: number): Sections {
  // The program's id in version 2, and a file size that real files get wrong.
  cursor.skip(version === 1 ? 4 : 6);
  const lengths = [
    version === 1 ? cursor.u16() : 0,
    ...Array.from({ length: 5 }, () => cursor.u16()),
    version === 1 ? 0 : cursor.u16(),
    cursor.u32(),
    cursor.u16(),
  ];
  const [_result, _program, player, board, flags, properties, _extensions, events] = lengths.map(
    (length) => new ByteReader(cursor.take(length)),
  );
  return { player, board, flags, properties, events };
}

function readEvents(events: ByteReader, version: number, transcript: ReplayBuilder): void {
  let [time, x, y] = [0, 0, 0];
  let begun = false;
  for (let code = events.u8(); code < LOST || code > OTHER_END; code = events.u8()) {
    if (code >= 1 && code <= KINDS.length) {
      time = events.u24();
      events.skip(1);
      x = version === 1 ? events.u16() - WINDOW.x : events.i16();
      y = version === 1 ? events.u16() - WINDOW.y : events.i16();
      // Recording starts at the release that opens the first cell.
      if (!begun) transcript.add(time, 'lc', x, y);
      begun = true;
      transcript.add(time, KINDS[code - 1], x, y);
    } else if (code === SHORT_MOVE && version > 1 && begun) {
      time += events.u8();
      const nibbles = events.u8();
      x += (nibbles << 24) >> 28;
      y += (nibbles << 28) >> 28;
      transcript.add(time, 'mv', x, y);
    } else if (code === CLOCK_CHANGE && version === 1) events.skip(4);
    else if (code >= FIRST_LOOK && code <= LAST_LOOK) events.skip(2);
    else refuseEventCode(code);
  }
}

export function parseRmv(bytes: Uint8Array): OpenedReplay {
  if (!looksLikeRmv(bytes)) refuseMisnamed('RMV');
  const cursor = new ByteReader(bytes, SIGNATURE.length);
  const version = cursor.u16();
  if (version > NEWEST) refuse('newer-version', (t) => t.newer('RMV', version, NEWEST));
  if (version === 0) refuseDamaged((t) => t.header);
  const { player, board, flags, properties, events } = readSections(cursor, version);

  const [marks, _noFlags, mode, _level, ...more] = properties.take(version === 1 ? 4 : 7);
  checkMode(mode);
  const utf8 = version > 1 || (properties.left > 0 && properties.u8() === 1);
  const cellSize = version === 1 ? CELL_UNITS : more[2];
  const date = board.u32() * 1000;
  const field = readMineList(board, readBoard(board));

  const transcript = new ReplayBuilder(field, cellSize);
  for (let left = flags.left > 0 ? flags.u16() : 0; left > 0; left--) {
    const [column, row] = flags.take(2);
    cellOf(field.board, column, row);
    transcript.add(0, 'pf', column * cellSize, row * cellSize);
  }
  readEvents(events, version, transcript);
  return transcript.finish({
    format: 'rmv',
    version: String(version),
    player: player.left > 0 && player.u16() > 0 ? decodeName(player.counted(), utf8) : '',
    questionMarks: marks !== 0,
    date,
    knownLayout: isKnownLayout(mode),
  });
}
