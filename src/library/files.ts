/** The library's `inspect`, `review` and `convert`, which check their arguments, take bytes or text, and return plain data. */
import { timeSplitOf } from '../coach/progress/analyse-game.js';
import { playAndReview } from '../coach/review/review.js';
import { checkOptions, DemineError, describeValue, invalidArgument } from '../engine/errors/error.js';
import { verbatim } from '../engine/errors/reason.js';
import { openInput } from '../formats/open.js';
import { type Opened, TARGETS, type Target } from '../formats/opened.js';
import { type Written, writeFile } from '../formats/write.js';
import { type Facts, factsOf, inspectOpened } from './inspection.js';
import { type ReviewFacts, reviewFacts } from './review-facts.js';

export interface InspectOptions {
  /** The file's name. Its extension helps to tell the format, but the content decides. */
  name?: string;
}

export interface ConvertOptions extends InspectOptions {
  /** What goes in front of a link's `#`. */
  address?: string;
}

function textOption(options: ConvertOptions, key: keyof ConvertOptions): string {
  const { [key]: value = '' } = checkOptions(options);
  return typeof value === 'string'
    ? value
    : invalidArgument(`The ${key} must be a string, not ${describeValue(value)}.`);
}

function open(data: Uint8Array | string, name: string): Opened {
  if (data instanceof Uint8Array || typeof data === 'string') return openInput(data, { name });
  return invalidArgument('The data must be a Uint8Array or a string.');
}

/** Returns what a replay, a board, a position or a link holds, with its statistics. */
export function inspect(data: Uint8Array | string, options: InspectOptions = {}): Facts {
  const name = textOption(options, 'name');
  return factsOf(inspectOpened(name, open(data, name)));
}

/** Judges every move of a replay, or of a link to one. */
export function review(data: Uint8Array | string, options: InspectOptions = {}): ReviewFacts {
  const opened = open(data, textOption(options, 'name'));
  if (opened.kind !== 'replay')
    throw new DemineError(
      'unknown-format',
      verbatim(`The data holds a ${opened.kind}, and only a replay has moves to review.`),
    );
  const { recording, player } = opened;
  return reviewFacts({ ...playAndReview(recording), split: timeSplitOf(recording), player });
}

/** Writes the data in another format, and lists what that format could not keep. */
export function convert(data: Uint8Array | string, to: Target, options: ConvertOptions = {}): Written {
  if (!TARGETS.includes(to))
    invalidArgument(`The format must be one of ${TARGETS.join(', ')}, not ${describeValue(to)}.`);
  const [name, address] = [textOption(options, 'name'), textOption(options, 'address')];
  return writeFile(open(data, name), to, { address });
}
