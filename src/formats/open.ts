/** Opens a replay, a board or a position in any format that Demine reads. */
import { DemineError } from '../engine/error.js';
import { MAX_GRID_MEGABYTES, plainSigns, SEPARATORS } from './boards/grid-text.js';
import { parseLayoutText } from './boards/layout-text.js';
import { looksLikeMbf, parseMbf } from './boards/mbf.js';
import { parsePositionText } from './boards/position-text.js';
import { looksLikeTatham, parseTatham } from './boards/tatham.js';
import { decode, encodingOf } from './encoding/text.js';
import { isLink, parseLink } from './native/link.js';
import { looksLikeDemine, parseDemine } from './native/replay-file.js';
import { MAX_REPLAY_MEGABYTES, type Opened } from './opened.js';
import { Refusal, refuse } from './refusal.js';
import { looksLikeAvf, parseAvf } from './replays/avf.js';
import { looksLikeEvf, parseEvf } from './replays/evf.js';
import { looksLikeEvfs, parseEvfs, type SeriesGame } from './replays/evfs.js';
import { looksLikeMvf, parseMvf } from './replays/mvf.js';
import { looksLikeRawvf, parseRawvf } from './replays/rawvf.js';
import { looksLikeRmv, parseRmv } from './replays/rmv.js';

/** How much of a file is looked at as text, to tell its format. */
const HEAD_BYTES = 4096;

interface Reader {
  /** For messages. */
  readonly name: string;
  readonly extensions: readonly string[];
  /** Its parser has callers of its own, so its refusals are whole sentences already. */
  readonly standsAlone?: boolean;
  /** A quick look. `head` is the file's beginning as text, and is empty if it is not text. */
  recognises(bytes: Uint8Array, head: string): boolean;
  parse(bytes: Uint8Array): Opened;
}

/** Of the formats that recognise a file, the one that its extension names is tried first, then these in turn. */
const READERS: readonly Reader[] = [
  { name: 'RMV', extensions: ['rmv'], recognises: looksLikeRmv, parse: parseRmv },
  { name: 'AVF', extensions: ['avf'], recognises: looksLikeAvf, parse: parseAvf },
  {
    name: '.demine',
    extensions: ['demine'],
    standsAlone: true,
    recognises: (_, head) => looksLikeDemine(head),
    parse: parseDemine,
  },
  { name: 'RAWVF', extensions: ['rawvf'], recognises: (_, head) => looksLikeRawvf(head), parse: parseRawvf },
  {
    name: 'link',
    extensions: ['link'],
    standsAlone: true,
    recognises: (_, head) => isLink(head),
    parse: (bytes) => parseLink(gridText(bytes)),
  },
  {
    name: 'Tatham ID',
    extensions: [],
    recognises: (_, head) => looksLikeTatham(beginning(head)),
    parse: (bytes) => parseTatham(gridText(bytes)),
  },
  {
    name: '.mine',
    extensions: ['mine'],
    recognises: (_, head) => /^"?\d+ ?[x×] ?\d+ ?[x×/] ?\d/i.test(beginning(head)),
    parse: (bytes) => ({ kind: 'position', format: 'mine', ...parsePositionText(gridText(bytes)) }),
  },
  {
    name: 'layout',
    extensions: [],
    recognises: (_, head) => looksLikeLayout(head),
    parse: (bytes) => ({ kind: 'board', format: 'layout', ...parseLayoutText(gridText(bytes)) }),
  },
  { name: 'MBF', extensions: ['mbf', 'abf'], recognises: looksLikeMbf, parse: parseMbf },
  { name: 'EVFS', extensions: ['evfs'], recognises: looksLikeEvfs, parse: parseLoneMember },
  { name: 'MVF', extensions: ['mvf'], recognises: looksLikeMvf, parse: parseMvf },
  { name: 'EVF', extensions: ['evf'], recognises: looksLikeEvf, parse: parseEvf },
];

function checkSize(bytes: Uint8Array, megabytes: number): void {
  if (bytes.length > megabytes * 2 ** 20) refuse('too-large', (t) => t.tooLarge(megabytes));
}

/** The largest board takes far less room than a replay may. */
function gridText(bytes: Uint8Array): string {
  checkSize(bytes, MAX_GRID_MEGABYTES);
  return decode(bytes);
}

/** Enough to tell the short formats by. */
function beginning(head: string): string {
  return plainSigns(head.trimStart().slice(0, 200));
}

/** Mostly stars and dots is enough, so that a stray sign gets the parser's own message. */
function looksLikeLayout(head: string): boolean {
  const signs = beginning(head).replace(SEPARATORS, '');
  return /^#(?:start|size)\d/i.test(signs) || signs.replace(/[^*.]/g, '').length * 2 > signs.length;
}

function parseLoneMember(bytes: Uint8Array): Opened {
  const members = parseEvfs(bytes);
  if (members.length > 1) refuse('unsupported', (t) => t.series(members.length));
  return parseEvf(members[0].bytes);
}

function namedBy(name: string): Reader[] {
  const extension = /\.(\w+)\s*$/.exec(name)?.[1].toLowerCase() ?? '';
  return READERS.filter(({ extensions }) => extensions.includes(extension));
}

export function hasKnownExtension(name: string): boolean {
  return namedBy(name).length > 0;
}

/** Those that recognise the content, and then the one that only the extension speaks for. */
function readersFor(bytes: Uint8Array, name: string): Reader[] {
  const first = bytes.subarray(0, HEAD_BYTES);
  const head = encodingOf(first) === 'utf-8' && first.includes(0) ? '' : decode(first);
  const named = namedBy(name);
  const likely = READERS.filter(({ recognises }) => recognises(bytes, head));
  return [...new Set([...named.filter((reader) => likely.includes(reader)), ...likely, ...named])];
}

/** Gives a reader's complaint the code and the whole sentence that callers see. */
function explained(error: unknown, { name, standsAlone }: Reader): DemineError {
  if (!(error instanceof DemineError)) throw error;
  if (error instanceof Refusal && error.code === 'damaged-data' && !standsAlone)
    return new Refusal(error.code, (t) => t.damaged(name, error.wording(t)));
  return error.code.startsWith('invalid-')
    ? new Refusal('damaged-data', (t) => t.invalid(error.message))
    : error;
}

/** `name` is the file's, for its extension. Whatever the bytes are, only a `DemineError` is thrown. */
export function openInput(bytes: Uint8Array, name = ''): Opened {
  if (bytes.length === 0) refuse('unknown-format', (t) => t.empty);
  checkSize(bytes, MAX_REPLAY_MEGABYTES);
  let first: DemineError | undefined;
  for (const reader of readersFor(bytes, name)) {
    try {
      return reader.parse(bytes);
    } catch (error) {
      const refusal = explained(error, reader);
      first ??= refusal;
    }
  }
  throw first ?? new Refusal('unknown-format', (t) => t.unknown);
}

/** The games of an EVFS series, each for `openFile`. Null for any other file. */
export function seriesIn(bytes: Uint8Array): SeriesGame[] | null {
  try {
    return looksLikeEvfs(bytes) ? parseEvfs(bytes) : null;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
