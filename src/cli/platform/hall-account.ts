/** Connects the player to a shared hall of fame for `--server`, and waits for its last answers before leaving. */
import { DemineError, invalidOption } from '../../engine/errors/error.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { COMMAND_ERRORS } from '../../i18n/en/errors/command.js';
import {
  describeHallNotice,
  describeRequestError,
  describeSubmission,
} from '../../i18n/sentences/shared-hall.js';
import { HallAccount } from '../../play/hall/account.js';
import { until } from '../../play/signals.js';
import { HallClient, isOutage, type RequestError } from '../../protocol/client.js';
import { print } from './files.js';
import type { LocalPlayer } from './local-player.js';

/** How long a player who is leaving waits for the server to take what is left of a contest. */
const LEAVING_WAIT_MS = 3000;

export interface ServerOptions {
  server?: string;
  name?: string;
  key?: string;
}

export function refuseRequest({ client }: HallAccount, error: RequestError, t: TerminalMessages): never {
  throw new DemineError('cannot-read', COMMAND_ERRORS.about(client.address, describeRequestError(error, t)));
}

/**
 * Keeps Node running until `work` is done. Background waits do not, and a request's deadline is one. Nor does Node's
 * `fetch` if its first connection is closed at once, so without this the command would end with no word.
 */
export function keepAlive<Result>(work: Promise<Result>): Promise<Result> {
  const timer = setInterval(() => {}, 60_000);
  return work.finally(() => clearInterval(timer));
}

/**
 * Signs in with `--key`, joins with `--name`, or else checks the stored account. A server that is down is no error.
 * `news` says if the player's name has gone or come back. `warning` adds all else that matters before a game.
 * With `--name`, the caller first checks that the store is writable, as a name is lost if its secret is not saved.
 */
export async function connectToHall(player: LocalPlayer, { server = '', name, key }: ServerOptions) {
  const { t } = player;
  const account = new HallAccount(player, new HallClient(server, player.platform));
  if (key !== undefined && account.secret && account.secret !== key.trim())
    invalidOption(COMMAND_ERRORS.hasName(account.name ?? ''));
  const notices: string[] = [];
  const stopListening = account.onNotice((notice) => notices.push(describeHallNotice(notice, t)));
  let error: RequestError | undefined;
  if (key !== undefined) error = await keepAlive(account.signIn(key));
  else if (name !== undefined) error = await keepAlive(account.join(name));
  // This request also loads Node's HTTP client, which would take too much of the first deal's short deadline.
  else error = await keepAlive(account.refresh());
  stopListening();

  if ((key ?? name) !== undefined && error && !isOutage(error)) refuseRequest(account, error, t);
  // A name that has gone has a notice of its own, and joining makes any notice out of date.
  if (error === 'unknown-secret') error = undefined;
  const news = name !== undefined && !error ? '' : notices.join(t.coach.sentenceGap);
  const warnings = [news, error && describeRequestError(error, t), !account.name && t.server.noName];
  return { account, news, warning: warnings.filter(Boolean).join(t.coach.sentenceGap) };
}

/** Waits for `work`, but no longer than someone who is leaving would. Resolves to undefined if the time runs out. */
export function waitBriefly<Result>(
  { platform }: LocalPlayer,
  work: Promise<Result>,
): Promise<Result | undefined> {
  const deadline = platform.wait(LEAVING_WAIT_MS, { background: true }).then(() => undefined);
  return keepAlive(Promise.race([work, deadline]));
}

/** Waits for any win that is still on its way to the server, and prints the server's answer. */
export async function awaitSubmissions(account: HallAccount, player: LocalPlayer): Promise<void> {
  const { format, settled, t } = player;
  const wasSending = account.games.status?.kind === 'sending';
  account.onNotice((notice) => print(format(describeHallNotice(notice, t))));
  await account.games.settled();
  const { status } = account.games;
  if (wasSending && status) await print(format(describeSubmission(status, t)));
  await waitBriefly(
    player,
    until(() => !account.results.has('sending')),
  );
  await settled();
}
