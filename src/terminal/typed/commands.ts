/** What people type, in any of the ways that they type it. */
import type { MoveKind } from '../../engine/game.js';

const WORDS = {
  help: ['help', 'h', '?', '帮助'],
  quit: ['quit', 'q', 'exit', '退出'],
  show: ['show', 'board', '显示'],
  new: ['new', 'new game', 'restart', '新游戏'],
  retry: ['retry', '重玩'],
  giveUp: ['give up', 'giveup', 'give-up', 'resign', '认输'],
  yes: ['y', 'yes', '是', '好'],
  no: ['n', 'no', '否', '不'],
  play: ['play', 'p', '开始'],
};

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

function find<Name extends string>(names: Record<Name, string[]>, text: string): Name | undefined {
  return (Object.keys(names) as Name[]).find((name) => names[name].includes(text));
}

export function parseWord(line: string): Word | undefined {
  return find(WORDS, tidy(line).replace(/[.!。]$/, ''));
}

export function parseMove(line: string): TypedMove | undefined {
  const bare = tidy(tidy(line).replace(/[,;、()[\]"]/g, ' '));
  const [, verb, row, column] = /^([^\d +-]*) ?([+-]?\d+) ([+-]?\d+)$/.exec(bare) ?? [];
  const kind = find(VERBS, verb);
  return kind && { kind, row: Number(row), column: Number(column) };
}
