/** The work of `demine contest`, which is kept out of the command's start. */
import { TERMINAL_CONTEST_MESSAGES } from '../../../i18n/catalogues/terminal-contest.js';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import { ContestFeed } from '../../../play/contest/feed.js';
import { makeContestLink } from '../../../play/contest/link.js';
import { type EnteredContest, isEntered } from '../../../play/contest/race.js';
import { until } from '../../../play/signals.js';
import type { Contest } from '../../../protocol/contests.js';
import { FullScreenApp } from '../../../terminal/full-screen/app.js';
import { ContestScreen } from '../../../terminal/full-screen/contest/contest-screen.js';
import { type ContestContext, ContestView } from '../../../terminal/game/contest.js';
import { usesFullScreen } from '../../../terminal/output/display.js';
import { formatStandings } from '../../../terminal/reports/standings.js';
import { playTypedContest } from '../../../terminal/typed/contest/contest.js';
import { print, USER_MISTAKE } from '../../platform/files.js';
import { connectToHall, keepAlive, refuseRequest, waitBriefly } from '../../platform/hall-account.js';
import { chooseLanguage } from '../../platform/language.js';
import { type LocalPlayer, withTerminalContext } from '../../platform/local-player.js';
import type { PlayOptions } from '../play/request.js';
import { enterContest } from './entry.js';
import { readContestPlace } from './request.js';

type Context = LocalPlayer & ContestContext;

async function printStandings(context: Context, contest: Contest, top?: number): Promise<void> {
  const { account, format, words } = context;
  const link = makeContestLink(account.client.address, contest.id);
  const replays = contest.state === 'closed' ? ['', `${words.replays} ${link}`] : [];
  await print(format(...formatStandings(contest, context, top), ...replays));
}

/** Gives the last moves and results a moment to reach the server, and prints where things stand. */
async function leave(context: Context, view: ContestView): Promise<void> {
  const { account, feed, format, warn, t, words } = context;
  const { race } = view;
  const sendAndRefresh = async (): Promise<boolean> => {
    await until(() => !view.hasUnsentResult && !race.hasUnreportedMoves);
    await feed.refresh();
    return !feed.error;
  };
  const isUpToDate = await waitBriefly(context, sendAndRefresh());
  if (view.refusal) {
    process.exitCode = USER_MISTAKE;
    return warn(`demine: ${account.client.address}: ${describeRequestError(view.refusal, t)}`);
  }
  await print(format(...view.takeResultNews({ finalOnly: true }), ...view.cutShort, ''));
  await printStandings(context, view.contest);
  if (!isUpToDate) warn(words.staleStandings);
  if (feed.state === 'closed') return;
  if (view.hasUnsentResult) warn(words.unsentResult);
  if (race.hasUnreportedMoves) warn(words.unsentMoves);
  if (view.phase !== 'lobby' && view.phase !== 'boards') return;
  const isRunning = race.stage === 'playing' || race.stage === 'fetching';
  await print(format(isRunning ? words.clockRuns(race.board) : words.comeBack));
}

async function play(context: Context, contest: EnteredContest, options: PlayOptions): Promise<void> {
  const view = new ContestView(context, contest);
  const stopFollowing = context.feed.follow();
  if (usesFullScreen(options)) {
    const app = new FullScreenApp(context, view.race);
    process.exitCode = await app.run(new ContestScreen(app, view));
  } else await playTypedContest(view);
  stopFollowing();
  await leave(context, view);
}

async function printFinished(context: Context, contest: Contest): Promise<void> {
  const { feed, format } = context;
  // Making the view also moves into the history any attempt that the close cut short.
  const view = isEntered(contest) ? new ContestView(context, contest) : null;
  await feed.showAll();
  if (view?.cutShort.length) await print(format(...view.cutShort, ''));
  await printStandings(context, feed.contest ?? contest, Infinity);
}

async function visit(context: Context, options: PlayOptions): Promise<void> {
  const { account, settled, storeProblem, takeWarnings, warn } = context;
  await account.results.sendStored();
  const contest = await enterContest(context, options.name);
  if (isEntered(contest) && contest.state !== 'closed') await play(context, contest, options);
  else if (contest) await printFinished(context, contest);
  await settled();
  if (storeProblem) warn(storeProblem.describe());
  for (const warning of takeWarnings()) warn(warning);
}

export async function runContest(text: string | undefined, options: PlayOptions): Promise<void> {
  const words = TERMINAL_CONTEST_MESSAGES[await chooseLanguage(options)];
  const { address, id } = readContestPlace(text, options, words);
  const { key, questionMarks, hideMines, sound } = options;
  const flags = Object.entries({ questionMarks, hideMines, sound }).filter(([, flag]) => flag !== undefined);
  await withTerminalContext(options, async (player) => {
    player.settings.override(Object.fromEntries(flags));
    const { account } = await connectToHall(player, { server: address, key });
    if (key !== undefined && !account.name) refuseRequest(account, 'unreachable', player.t);
    const feed = new ContestFeed(id, account, player.platform);
    await keepAlive(visit(Object.assign(player, { account, feed, words }), options));
  });
  // If the server never answers, some retry is always under way, and Node would not exit by itself.
  process.exit();
}
