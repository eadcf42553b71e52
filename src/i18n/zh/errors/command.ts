import type { CommandErrors } from '../../en/errors/command.js';

export const command: CommandErrors = {
  standardInput: '标准输入',
  theLink: '链接',
  about: (name, message) => `${name}：${message}`,
  cannotRead: (name, cause) => `无法读取“${name}”：${cause}。`,
  cannotReadIt: (cause) => `无法读取：${cause}。`,
  tooLarge: (name, megabytes) => `${name}：内容超过了 ${megabytes} MB 的上限。`,
  cannotWrite: (path, cause) => `无法写入“${path}”：${cause}。`,
  cannotWriteOutput: (cause) => `无法写出结果：${cause}。`,

  isInput: (path) => `${path} 就是要转换的文件，请换一个名字。`,
  outputExists: (path) => `${path} 已存在。要覆盖它，请加上 --force。`,
  nothingToInspect: (folders) => `${folders.join('、')} 中没有录像或棋盘。`,
  chooseZero: (message, signs) => `${message}请加上 ${signs.map((sign) => `--zero ${sign}`).join(' 或 ')}。`,
  mayBeCut: (message) => `${message}如果这只是棋盘的一部分，请加上 --cut。`,
  mayBeMisread: (message, rows) => `${message}图片可能识别有误。读到的各行是 ${rows.join(' ')}`,
  tooManyClues: (name, most) => `${name}：尚未确定的数字超过了 ${most} 个的上限。`,
  nothingPlayed: '你还没有在这里玩过。请给出要复盘的录像。',
  notAReplay: (name, kind) => `${name}：这是${kind === 'board' ? '雷图' : '局面'}，没有可以复盘的操作。`,
  noSuchMove: (move, moves) => `没有第 ${move} 步：这局一共 ${moves} 步。`,

  exportWouldLose: (path) =>
    `${path} 已存在，而且含有这次导出里没有的内容。请换一个名字，或用 --force 覆盖。`,
  exportIsDatabase: (path) => `不能写入 ${path}：它就是数据库本身。`,
  exportClosed: '导出没有完成：输出已被关闭。',
  noSuchPlayer: (typed, found, total) =>
    `没有署名为“${typed}”的录像。找到的名字有${found.map((name) => `“${name}”`).join('、')}` +
    `${total > found.length ? `等 ${total} 个` : ''}。名字末尾加 * 可匹配任意结尾。`,
  noSuchId: (id) =>
    `没有 ID 为 ${id} 的对局或导入，未删除任何内容。可用 progress --games 或 records --list-imports 查看 ID。`,
  ambiguousId: (id) => `有好几局的 ID 以 ${id} 开头。可用 progress --games --json 查看完整的 ID。`,
  noSuchProgram: (typed, found) => `这些对局里没有来自“${typed}”的。它们来自 ${found.join('、')}。`,
  noName: '你在这台服务器上还没有名字。用 --name 加入。',
  hasName: (name) =>
    `你在这台服务器上的名字是 ${name}，换用别的密钥会丢掉它。请先删除它，或改用另一个 DEMINE_HOME。`,
  notYourName: (name) => `你在这台服务器上的名字是 ${name}。要删除，请给出这个名字。`,
  onlyLevels: '共享英雄榜只对标准难度排名。',

  threadEnded: '它结束了自己的线程。',
  otherRun: (path) => `${path} 里的结果来自另一次测量，棋盘、对局或选项与这次不同。`,
  otherSolver: (path, wins, games) =>
    `${path} 里是另一个求解器的结果（${games} 局胜 ${wins} 局），未作改动。请换一个新文件。`,
  cannotUse: (path, cause) => `无法使用“${path}”：${cause}。`,
};
