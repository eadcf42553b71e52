/** `--server`: playing against a shared hall of fame, and listing it. */
import { type Board, LEVEL_NAMES, levelOf } from '../../engine/board.js';
import { DemineError } from '../../engine/error.js';
import { MODES, type Mode } from '../../engine/rules.js';
import { noticeInWords, requestErrorInWords, submissionInWords } from '../../i18n/hall.js';
import type { TerminalMessages } from '../../i18n/terminal.js';
import type { Player } from '../../play/game/controller.js';
import { HallAccount } from '../../play/hall/account.js';
import { checkName } from '../../play/settings/name.js';
import { HallClient, isOutage, type RequestError } from '../../protocol/client.js';
import { type Listing, rankingInLines } from '../../terminal/words.js';
import { print } from './files.js';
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

function failure({ client }: HallAccount, trouble: RequestError, t: TerminalMessages): DemineError {
  return new DemineError('cannot-read', `${client.address}: ${requestErrorInWords(trouble, t)}`);
}

/**
 * Joins if a name or a key is given. A server that is down is no mistake of the player's. `news` tells of a name
 * that has gone or come back, and `notice` adds all else that a player should know before a game.
 */
export async function enterHall(
  player: Player,
  { server = '', name, key }: ServerOptions,
  t: TerminalMessages,
): Promise<{ membership: HallAccount; news: string; notice: string }> {
  const membership = new HallAccount(player, new HallClient(server), { entropy: platform.entropy, wait });
  if (key !== undefined && membership.secret && membership.secret !== key.trim()) {
    throw new DemineError('invalid-option', t.server.hasName(membership.name ?? ''));
  }
  const notices: string[] = [];
  const stopListening = membership.subscribe((notice) => notice && notices.push(noticeInWords(notice, t)));
  // Even with nothing to ask, a first request loads Node's HTTP client, which the half second of a deal cannot spare.
  const answer = await (key !== undefined
    ? membership.adopt(key)
    : name !== undefined
      ? membership.join(name)
      : membership.refresh());
  stopListening();
  // A name that has gone has its own notice, and one that has just been joined outdates any notice.
  const trouble = (key ?? name) === undefined && answer === 'unknown-secret' ? undefined : answer;
  if (name !== undefined && !trouble) notices.length = 0;
  if (trouble && (key ?? name) !== undefined && !isOutage(trouble)) throw failure(membership, trouble, t);
  const news = notices.join(t.coach.space);
  const all = [news, trouble && requestErrorInWords(trouble, t), !membership.name && t.server.noName];
  return { membership, news, notice: all.filter(Boolean).join(t.coach.space) };
}

/** A win that is on its way to the server is not cut off by leaving, and its answer is printed. */
export async function awaitAnswers(
  membership: HallAccount,
  say: (pick: (t: TerminalMessages) => string) => string,
): Promise<void> {
  const wasSending = membership.fate?.kind === 'sending';
  membership.subscribe((notice) => notice && print(`${say((t) => noticeInWords(notice, t))}\n`));
  await membership.settled();
  const { fate } = membership;
  if (wasSending && fate) await print(`${say((t) => submissionInWords(fate, t))}\n`);
}

/** The rankings that have anyone in them, of one board or mode if those are given. */
async function listingsOf(
  membership: HallAccount,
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
  warn: (line: string) => void,
): Promise<{ lines: string[]; objects: object[] }> {
  const { membership, news } = await enterHall(player, options, t);
  if (news) warn(news);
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
