/** How the hall of fame keeps a recording: a line of JSON and then its events, in Brotli, in Base64. */
import { promisify } from 'node:util';
import { brotliCompress, brotliDecompressSync, constants } from 'node:zlib';
import type { StoredRecording } from '../../formats/recording.js';

/** A mouse's path is long and repetitive, and the quickest setting gains most of what there is to gain. */
const QUICKEST = { params: { [constants.BROTLI_PARAM_QUALITY]: 0 }, chunkSize: 65_536 };

/** On another thread, as the one that answers requests is the first to run out. */
export async function pack({ events, ...rest }: StoredRecording): Promise<string> {
  return (await promisify(brotliCompress)(`${JSON.stringify(rest)}\n${events}`, QUICKEST)).toString('base64');
}

export function unpack(packed: string): StoredRecording {
  const [rest, events] = String(brotliDecompressSync(Buffer.from(packed, 'base64'))).split('\n');
  return { ...JSON.parse(rest), events };
}
