/** Puts the results of `demine bench`, or a bot's fault, into lines of text and into the fields of `--json`. */
import { stripVTControlCharacters } from 'node:util';
import { type Board, makeBoard } from '../../../engine/board.js';
import { looksOf, rowsOfLooks } from '../../../engine/cell.js';
import type { Reason } from '../../../engine/errors/reason.js';
import type { BenchMessages } from '../../../i18n/catalogues/bench.js';
import { BOT_ERRORS } from '../../../i18n/en/errors/bot.js';
import { pairedDifference, winInterval } from '../../../solver/win-rate.js';
import { indent, padEnd, sanitise } from '../../../terminal/output/text.js';
import { type BotFault, excerpt } from './fault.js';
import type { Tally } from './tally.js';

const LABEL_WIDTH = 12;
const MAX_SHOWN_CELLS = 10_000;
const MAX_OUTPUT_LINES = 20;
const MAX_OUTPUT_WIDTH = 300;

/** One bot's part of the report. */
export interface BotReport {
  readonly json: object;
  readonly lines: string[];
}

interface Contents {
  /** A program's CPU time is spent in other processes, where Node cannot measure it. */
  readonly isProgram?: boolean;
  /** Demine's own results, if these are another bot's. */
  readonly against?: Tally;
  readonly judgesLosses: boolean;
  /** Where this bot's losses were saved. */
  readonly folder?: string;
}

const points = (share: number): string => (share * 100).toFixed(2);

export function reportOn(tally: Tally, contents: Contents, t: BenchMessages): BotReport {
  const { isProgram, against, judgesLosses, folder } = contents;
  const { slowestMoveMs, answers, losses } = tally;
  const games = tally.wins.length;
  const wins = tally.wins.reduce((sum, won) => sum + won, 0);
  const [winRate, interval] = [wins / games, winInterval(wins, games)];
  const cpuMsPerGame = isProgram ? null : tally.cpuMs / games;
  const answerMsPerGame = tally.answerMs / games;
  const fingerprint = tally.hash.toString(16).padStart(8, '0');
  const difference = against && pairedDifference(tally.wins, against.wins);

  const lines: string[] = [];
  const add = (label: string, value: string) => lines.push(`  ${padEnd(label, LABEL_WIDTH)} ${value}`);
  add(t.labels.won, t.won(wins, points(winRate), interval.map(points)));
  if (cpuMsPerGame === null) add(t.labels.wallTime, t.wallTime(answerMsPerGame.toFixed(2)));
  else add(t.labels.cpuTime, t.cpuTime(cpuMsPerGame.toFixed(2)));
  add(t.labels.slowestMove, t.slowestMove(slowestMoveMs.toFixed(0)));
  add(t.labels.fingerprint, fingerprint);
  if (judgesLosses)
    add(
      t.labels.losses,
      t.losses(losses.provableMine, losses.needlessGuess, losses.forcedGuess, losses.undecided),
    );
  if (folder !== undefined) add(t.labels.replays, t.replays(games - wins, folder));
  if (difference)
    add(t.labels.difference, t.difference(points(difference.mean), difference.interval.map(points)));

  const json = {
    ...{ wins, winRate, interval, cpuMsPerGame, slowestMoveMs, fingerprint },
    ...(judgesLosses && { losses }),
    ...(against && { answers, answerMsPerGame, difference }),
  };
  return { json, lines };
}

/** A traceback ends with its cause, and a JavaScript stack starts with it, so a long text loses its middle. */
function linesOfOutput(output: string): string[] {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .map((line) => line.trimEnd())
    .filter(Boolean);
  const shorten = (line: string): string =>
    line.length > 2 * MAX_OUTPUT_WIDTH
      ? excerpt(line, MAX_OUTPUT_WIDTH) + line.slice(-MAX_OUTPUT_WIDTH)
      : line;
  if (lines.length > MAX_OUTPUT_LINES) lines.splice(2, lines.length - MAX_OUTPUT_LINES + 1, '...');
  return lines.map(shorten);
}

/** The first line is the whole cause. The position and the bot's own words follow it. */
export function describeFault(
  { reason, question, output }: BotFault,
  { bot, board, t, word }: { bot: string; board: Board; t: BenchMessages; word(reason: Reason): string },
): string {
  const headline = question
    ? BOT_ERRORS.failedInGame(bot, question.game, reason)
    : BOT_ERRORS.failed(bot, reason);
  const lines = [`demine: ${word(headline)}`];
  if (question && question.cells.length > MAX_SHOWN_CELLS) lines.push(t.fault.tooLarge(makeBoard(board)));
  else if (question)
    lines.push(
      t.fault.position(makeBoard(board)),
      ...indent(rowsOfLooks(board.width, looksOf(question.cells))),
    );
  const ownWords = linesOfOutput(output);
  if (ownWords.length > 0) lines.push(t.fault.output, ...indent(ownWords));
  return lines.map((line) => sanitise(line)).join('\n');
}
