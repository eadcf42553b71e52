import type { names as english } from '../../en/web/names.js';

export const names: typeof english = {
  add: '留下名字',
  change: '修改名字',
  save: '保存',
  join: '加入',
  joinTitle: '加入共享英雄榜',
  joined: (name) => `${name}，你已加入，下局起计入。`,
  seeHall: '查看共享英雄榜',
  invitation:
    '这台服务器的英雄榜是公开的：能访问它的人都能看到你的名字、回放你的胜局。本机最佳成绩也用这个名字。',
  isLocal: '今后的本机最佳成绩会署这个名字，它不会发往任何地方。',
  isPublic: '这个名字公开显示在共享英雄榜上，也用于本机最佳成绩。',
  localOnly: '只在本机使用',
  haveKey: '我有密钥',
  key: '密钥',
  keyTip: '粘贴另一台设备上显示的密钥。',
  chooseName: '改为取名字',

  rename: '改署名',
  renameRow: (time) => `修改用时 ${time}的记录的署名`,
  onRecord: '这条记录的署名',
  recordOnly: '只修改这一条记录。',
  changeOwn: '修改我的名字',
  unlist: '不列入最佳成绩',
  unlisted: '本局未列入最佳成绩。',
  relist: '重新列入',
};
