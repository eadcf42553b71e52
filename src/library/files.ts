/** Reading and writing formats as programs get them: bytes in, and plain data out. */
import { strToU8 } from 'fflate';
import { checkOptions, describeValue, invalidOption } from '../engine/error.js';
import { openInput } from '../formats/open.js';
import { MAX_REPLAY_MEGABYTES, type Opened, TARGETS, type Target } from '../formats/opened.js';
import { refuse } from '../formats/refusal.js';
import { type Written, writeFile } from '../formats/write.js';
import { factsOf, inspectOpened as measure } from './inspection.js';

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

function textOption(options: ConvertOptions, key: keyof ConvertOptions): string {
  const { [key]: value = '' } = checkOptions(options);
  return typeof value === 'string'
    ? value
    : invalidOption(`The ${key} must be a string, not ${describeValue(value)}.`);
}

function open(data: Uint8Array | string, name: string): Opened {
  if (data instanceof Uint8Array) return openInput(data, name);
  if (typeof data !== 'string') invalidOption('The data must be a Uint8Array or a string.');
  // Before it is encoded, which takes up to three bytes a character.
  if (data.length > MAX_REPLAY_MEGABYTES * 2 ** 20)
    refuse('too-large', (t) => t.tooLarge(MAX_REPLAY_MEGABYTES));
  return openInput(strToU8(data), name);
}

/** What a replay, a board, a position or a link holds, with its statistics. */
export function inspect(data: Uint8Array | string, options: InspectOptions = {}): Facts {
  const name = textOption(options, 'name');
  return factsOf(measure(name, open(data, name))) as Facts;
}

/** The same in another format, and what that could not keep. */
export function convert(data: Uint8Array | string, to: Target, options: ConvertOptions = {}): Written {
  if (!TARGETS.includes(to))
    invalidOption(`The format must be one of ${TARGETS.join(', ')}, not ${describeValue(to)}.`);
  const [name, address] = [textOption(options, 'name'), textOption(options, 'address')];
  return writeFile(open(data, name), to, address);
}
