/** `demine records`, and problems with the database or with the player's name on a server. */

const REPAIR = 'To repair it, run demine records --export FILE, and then --import that file or a backup.';

export const recordsCommand = {
  noRecords: 'No games yet.',
  unreadableRecords: (path: string): string =>
    `The games in ${path} cannot be read: it is damaged. ${REPAIR}`,
  storeProblems: {
    readOnly: (path: string): string => `Not saving: ${path} is read-only.`,
    damaged: (path: string): string => `Not saving: ${path} is damaged, and was left untouched. ${REPAIR}`,
    newer: (path: string): string => `Not saving: ${path} is from a newer Demine, and was left untouched.`,
    other: (path: string, cause: string): string => `Not saving: ${path} cannot be opened (${cause}).`,
  },
  transfer: {
    wouldLose: (path: string): string =>
      `${path} is there already, and holds something that this export does not. Give another name, or --force to replace it.`,
    isDatabase: (path: string): string => `Cannot write ${path}: it is the database itself.`,
    outputClosed: 'The export is not complete: its output was closed.',
    nothingRescued: (path: string): string =>
      `No game in ${path} can be read, so nothing was exported. To repair it, --import a backup; to start afresh, move it away.`,
    rescued: (path: string): string =>
      `${path} is damaged, and the export holds every game that could be read. To repair it, --import the export or a backup.`,
    rebuilt: (path: string, kept: string): string =>
      `${path} was damaged, and has been rebuilt. The damaged file is kept as ${kept}.`,
    cannotRebuild: (path: string, cause: string): string =>
      `${path} is damaged, and cannot be rebuilt: ${cause}.`,
    inUse: 'another Demine has it open',
  },
  server: {
    noName: 'You have no name on this server, so your games stay local. Join with --name.',
    hasName: (name: string): string =>
      `You are ${name} on this server, and another key would lose that name. Delete it first, or use another DEMINE_HOME.`,
    notYours: (name: string): string => `Your name on this server is ${name}. Give that to delete it.`,
    onlyLevels: 'A shared hall of fame ranks only the levels.',
  },
};
