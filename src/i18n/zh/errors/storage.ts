import type { StorageErrors } from '../../en/errors/storage.js';

/** The system, SQLite and PostgreSQL word their errors in English, so this has more codes than English needs. */
const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: '文件或文件夹不存在',
  ENOTDIR: '路径中有一部分不是文件夹',
  EEXIST: '路径中有一部分不是文件夹',
  EISDIR: '它是一个文件夹',
  EACCES: '没有权限',
  EPERM: '不允许这项操作',
  EROFS: '磁盘是只读的',
  ENOSPC: '磁盘已满',
  EDQUOT: '磁盘配额已用完',
  EFBIG: '文件会超过大小上限',
  EPIPE: '读取方已经关闭',
  ELOOP: '符号链接形成了循环',
  ENAMETOOLONG: '名字太长',
  EMFILE: '打开的文件太多',
  EBUSY: '它正被占用',
  EIO: '读写设备出错',
  EINVAL: '系统不接受这个值',
  ECONNREFUSED: '连接被拒绝',
  ECONNRESET: '连接被中断',
  ETIMEDOUT: '连接超时',
  ENOTFOUND: '找不到这台主机',
  EAI_AGAIN: '暂时无法解析主机名',
  EHOSTUNREACH: '无法连到这台主机',
  ENETUNREACH: '网络不通',
  SQLITE_NOTADB: '它不是数据库文件',
  SQLITE_CORRUPT: '数据库已损坏',
  SQLITE_BUSY: '数据库正被其他程序锁定',
  SQLITE_READONLY: '数据库是只读的',
  SQLITE_FULL: '磁盘已满',
  ERR_INVALID_URL: '网址的格式不对',
  '28000': '这个用户不存在或无权连接',
  '28P01': '用户名或密码不对',
  '3D000': '没有这个数据库',
  '42501': '这个用户的权限不够',
};

/** The errors of PostgreSQL's client library have no code. */
const UNCODED_CAUSES: readonly [RegExp, string][] = [
  [/connection timeout|timeout e|read timeout/, '连接超时'],
  [/^Connection terminated/, '连接被中断'],
  [/password must be/, '需要密码'],
];

const REPAIR = '要修复，请先运行 demine records --export 文件名，再用 --import 导入该文件或备份。';

export const storage: StorageErrors = {
  system: (code, message) =>
    SYSTEM_CAUSES[code] ?? UNCODED_CAUSES.find(([pattern]) => pattern.test(message))?.[1] ?? message,
  notAFile: '它不是文件',
  empty: '它是空的',
  cutShort: '内容不完整',
  foreign: '它是别的用途的数据库',
  newer: '它来自较新版本的 Demine',
  failsCheck: '它没有通过完整性检查',
  readOnlyFolder: '它所在的文件夹是只读的',
  inUse: '另一个 Demine 正在使用它',
  changedWhileRead: (path) => `${path} 在读取过程中被改动了`,
  encoding: (encoding) => `它的编码是 ${encoding}，而保存名字需要 UTF8`,
  noSqlite: (platform, architecture) => `SQLite 程序库 libsql 无法在本机（${platform}，${architecture}）运行`,

  notSavingReadOnly: (path) => `无法保存：${path} 是只读的。`,
  notSavingDamaged: (path) => `无法保存：${path} 已损坏，未作改动。${REPAIR}`,
  notSavingNewer: (path) => `无法保存：${path} 来自较新版本的 Demine，未作改动。`,
  notSaving: (path, cause) => `无法保存：打不开 ${path}（${cause}）。`,
  unreadableGames: (path) => `${path} 已损坏，无法读取其中的对局。${REPAIR}`,
  cannotSaveGames: (cause) => `无法保存对局：${cause}。`,
  cannotRebuild: (path, cause) => `${path} 已损坏，且无法重建：${cause}。`,
  nothingRescued: (path) =>
    `${path} 里没有可以读取的对局，未导出任何内容。要修复，请用 --import 导入备份；要重新开始，请把它移走。`,
};
