/** A contest in the typed game: its lobby, its boards, and the wait for its close. */
import { describeRules } from '../../../i18n/sentences/contests.js';
import type { TerminalContest } from '../../game/contest.js';
import { Dialogue } from '../dialogue.js';
import { playBoards } from './boards.js';
import { answerAnyTime, printResultNews, printStandings } from './news.js';
import { askBefore, askOrWait, waitOrQuit } from './waiting.js';

/** The seconds before the start at which the lobby repeats its countdown. */
const COUNTDOWN_MARKS = [3600, 600, 300, 60, 30, 10];

async function waitInLobby(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { feed, t, words } = played.context;
  const marksLeft = (): number => COUNTDOWN_MARKS.filter((mark) => mark < feed.secondsLeft).length;
  const named = new Set(played.contest.standings.map(({ player }) => player));
  const newcomers = () => played.contest.standings.filter(({ player }) => !named.has(player));
  await dialogue.printWrapped(words.youAreIn(played.contest.me.name));
  await dialogue.printWrapped(played.describePlayers());
  await dialogue.print(played.countdown);
  let [marks, wasOffline] = [marksLeft(), false];
  while (played.phase === 'lobby') {
    const hasNews = (): boolean =>
      marksLeft() !== marks || newcomers().length > 0 || played.isOffline !== wasOffline;
    const line = await askOrWait(dialogue, () => played.phase !== 'lobby' || hasNews());
    if (played.phase !== 'lobby') return;
    const joined = newcomers();
    for (const { player } of joined) named.add(player);
    [marks, wasOffline] = [marksLeft(), played.isOffline];
    if (joined.length > 0) await dialogue.printWrapped(words.newcomers(joined.map(({ name }) => name)));
    if (line && !(await answerAnyTime(dialogue, played, line))) await dialogue.print(t.notBegun);
    await dialogue.print(played.countdown, ...(wasOffline ? [words.reconnecting] : []));
  }
}

async function waitForClose(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  const { words } = played.context;
  await dialogue.print(words.allPlayed, words.waitTip);
  while (played.phase === 'done') {
    await printResultNews(dialogue, played);
    const line = await askBefore(dialogue, () => played.phase !== 'done' || played.hasResultNews);
    if (line === undefined || (await answerAnyTime(dialogue, played, line))) continue;
    await (line.trim() ? dialogue.print(words.allPlayed) : printStandings(dialogue, played));
  }
}

/** Resolves when the player leaves, the input ends, or the contest is over for them. */
export async function playTypedContest(played: TerminalContest): Promise<void> {
  const { context, contest } = played;
  const { feed, t, words } = context;
  const dialogue = new Dialogue(context);
  await dialogue.run(async () => {
    await dialogue.print(contest.name, describeRules(contest, t, words));
    await dialogue.printWrapped(words.howRanked);
    while (played.phase !== 'out' && feed.state !== 'closed') {
      if (played.phase === 'lobby') await waitInLobby(dialogue, played);
      else if (played.phase === 'boards') await playBoards(dialogue, played);
      else if (played.phase === 'done') await waitForClose(dialogue, played);
      else {
        await dialogue.print(words.states.closing);
        // Only the server can say that the standings are final, or that the contest was extended at the last moment.
        await waitOrQuit(dialogue, () => feed.state !== 'closing' || played.isOffline);
        if (feed.state === 'closing') return;
      }
    }
  });
}
