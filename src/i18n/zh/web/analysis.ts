import type { analysis as english } from '../../en/web/analysis.js';

const nameOfSign = (sign: string): string => (sign === 'space' ? '空白' : `“${sign}”`);

export const analysis: typeof english = {
  brush: '画笔',
  tip: '粘贴、拖入或打开任意扫雷游戏的截图或字符网格，或者在棋盘上画出数字，就能看到概率和最佳走法。',
  current: '当前对局',
  currentUnranks: '分析进行中的对局算作使用帮助，这一局将不计排名。',
  clear: '清空',
  redo: '重做',
  lastGame: '上一局',
  reviewLastGame: '复盘上一局',
  noLastGame: '先玩完一局，就能在这里复盘。',
  text: '文本',
  textHelp: '0 到 8 是数字，F 是旗，H 或句点是未翻开的格子。',
  unreadable: (cause) => `无法识别这个局面。${cause}`,
  copyLink: '复制链接',
  copyText: '复制为文本',
  noTotal: '没有总雷数，所以没有概率。',
  assumedTotal: (mines) => `已假定有 ${mines} 颗雷。`,
  leaveUnknown: '改为未知',
  search: { start: '精确求解', running: '正在穷举所有布局', cancel: '取消' },
  edges: {
    name: '被截断的边',
    about: '如果这只是棋盘的一部分，请标出棋盘还向哪些方向延伸。那里的数字也算上了你看不到的格子。',
    sides: { top: '上边', right: '右边', bottom: '下边', left: '左边' },
    offer: '只是棋盘的一部分？',
    areCut: '棋盘在画斜线的格子处继续延伸，所以没有概率。',
    change: '更改',
  },
  zero: {
    question: '哪个符号表示周围没有雷的已翻开格子？',
    choice: (sign) => (sign === '0' ? '都不是' : nameOfSign(sign)),
    assumed: (sign) =>
      sign === '0' ? '没有把任何符号当作已翻开的 0。' : `已把${nameOfSign(sign)}当作已翻开的 0。`,
  },
  picture: {
    name: '你的图片',
    reading: '正在识别图片…',
    check: '用画笔点格子即可改正。',
    doubts: (count) => `带虚线框的 ${count} 格可能识别有误。用画笔点一下即可改正。`,
    doubtful: '可能识别有误',
    areRight: '没有错',
    corrected: (count) => `另外 ${count} 个外观相同的格子也一起改了。`,
    onlyOne: '只改这一格',
    adjust: '裁剪或指定大小',
    howToAdjust: '把两个角拖到棋盘的角上。行数和列数留空，则自动识别。',
    corners: ['左上角', '右下角'],
    found: '自动',
    bothOrNeither: '行数和列数要么都填，要么都不填。',
    read: '重新识别',
  },
};
