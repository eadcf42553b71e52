import type { UsageErrors } from '../../en/errors/usage.js';
import { help } from '../terminal/help.js';

const didYouMean = (similar: readonly string[]): string =>
  similar.length === 0 ? '' : `你要用的是不是 ${similar.join(' 或 ')}？`;

const flagOf = (flags: string): string => flags.split(' ')[0];

export const usage: UsageErrors = {
  unknownCommand: (name, similar) => `没有“${name}”这个命令。${didYouMean(similar)}`,
  unknownOption: (flag, similar) => `没有“${flag}”这个选项。${didYouMean(similar)}`,
  missingArgument: (name) => `缺少参数 <${help.placeholder(name)}>。`,
  excessArguments: (command, most, given) =>
    `参数太多：${command} ${most === 0 ? '不接受参数' : `最多接受 ${most} 个参数`}，却收到了 ${given} 个。`,
  missingValue: (flags) => `选项 ${flagOf(flags)} 后面需要一个值。`,
  conflict: (flags, other) => `${flagOf(flags)} 不能与 ${flagOf(other)} 同时使用。`,
  invalidValue: (flags, value, advice) => `选项 ${flagOf(flags)} 的值“${value}”无效。${advice}`,

  choices: (choices) => `可选的值有 ${choices.join('、')}。`,
  edges: '请从 top、right、bottom、left 中选择，用逗号隔开；或者填 all 或 none。',
  crop: '请给出四个整数像素值：左、上、宽、高，例如 40,120,480,256。',
  size: '请给出列数和行数，例如 30x16。',
  onlyForPictures: (flag) => `${flag} 只用于图片。`,
  languages: '可选的语言有 en 和 zh。',
  wholeNumber: (least, most) => `须为 ${least} 到 ${most} 的整数。`,
  seconds: '请给出不超过一天的秒数，例如 10、0.5 或 500ms；0 表示不限。',
  date: '请给出某一天、某个月或某一年，年份在前，例如 2024-03-01、2024-03 或 2024。',
  serverAddress: '请给出服务器启动时显示的地址，例如 http://192.168.1.5:3016/。',
  gameAddress: '请给出完整的网址，例如 https://example.org/demine/。',
  hostAddress: '请给出一个地址，例如 127.0.0.1 或 0.0.0.0。',
  rules: (names) => `可选的规则有 ${names.join('、')}，其中 spread 可以带数字，例如 spread=4。`,

  needs: (flag, other) => `${flag} 需要与 ${other} 一起使用。`,
  onlyFor: (flag, other) => `${flag} 只能与 ${other} 一起使用。`,
  excludes: (flag, other) => `${flag} 不能与 ${other} 同时使用。`,
  logicNeedsNoGuess: (mode) => `--logic 只适用于无猜模式（no-guess），不适用于 ${mode}。`,
  start: (rows, columns) =>
    `--start 的格式是“行,列”，行须在 1 到 ${rows} 之间，列须在 1 到 ${columns} 之间。`,
  layoutNeedsFile: '标准输入要用来读取操作，所以 --layout 需要一个文件。',
  linkHoldsBoard: '链接里已经有棋盘，不能再用 --layout、--seed 或 --logic。',
  dailyIsFixed: '每日一局对所有人都一样，不能使用 --layout、--seed、--logic、--mode 或 --rules。',
  rangeNeedsDeal: '--bbbv 只用于新生成的棋盘，不能用于每日一局、链接或 --layout。',
  dailyLevels: '每日一局只有 beginner（9x9）、intermediate（16x16）和 expert（30x16）三种。',
  otherLayout: (found, asked) => `雷图是 ${found} 的，不是 ${asked}。`,
  puzzleKinds: (kinds) => `练习题的种类有 ${kinds.join('、')}。`,
  quizSizes: '测验的尺寸只有 3x3、6x6 和 9x9。',
  transferIsWhole: '导出和导入针对全部对局，不能指定棋盘或模式。',
  takesNoBoard: (flag) => `${flag} 不能指定棋盘或模式。`,
  noTarget: (formats) => `请用 --to 或输出文件的扩展名指定格式：${formats.join('、')}。`,
  mbfIsBinary: 'MBF 不是文本格式，请指定要写入的文件。',
};
