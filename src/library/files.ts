/** Reading and writing formats as programs get them: bytes in, and plain data out. */
import { strToU8 } from 'fflate';
import { DemineError } from '../engine/error.js';
import { openFile } from '../formats/open.js';
import { type Opened, TARGETS, type Target } from '../formats/opened.js';
import { type Written, writeFile } from '../formats/write.js';
import { factsOf, inspect as measure } from './inspection.js';

export interface InspectOptions {
  /** The file's name. Its extension helps to tell the format, but the content decides. */
  name?: string;
}

export interface ConvertOptions extends InspectOptions {
  /** What goes in front of a link's `#`. */
  address?: string;
}

/** The fields of `demine inspect --json`. Which others there are depends on the kind. */
export interface Facts {
  file: string;
  kind: 'replay' | 'board' | 'position';
  format: string;
  width: number;
  height: number;
  mines: number;
  [field: string]: unknown;
}

function open(data: Uint8Array | string, name: string): Opened {
  if (typeof data === 'string') return openFile(strToU8(data), name);
  if (data instanceof Uint8Array) return openFile(data, name);
  throw new DemineError('invalid-option', 'The data must be a Uint8Array or a string.');
}

/** What a replay, a board, a position or a link holds, with its statistics. */
export function inspect(data: Uint8Array | string, { name = '' }: InspectOptions = {}): Facts {
  return factsOf(measure(name, open(data, name))) as Facts;
}

/** The same in another format, and what that could not keep. */
export function convert(
  data: Uint8Array | string,
  to: Target,
  { name = '', address }: ConvertOptions = {},
): Written {
  if (!TARGETS.includes(to))
    throw new DemineError('invalid-option', `The format must be one of ${TARGETS.join(', ')}, not ${to}.`);
  return writeFile(open(data, name), to, address);
}
