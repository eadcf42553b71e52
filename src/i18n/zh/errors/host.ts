import type { HostErrors } from '../../en/errors/host.js';

export const host: HostErrors = {
  portInUse: (port) => `端口 ${port} 已被其他程序占用。请用 --port 另选一个（npm start -- --port 8080）。`,
  portForbidden: (port) => `你没有权限监听端口 ${port}。请用 --port 另选一个。`,
  foreignHost: (address) => `“${address}”不是本机的地址。请用 --host 另选一个。`,
  cannotListen: (address, port, cause) => `无法监听 ${address} 的端口 ${port}：${cause}。`,
  notAProxy: (entry) => `--trust-proxy 需要 10.0.0.5 或 10.1.0.0/16 这样的地址，不能是“${entry}”。`,

  notADatabase: '--database 需要 SQLite 文件的路径，或以 postgres:// 开头的网址。',
  unescapedPassword: '在 PostgreSQL 网址里，密码中的 /、?、# 和 @ 须分别写成 %2F、%3F、%23 和 %40。',
  cannotOpenHall: (where, cause) => `打不开 ${where} 里的英雄榜：${cause}。`,
  servedWithoutHall: (why) => `${why}游戏照常提供，只是没有共享英雄榜。`,
  databaseFailed: (cause) => `数据库出错了：${cause}。`,

  needsNewFile: '请给出一个新文件的路径。',
  backupExists: (path) => `${path} 已存在。请给出一个新文件的路径。`,
  cannotBackUp: (path, cause) => `无法备份到“${path}”：${cause}。`,
  hallNotEmpty: '英雄榜不是空的。请恢复到一个新的数据库。',
  unknownName: (name, alike) =>
    `没有人叫“${name}”。${alike.length > 0 ? `相似的名字有“${alike.join('”和“')}”，可以从这里复制。` : ''}`,
  unknownGame: (id) => `没有编号为“${id}”的对局。用“demine hall games 名字”可以列出一位玩家的对局。`,
  unknownContest: (id) => `没有编号为“${id}”的比赛。用“demine hall contests”可以列出所有比赛。`,
};
