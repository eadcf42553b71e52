/** Asking for the player's name, joining a shared hall of fame with it, and renaming a record. */
export const names = {
  add: 'Add your name',
  change: 'Change name',
  save: 'Save',
  join: 'Join',
  joinTitle: 'Join the hall of fame',
  joined: (name: string): string => `You have joined as ${name}. Your next win counts.`,
  seeHall: 'See the shared hall of fame',
  invitation:
    'This server’s hall of fame is public: anyone can see your name and watch your wins. Your best times on this device get the same name.',
  isLocal: 'It goes on your next best times on this device, and is sent nowhere.',
  isPublic: 'It is public in the shared hall of fame, and goes on your best times on this device.',
  localOnly: 'Only on this device',
  haveKey: 'I have a key',
  key: 'Key',
  keyTip: 'Paste the key that Compete shows on your other device.',
  chooseName: 'Choose a name instead',

  rename: 'Rename',
  renameRow: (time: string): string => `Rename the record of ${time}`,
  onRecord: 'Name on this record',
  recordOnly: 'This changes only this record.',
  changeOwn: 'Change my name',
  unlist: 'Leave it out of my best times',
  unlisted: 'Left out of your best times.',
  relist: 'Put it back',
};
