/** What the typed game can print in any phase of a contest: the standings, the help, and what became of a result. */
import type { TerminalContest } from '../../game/contest.js';
import { indent, table } from '../../output/text.js';
import { formatStandings } from '../../reports/standings.js';
import { parseCommand } from '../commands.js';
import type { Dialogue } from '../dialogue.js';

export function printStandings(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  return dialogue.print(...formatStandings(played.contest, played.context), played.countdown);
}

export async function printResultNews(dialogue: Dialogue, played: TerminalContest): Promise<void> {
  for (const line of played.takeResultNews()) await dialogue.printWrapped(line);
}

/** Carries out `help` and `standings`. Resolves to false for any other line. */
export async function answerAnyTime(
  dialogue: Dialogue,
  played: TerminalContest,
  line: string,
): Promise<boolean> {
  const { t, words } = played.context;
  const command = parseCommand(line);
  if (command === 'standings') await printStandings(dialogue, played);
  else if (command === 'help')
    await dialogue.print(...t.rulesHelp, '', ...indent(table([...t.moveHelp, ...words.commandHelp])));
  else return false;
  return true;
}
