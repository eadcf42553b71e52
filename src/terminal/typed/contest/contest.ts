/** A contest in the typed game: its lobby, its boards, and the wait for its close. */
import { describeRules } from '../../../i18n/sentences/contests.js';
import type { ContestView } from '../../game/contest.js';
import { Dialogue } from '../dialogue.js';
import { playBoards } from './boards.js';
import { answerAnyTime, printResultNews, printStandings } from './news.js';
import { askBefore, askOrWait, waitOrQuit } from './waiting.js';

/** The seconds before the start at which the lobby repeats its countdown. */
const COUNTDOWN_MARKS = [3600, 600, 300, 60, 30, 10];

async function waitInLobby(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { feed, t, words } = view.context;
  const marksLeft = (): number => COUNTDOWN_MARKS.filter((mark) => mark < feed.secondsLeft).length;
  const named = new Set(view.contest.standings.map(({ player }) => player));
  const newcomers = () => view.contest.standings.filter(({ player }) => !named.has(player));
  await dialogue.printWrapped(words.youAreIn(view.contest.me.name));
  await dialogue.printWrapped(view.describePlayers());
  await dialogue.print(view.countdown);
  let [marks, wasOffline] = [marksLeft(), false];
  while (view.phase === 'lobby') {
    const hasNews = (): boolean =>
      marksLeft() !== marks || newcomers().length > 0 || view.isOffline !== wasOffline;
    const line = await askOrWait(dialogue, () => view.phase !== 'lobby' || hasNews());
    if (view.phase !== 'lobby') return;
    const joined = newcomers();
    for (const { player } of joined) named.add(player);
    [marks, wasOffline] = [marksLeft(), view.isOffline];
    if (joined.length > 0) await dialogue.printWrapped(words.newcomers(joined.map(({ name }) => name)));
    if (line && !(await answerAnyTime(dialogue, view, line))) await dialogue.print(t.notBegun);
    await dialogue.print(view.countdown, ...(wasOffline ? [words.reconnecting] : []));
  }
}

async function waitForClose(dialogue: Dialogue, view: ContestView): Promise<void> {
  const { words } = view.context;
  await dialogue.print(words.allPlayed, words.waitTip);
  while (view.phase === 'done') {
    await printResultNews(dialogue, view);
    const line = await askBefore(dialogue, () => view.phase !== 'done' || view.hasResultNews);
    if (line === undefined || (await answerAnyTime(dialogue, view, line))) continue;
    await (line.trim() ? dialogue.print(words.allPlayed) : printStandings(dialogue, view));
  }
}

/** Resolves when the player leaves, the input ends, or the contest is over for them. */
export async function playTypedContest(view: ContestView): Promise<void> {
  const { context, contest } = view;
  const { feed, t, words } = context;
  const dialogue = new Dialogue(context);
  await dialogue.run(async () => {
    await dialogue.print(contest.name, describeRules(contest, t, words));
    await dialogue.printWrapped(words.howRanked);
    while (view.phase !== 'out' && feed.state !== 'closed') {
      if (view.phase === 'lobby') await waitInLobby(dialogue, view);
      else if (view.phase === 'boards') await playBoards(dialogue, view);
      else if (view.phase === 'done') await waitForClose(dialogue, view);
      else {
        await dialogue.print(words.states.closing);
        // Only the server can say that the standings are final, or that the contest was extended at the last moment.
        await waitOrQuit(dialogue, () => feed.state !== 'closing' || view.isOffline);
        if (feed.state === 'closing') return;
      }
    }
  });
}
