/** Parses the moves, commands and quiz answers that a player types, in English or Chinese. */
import type { MoveKind } from '../../engine/game.js';

const COMMANDS = {
  help: ['help', 'h', '?', '帮助'],
  quit: ['quit', 'q', 'exit', '退出'],
  show: ['show', 'board', '显示'],
  new: ['new', 'new game', 'restart', '新游戏'],
  saved: ['saved', 'saved games', '存档'],
  daily: ['daily', '每日', '每日一局'],
  share: ['share', 'link', '分享'],
  name: ['name', 'rename', '名字', '改名'],
  retry: ['retry', '重玩'],
  giveUp: ['give up', 'giveup', 'give-up', 'resign', '认输'],
  hint: ['hint', 'i', 'more', '提示'],
  answer: ['answer', '答案', '看答案'],
  skip: ['skip', '跳过'],
  why: ['why', '为什么'],
  odds: ['odds', '概率'],
  bot: ['bot', '机器人'],
  step: ['step', '单步'],
  undo: ['undo', 'u', 'retry from here', '撤销', '悔棋', '悔棋继续'],
  review: ['review', '复盘'],
  next: ['next', '下一个', '下一处'],
  back: ['back', 'previous', 'prev', '上一个', '上一处'],
  done: ['done', '返回'],
  continue: ['continue', 'c', '继续', '再来一轮'],
  yes: ['y', 'yes', '是', '好'],
  no: ['n', 'no', '否', '不'],
  play: ['play', 'p', 'start', '开始'],
  standings: ['standings', '排名'],
};

export type Command = keyof typeof COMMANDS;

const DAILY_WITH_LEVEL = /^(daily|每日一局)[ -]?(.+)$/;

const CALLS = { mine: ['1', 'mine', 'm', '雷', '是雷', '有雷'], safe: ['0', 'safe', 's', '安全', '不是雷'] };

const VERBS: Record<MoveKind, string[]> = {
  open: ['', 'o', 'open', '翻开'],
  mark: ['f', 'flag', '插旗'],
  chord: ['c', 'chord', '快速翻开'],
};

/** Longer lines are cut to this length. It holds every cell of Expert, and is just under what Linux lets one type. */
export const MAX_LINE_LENGTH = 4000;

/** How much of a text that is not understood is quoted back. */
const MAX_QUOTED = 20;

const WHOLE_NUMBER = /^[+-]?\d+$/;

/** The row and column are as they were typed. They count from 1, and may be off the board. */
interface TypedPlace {
  readonly row: number;
  readonly column: number;
}

/** One kind of move on one cell or several, or what is wrong with a line that was meant to name several. */
export type TypedMoves =
  | { readonly kind: MoveKind; readonly places: readonly TypedPlace[] }
  | { readonly notANumber: string }
  | { readonly oddCount: number }
  | { readonly tooLong: true };

export function excerptOf(text: string): string {
  return [...text.trim()].slice(0, MAX_QUOTED).join('');
}

/** Makes a line lower case, with plain characters in place of full-width ones, and single spaces. */
export function normalise(line: string): string {
  return line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u200b]+/g, ' ')
    .trim();
}

function withoutFullStop(line: string): string {
  return normalise(line).replace(/(?<=.)[.!?。]$/, '');
}

function lookUp<Name extends string>(names: Record<Name, string[]>, text: string): Name | undefined {
  return (Object.keys(names) as Name[]).find((name) => names[name].includes(text));
}

export function parseCommand(line: string): Command | undefined {
  const text = withoutFullStop(line);
  return lookUp(COMMANDS, text.replace(DAILY_WITH_LEVEL, '$1'));
}

/** The level in a line such as `daily expert`, or an empty string. */
export function wordAfterDaily(line: string): string {
  return DAILY_WITH_LEVEL.exec(withoutFullStop(line))?.[2] ?? '';
}

/** Reads an answer in the quiz: true for a mine, false for a safe cell, and null for anything else. */
export function parseCall(line: string): boolean | null {
  const call = lookUp(CALLS, withoutFullStop(line));
  return call ? call === 'mine' : null;
}

/** Reads a verb and pairs of numbers, such as `f 1 1 4 3`. Undefined for a line that does not look like a move. */
export function parseMoves(line: string): TypedMoves | undefined {
  const bare = normalise(normalise(line).replace(/[,;、()[\]"]|[.。]$/g, ' '));
  const [, verb, rest = ''] = /^([^\d +-]*) ?(.*)$/.exec(bare) ?? [];
  const kind = lookUp(VERBS, verb);
  const words = rest.split(' ');
  if (!kind || words.length < 2) return undefined;
  if (line.length >= MAX_LINE_LENGTH) return { tooLong: true };
  const notANumber = words.find((word) => !WHOLE_NUMBER.test(word));
  if (notANumber) return words.length > 2 ? { notANumber } : undefined;
  if (words.length % 2 === 1) return { oddCount: words.length };
  const placeAt = (at: number): TypedPlace => ({
    row: Number(words[at * 2]),
    column: Number(words[at * 2 + 1]),
  });
  return { kind, places: Array.from({ length: words.length / 2 }, (_, at) => placeAt(at)) };
}

/** Reads one row and column, spelt as in a move that opens a cell. */
export function parsePlace(text: string): TypedPlace | undefined {
  const moves = parseMoves(text);
  return moves && 'kind' in moves && moves.kind === 'open' && moves.places.length === 1
    ? moves.places[0]
    : undefined;
}
