/** `--server`: playing against a shared hall of fame, and listing it. */
import { type Board, LEVEL_NAMES, levelOf } from '../engine/board.js';
import { DemineError } from '../engine/error.js';
import { MODES, type Mode } from '../engine/rules.js';
import { troubleInWords } from '../i18n/hall.js';
import type { TerminalMessages } from '../i18n/terminal.js';
import { Membership } from '../play/membership.js';
import { checkName } from '../play/name.js';
import type { Player } from '../play/player.js';
import { HallClient, type Trouble } from '../protocol/client.js';
import { type Listing, rankingInLines } from '../terminal/words.js';
import { platform } from './local-player.js';

export interface ServerOptions {
  server?: string;
  name?: string;
  key?: string;
}

export interface HallOptions extends ServerOptions {
  mode?: Mode;
  week?: boolean;
  page?: number;
  showKey?: boolean;
  deleteName?: string;
}

const wait = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

function failure({ client }: Membership, trouble: Trouble, t: TerminalMessages): DemineError {
  return new DemineError('cannot-read', `${client.address}: ${troubleInWords(trouble, t)}`);
}

/** Joins if a name or a key is given. A server that is down is no mistake of the player's, and only gets a notice. */
export async function enterHall(
  player: Player,
  { server = '', name, key }: ServerOptions,
  t: TerminalMessages,
): Promise<{ membership: Membership; notice?: string }> {
  const membership = new Membership(player, new HallClient(server), { entropy: platform.entropy, wait });
  if (key !== undefined && membership.secret && membership.secret !== key.trim()) {
    throw new DemineError('invalid-option', t.server.hasName(membership.name ?? ''));
  }
  const given = (key ?? name) !== undefined;
  // Even with nothing to ask, a first request loads Node's HTTP client, which the half second of a deal cannot spare.
  const trouble = await (key !== undefined
    ? membership.adopt(key)
    : name !== undefined
      ? membership.join(name)
      : membership.refresh());
  const down = trouble === 'unreachable' || trouble === 'unavailable';
  if (trouble && given && !down) throw failure(membership, trouble, t);
  const notices = [trouble && troubleInWords(trouble, t), !membership.name && t.server.noName];
  return { membership, notice: notices.filter(Boolean).join(t.coach.space) };
}

/** The rankings that have anyone in them, of one board or mode if those are given. */
async function listingsOf(
  membership: Membership,
  board: Board | undefined,
  options: HallOptions,
  t: TerminalMessages,
): Promise<Listing[]> {
  const period = options.week ? 'week' : 'all';
  const only = board && levelOf(board);
  if (only === null) throw new DemineError('invalid-option', t.server.onlyLevels);
  const listings: Listing[] = [];
  for (const level of only ? [only] : LEVEL_NAMES) {
    for (const mode of options.mode ? [options.mode] : MODES) {
      const { value, trouble } = await membership.ranking({ level, mode }, period, options.page ?? 1);
      if (!value) throw failure(membership, trouble, t);
      if (value.lines.length > 0 || value.me) listings.push({ level, mode, period, ...value });
    }
  }
  return listings;
}

/** What `demine records --server` prints: as lines, and as objects for `--json`. */
export async function hallRecords(
  player: Player,
  board: Board | undefined,
  options: HallOptions,
  t: TerminalMessages,
): Promise<{ lines: string[]; objects: object[] }> {
  const { membership } = await enterHall(player, options, t);
  const { name, secret } = membership;
  if (options.showKey || options.deleteName !== undefined) {
    if (!name) throw new DemineError('invalid-option', t.server.noName);
    if (options.showKey)
      return {
        lines: [t.hall.playingAs(name), secret ?? '', t.hall.keyNote],
        objects: [{ name, key: secret }],
      };
    if (checkName(options.deleteName ?? '') !== name)
      throw new DemineError('invalid-option', t.server.notYours(name));
    const trouble = await membership.leave();
    if (trouble) throw failure(membership, trouble, t);
    return { lines: [t.hall.left], objects: [{ deleted: name }] };
  }
  const listings = await listingsOf(membership, board, options, t);
  const lines = listings.flatMap((listing) => ['', ...rankingInLines(listing, t)]).slice(1);
  return { lines: lines.length > 0 ? lines : [t.hall.empty], objects: listings };
}
