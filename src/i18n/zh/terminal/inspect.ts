import type { inspect as english } from '../../en/terminal/inspect.js';

export const inspect: typeof english = {
  labels: {
    file: '文件',
    format: '格式',
    kind: '内容',
    player: '玩家',
    date: '日期',
    board: '棋盘',
    result: '结果',
    openCells: '已翻开',
  },
  inputs: { standardInput: '标准输入', theLink: '链接' },
  kinds: { board: '雷图', position: '局面' },
  results: { won: '胜', lost: '负', 'gave-up': '认输', unfinished: '未完成' },
  progress: (file, files) => `正在读取第 ${file} 个文件，共 ${files} 个`,
  passedOver: (files, first) =>
    `跳过了 ${files} 个不含录像或棋盘的文件${files > 1 ? '，例如' : '：'} ${first}`,
  done: (read, failed) => `已读取 ${read} 个文件。${failed ? `有 ${failed} 个无法读取。` : ''}`,
};
