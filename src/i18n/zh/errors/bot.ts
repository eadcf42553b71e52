import type { BotErrors } from '../../en/errors/bot.js';

export const bot: BotErrors = {
  notAModule: (path, command) =>
    `--bot 只接受 JavaScript 模块，而 ${path} 不是。要运行程序，请用 --exec "${command}"。`,
  noCommand: '--exec 需要一条命令，例如 --exec "python3 bot.py"。',
  failed: (name, cause) => `机器人 ${name} 出错了：${cause}`,
  failedInGame: (name, game, cause) => `机器人 ${name} 在第 ${game} 局出错了：${cause}`,

  notABot: '它的默认导出不是创建机器人的函数。要运行读取局面的程序，请用 --exec。',
  threw: '它抛出了错误。',
  cannotLoad: '无法把它作为 JavaScript 模块加载。要运行任何语言的程序，请用 --exec。',
  moduleTimedOut: (seconds) =>
    `它在 ${seconds} 秒内没有回答，可能陷入了死循环，或在等待永远不会完成的异步操作。如果只是算得慢，请调大 --move-timeout。`,

  notAnArray: (answer) => `它的回答须是格子的数组，例如 [0, 17]，不能是 ${answer}。`,
  notACell: (value, last) =>
    `它的回答里有 ${value}，这不是格子。格子的编号是“行 * 宽度 + 列”，须是 0 到 ${last} 的整数。`,

  cannotStart: (cause) => `无法启动它：${cause}。`,
  notFound: '找不到它的命令。请照在终端里输入的样子给出，例如 "python3 bot.py" 或 "./bot"。',
  notExecutable: '它的命令不可执行。请写明解释器，例如 "python3 bot.py"，或对它运行 chmod +x。',
  exited: (status) => `它还没有回答就退出了，退出状态为 ${status}。它须一直回答到输入结束。`,
  killed: (signal) => `它还没有回答就被信号 ${signal} 终止了。`,
  programTimedOut: (seconds) =>
    `它在 ${seconds} 秒内没有回答。每输出一行都须刷新缓冲区，例如 Python 的 print(..., flush=True)。它也可能陷入了死循环，或要读完全部输入才回答。如果只是算得慢，请调大 --move-timeout。`,
  unfinishedLine: (text, seconds) =>
    `它输出了 ${text}，但在 ${seconds} 秒内没有换行。每个回答都须以换行结束，并刷新缓冲区。`,
  notAnAnswer: (line) => `它输出了 ${line}，这不是 [0, 17] 这样的 JSON 格子数组。其他内容请输出到标准错误。`,
  endlessLine: (start) => `它输出的一行太长，不可能是回答：${start}`,
  extraAnswer: (line) => `它在这里或更早的地方多给了回答，多出的一个是 ${line}。每个局面只能输出一行。`,
};
