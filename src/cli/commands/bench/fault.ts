/** The fault of a user's bot, which ends a run of `demine bench`. */
import type { Position } from '../../../engine/cell.js';
import { type Reason, wordReason } from '../../../engine/errors/reason.js';

const MAX_EXCERPT = 80;

/** What a bot was last asked. `game` counts from 1. */
export interface Question {
  readonly game: number;
  readonly cells: Position['cells'];
}

export class BotFault extends Error {
  readonly reason: Reason;
  /** Null if the bot failed before its first game. */
  readonly question: Question | null;
  /** The bot's own error, or the end of its standard error. It may hold any characters. */
  readonly output: string;

  constructor(reason: Reason, question: Question | null, output = '') {
    super(wordReason(reason));
    this.reason = reason;
    this.question = question;
    this.output = output;
  }
}

export function excerpt(text: string, length = MAX_EXCERPT): string {
  return text.length > length ? `${text.slice(0, length)}...` : text;
}
