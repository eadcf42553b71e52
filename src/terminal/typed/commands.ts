/** What people type, in any of the ways that they type it. */
import type { MoveKind } from '../../engine/game.js';

const WORDS = {
  help: ['help', 'h', '?', '帮助'],
  quit: ['quit', 'q', 'exit', '退出'],
  show: ['show', 'board', '显示'],
  new: ['new', 'new game', 'restart', '新游戏'],
  saved: ['saved', 'saved games', '存档'],
  share: ['share', 'link', '分享'],
  retry: ['retry', '重玩'],
  giveUp: ['give up', 'giveup', 'give-up', 'resign', '认输'],
  hint: ['hint', 'i', 'more', '提示'],
  why: ['why', '为什么'],
  odds: ['odds', '概率'],
  bot: ['bot', '机器人'],
  step: ['step', '单步'],
  undo: ['undo', 'u', 'retry from here', '撤销', '悔棋', '悔棋继续'],
  continue: ['continue', 'c', '继续', '再来一轮'],
  yes: ['y', 'yes', '是', '好'],
  no: ['n', 'no', '否', '不'],
  play: ['play', 'p', '开始'],
};

const CALLS = { mine: ['1', 'mine', 'm', '雷', '是雷', '有雷'], safe: ['0', 'safe', 's', '安全', '不是雷'] };

export type Word = keyof typeof WORDS;

const VERBS: Record<MoveKind, string[]> = {
  open: ['', 'o', 'open', '翻开'],
  mark: ['f', 'flag', '插旗'],
  chord: ['c', 'chord', '快速翻开'],
};

/** The row and column are as typed: from 1, and perhaps off the board. */
export interface TypedMove {
  readonly kind: MoveKind;
  readonly row: number;
  readonly column: number;
}

/** Lower case, with plain forms for full-width ones, and single spaces. */
export function tidy(line: string): string {
  return line
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u200b]+/g, ' ')
    .trim();
}

function withoutStop(line: string): string {
  return tidy(line).replace(/(?<=.)[.!?。]$/, '');
}

function find<Name extends string>(names: Record<Name, string[]>, text: string): Name | undefined {
  return (Object.keys(names) as Name[]).find((name) => names[name].includes(text));
}

export function parseWord(line: string): Word | undefined {
  return find(WORDS, withoutStop(line));
}

/** In the quiz: whether the cell is called a mine, or null if the line is no call. */
export function parseCall(line: string): boolean | null {
  const call = find(CALLS, withoutStop(line));
  return call ? call === 'mine' : null;
}

export function parseMove(line: string): TypedMove | undefined {
  const bare = tidy(tidy(line).replace(/[,;、()[\]"]/g, ' '));
  const [, verb, row, column] = /^([^\d +-]*) ?([+-]?\d+) ([+-]?\d+)$/.exec(bare) ?? [];
  const kind = find(VERBS, verb);
  return kind && { kind, row: Number(row), column: Number(column) };
}
