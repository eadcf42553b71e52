/** Parses the moves, commands and quiz answers that a player types, in English or Chinese. */
import type { MoveKind } from '../../engine/game.js';

const COMMANDS = {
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

const VERBS: Record<MoveKind, string[]> = {
  open: ['', 'o', 'open', '翻开'],
  mark: ['f', 'flag', '插旗'],
  chord: ['c', 'chord', '快速翻开'],
};

/** The row and column are as they were typed. They count from 1, and may be off the board. */
export interface TypedMove {
  readonly kind: MoveKind;
  readonly row: number;
  readonly column: number;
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

export function parseCommand(line: string): keyof typeof COMMANDS | undefined {
  return lookUp(COMMANDS, withoutFullStop(line));
}

/** Reads an answer in the quiz: true for a mine, false for a safe cell, and null for anything else. */
export function parseCall(line: string): boolean | null {
  const call = lookUp(CALLS, withoutFullStop(line));
  return call ? call === 'mine' : null;
}

export function parseMove(line: string): TypedMove | undefined {
  const bare = normalise(normalise(line).replace(/[,;、()[\]"]/g, ' '));
  const [, verb, row, column] = /^([^\d +-]*) ?([+-]?\d+) ([+-]?\d+)$/.exec(bare) ?? [];
  const kind = lookUp(VERBS, verb);
  return kind && { kind, row: Number(row), column: Number(column) };
}
