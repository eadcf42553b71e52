import type { fullScreen as english } from '../../en/terminal/full-screen.js';
import { play } from '../play.js';

const key = (keys: string, meaning: string): [string, string] => [keys, meaning];

const move = key('方向键', '移动');
const open = key('空格', '翻开');
const flag = key('f', '插旗');
const newGame = key('n', '新游戏');
const retry = key('r', '重玩本局');
const retryFromHere = key('u', play.retryFromHere);
const openReview = key('e', '复盘');
const step = key('.', '单步');
const stop = key('esc', '停止');
const done = key('esc', '收起');
const cancel = key('esc', '取消');
const close = key('esc', '返回');
const size = key('3 6 9', '大小');
const menu = key('m', '菜单');
const help = key('?', '帮助');
const quit = key('q', '退出');

export const fullScreen: typeof english = {
  settings: '设置',
  names: '名字',
  nameField: '名字',
  namesAbout: '修改你的名字，或某条最佳成绩的署名。',
  nameIsLocal: '今后的本机最佳成绩会署这个名字。',
  nameIsPublic: '共享英雄榜上的名字也会一并修改，任何人都能看到。',
  recordOnly: '只修改这一条记录。',
  puzzlesName: '练习题',
  puzzlesAbout: '按你的水平出题的小局面。',
  help: '帮助',
  back: '返回',
  on: '开',
  off: '关',
  systemLanguage: '跟随系统',
  minesHint: '颗数，或 15% 这样的百分比',
  wholeSeconds: (seconds) => `${seconds} 秒`,
  riskElsewhere: (risk) => `其余格子 ${risk}`,
  confirmEndGame: (key) => `这会结束本局。再按一次 ${key} 确认。`,
  noUnfinishedClue: '所有数字周围的格子都已翻开或插旗。',
  onlyUnfinishedClue: '只剩这一个未完成的数字。',
  tooSmall: '请放大窗口',
  legends: {
    playing: [move, open, flag, key('i', '提示'), key('p', '暂停'), menu, help, quit],
    won: [newGame, retry, menu, help, quit],
    lost: [newGame, retry, key('v', '显示全盘'), menu, help, quit],
    paused: [key('p', '继续'), newGame, menu, help, quit],
    moves: [move, open, flag],
    jump: key('tab', '下一个数字'),
    more: key('i', '继续'),
    back: key(',', '上一步'),
    why: key('i', '为什么'),
    undo: key('u', '撤销'),
    retryFromHere,
    hideOdds: key('o', '关闭概率'),
    hint: [done, help],
    move: [open, flag, done, help],
    proof: [retryFromHere, newGame, done, help],
    bot: { running: [key('b', '暂停'), step, stop, quit], paused: [key('b', '继续'), step, stop, quit] },
    quiz: [key('1', '是雷'), key('0', '安全'), size, quit],
    quizOver: [size, key('回车', '再来一轮'), quit],
    puzzle: {
      moves: [move, open, flag],
      nudge: key('i', '提示'),
      answer: key('i', '看答案'),
      retry: key('回车', '再试一次'),
      next: key('回车', '下一题'),
      again: key('回车', '再来一次'),
      skip: key('n', '跳过'),
      exit: quit,
    },
    dealing: [cancel],
    failed: [key('回车', '改玩普通棋盘'), cancel],
    naming: [key('回车', '保存'), key('esc', '不用了')],
    renaming: [key('回车', '保存'), cancel],
    rename: key('tab', '改署名'),
    menu: [move, key('回车', '选择'), close],
    help,
    quit,
    scroll: key('方向键', '滚动'),
    close,
    openReview,
    review: {
      finding: key('tab', '下一处'),
      move: key('左右键', '逐步看'),
      summary: key('e', '总览'),
      leave: key('esc', '回到对局'),
    },
  },
  boardKeyHelp: [
    ['方向键 hjkl wasd', '移动（数字键：2 上，4 左，6 右，8 下）'],
    ['home end pgup pgdn', '大步移动'],
    ['tab ] shift-tab [', '跳到下一个或上一个未完成的数字'],
    ['空格 回车 5', '翻开；在数字上则快速翻开'],
    ['f 0', '插旗'],
    ['c', '快速翻开'],
    ['鼠标', '左键翻开，右键插旗；左右齐按或中键快速翻开'],
  ],
  keyHelp: [
    ['i , esc', '提示，或输的原因：继续、上一步、收起'],
    ['o', '每一格有雷的概率'],
    ['b . esc', '机器人：开始或暂停、单步、停止'],
    ['u', `踩雷后${play.retryFromHere}，此后可以撤销`],
    ['p', '暂停'],
    ['n r g', '新游戏、重玩本局、认输'],
    ['e v', '结束后复盘、显示全盘'],
    ['m esc', '菜单'],
    ['q', '退出，进行中的对局会保存'],
  ],
};
