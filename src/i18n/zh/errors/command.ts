import type { CommandErrors } from '../../en/errors/command.js';

export const command: CommandErrors = {
  isInput: (path) => `${path} 就是要转换的文件，请换一个名字。`,
  outputExists: (path) => `${path} 已存在。要覆盖它，请加上 --force。`,
};
