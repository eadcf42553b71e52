/** What the typed game can print in any phase of a contest: the standings, the help, and what became of a result. */
import type { ContestView } from '../../game/contest.js';
import { indent, table } from '../../output/text.js';
import { formatStandings } from '../../reports/standings.js';
import { parseCommand } from '../commands.js';
import type { Dialogue } from '../dialogue.js';

export function printStandings(dialogue: Dialogue, view: ContestView): Promise<void> {
  return dialogue.print(...formatStandings(view.contest, view.context), view.countdown);
}

export async function printResultNews(dialogue: Dialogue, view: ContestView): Promise<void> {
  for (const line of view.takeResultNews()) await dialogue.printWrapped(line);
}

/** Carries out `help` and `standings`. Resolves to false for any other line. */
export async function answerAnyTime(dialogue: Dialogue, view: ContestView, line: string): Promise<boolean> {
  const { t, words } = view.context;
  const command = parseCommand(line);
  if (command === 'standings') await printStandings(dialogue, view);
  else if (command === 'help')
    await dialogue.print(...t.rulesHelp, '', ...indent(table([...t.moveHelp, ...words.commandHelp])));
  else return false;
  return true;
}
