/** Gets the player into a contest: it finds the contest, gets them a name on its server, and enters them. */
import { createInterface } from 'node:readline';
import { invalidOption } from '../../../engine/errors/error.js';
import { verbatim } from '../../../engine/errors/reason.js';
import { describeRules } from '../../../i18n/sentences/contests.js';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import type { RequestError } from '../../../protocol/client.js';
import type { Contest } from '../../../protocol/contests.js';
import type { ContestContext } from '../../../terminal/game/contest.js';
import { isInteractive } from '../../../terminal/output/display.js';
import { parseCommand } from '../../../terminal/typed/commands.js';
import { print } from '../../platform/files.js';
import { refuseRequest } from '../../platform/hall-account.js';
import { checkWritable, type LocalPlayer } from '../../platform/local-player.js';

type Context = LocalPlayer & ContestContext;

/** Resolves to false if the player leaves without giving one. */
async function askName(context: Context, contest: Contest): Promise<boolean> {
  const { account, format, printable, t, words } = context;
  await print(format(contest.name, describeRules(contest, t, words)));
  // The typed game's reader closes the input when it is done, and the full screen may still need it.
  const reader = createInterface({ input: process.stdin, terminal: false });
  const prompt = printable(`${words.askName} > `);
  try {
    await print(prompt);
    for await (const name of reader) {
      if (!name.trim() || parseCommand(name) === 'quit') return false;
      const error = await account.join(name);
      if (!error) return true;
      if (error !== 'name-taken' && error !== 'invalid-name') refuseRequest(account, error, t);
      const tip = error === 'name-taken' ? [words.keyTip] : [];
      await print(format(describeRequestError(error, t), ...tip) + prompt);
    }
    await print('\n');
    return false;
  } finally {
    reader.close();
  }
}

/**
 * Resolves to the contest, which has the player's line unless it is over, or to null if the player gave no name.
 * The contest is looked at first, so that nobody takes a name for one that they cannot enter.
 */
export async function enterContest(context: Context, name: string | undefined): Promise<Contest | null> {
  const { account, feed, t, words } = context;
  const check = (error: RequestError | undefined): void => error && refuseRequest(account, error, t);
  const latest = (): Contest => feed.contest ?? refuseRequest(account, feed.error ?? 'unreachable', t);
  await feed.refresh();
  const contest = latest();
  if (contest.isRemoved) check('removed');
  if (contest.state === 'closed' || (contest.state === 'closing' && !contest.me)) return contest;
  if (contest.locked && !contest.me) check('locked');

  if (name !== undefined || !account.name) checkWritable(context);
  if (name !== undefined) check(await account.join(name));
  if (!account.name && !isInteractive()) invalidOption(verbatim(words.needsName));
  if (!account.name && !(await askName(context, contest))) return null;
  if (!contest.me) check(await feed.enter());
  if (!latest().me) check(feed.error ?? 'removed');
  return latest();
}
