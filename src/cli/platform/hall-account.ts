/** `--server`: playing against a shared hall of fame, and listing it. */
import { type Board, LEVEL_NAMES, levelOf } from '../../engine/board.js';
import { DemineError } from '../../engine/error.js';
import { MODES, type Mode } from '../../engine/rules.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import {
  describeHallNotice,
  describeRequestError,
  describeSubmission,
} from '../../i18n/sentences/shared-hall.js';
import { HallAccount } from '../../play/hall/account.js';
import type { Player } from '../../play/player.js';
import { checkName } from '../../play/settings/name.js';
import { HallClient, isOutage, type RequestError } from '../../protocol/client.js';
import { type Listing, rankingInLines } from '../../terminal/game/phrases.js';
import { print } from './files.js';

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

function failure({ client }: HallAccount, error: RequestError, t: TerminalMessages): DemineError {
  return new DemineError('cannot-read', `${client.address}: ${describeRequestError(error, t)}`);
}

/**
 * Joins if a name or a key is given. A server that is down is no mistake of the player's. `news` tells of a name
 * that has gone or come back, and `notice` adds all else that a player should know before a game.
 */
export async function enterHall(
  player: Player,
  { server = '', name, key }: ServerOptions,
  t: TerminalMessages,
): Promise<{ account: HallAccount; news: string; notice: string }> {
  const account = new HallAccount(player, new HallClient(server, player.platform));
  if (key !== undefined && account.secret && account.secret !== key.trim()) {
    throw new DemineError('invalid-option', t.server.hasName(account.name ?? ''));
  }
  const notices: string[] = [];
  const stopListening = account.onNotice((notice) => notices.push(describeHallNotice(notice, t)));
  // Even with nothing to ask, a first request loads Node's HTTP client, which the half second of a deal cannot spare.
  const answer = await (key !== undefined
    ? account.signIn(key)
    : name !== undefined
      ? account.join(name)
      : account.refresh());
  stopListening();
  // A name that has gone has its own notice, and one that has just been joined outdates any notice.
  const error = (key ?? name) === undefined && answer === 'unknown-secret' ? undefined : answer;
  if (name !== undefined && !error) notices.length = 0;
  if (error && (key ?? name) !== undefined && !isOutage(error)) throw failure(account, error, t);
  const news = notices.join(t.coach.sentenceGap);
  const all = [news, error && describeRequestError(error, t), !account.name && t.server.noName];
  return { account, news, notice: all.filter(Boolean).join(t.coach.sentenceGap) };
}

/** A win that is on its way to the server is not cut off by leaving, and its answer is printed. */
export async function awaitAnswers(
  account: HallAccount,
  say: (pick: (t: TerminalMessages) => string) => string,
): Promise<void> {
  const wasSending = account.games.status?.kind === 'sending';
  account.onNotice((notice) => print(`${say((t) => describeHallNotice(notice, t))}\n`));
  await account.games.settled();
  const submission = account.games.status;
  if (wasSending && submission) await print(`${say((t) => describeSubmission(submission, t))}\n`);
}

/** The rankings that have anyone in them, of one board or mode if those are given. */
async function listingsOf(
  account: HallAccount,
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
      const { value, error } = await account.ranking({ level, mode }, period, options.page ?? 1);
      if (!value) throw failure(account, error, t);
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
  const { account, news } = await enterHall(player, options, t);
  if (news) warn(news);
  const { name, secret } = account;
  if (options.showKey || options.deleteName !== undefined) {
    if (!name) throw new DemineError('invalid-option', t.server.noName);
    if (options.showKey)
      return {
        lines: [t.hall.playingAs(name), secret ?? '', t.hall.keyNote],
        objects: [{ name, key: secret }],
      };
    if (checkName(options.deleteName ?? '') !== name)
      throw new DemineError('invalid-option', t.server.notYours(name));
    const error = await account.leave();
    if (error) throw failure(account, error, t);
    return { lines: [t.hall.nameDeleted], objects: [{ deleted: name }] };
  }
  const listings = await listingsOf(account, board, options, t);
  const lines = listings.flatMap((listing) => ['', ...rankingInLines(listing, t)]).slice(1);
  return { lines: lines.length > 0 ? lines : [t.hall.empty], objects: listings };
}
