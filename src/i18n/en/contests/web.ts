/** The browser's contest screens: making one, its page, the organiser's controls, the projector and the replays. */
import { plural } from '../plural.js';

function duration(minutes: number): string {
  if (minutes < 60) return plural(minutes, 'minute');
  return minutes < 1440 ? plural(minutes / 60, 'hour') : plural(minutes / 1440, 'day');
}

export const contests = {
  title: 'Contests',
  contest: 'Contest',
  about: 'Race a room on the same boards. Players join by a link or a QR code.',
  notListed: 'Your contests could not be read.',
  listStates: { waiting: 'Not started', open: 'Running', closing: 'Finished', closed: 'Finished' },
  yours: 'you organise it',
  showAll: (count: number): string => `Show all ${count}`,
  code: 'Contest code',
  go: 'Go',
  notACode: 'A code has eight letters and digits.',

  form: {
    open: 'New contest',
    needsName: 'First choose your own name. It makes you the organiser, and is public on this server.',
    name: 'Contest name',
    defaultName: 'Minesweeper race',
    badName: (most: number): string => `A contest’s name needs 1 to ${most} characters that can be seen.`,
    level: 'Level',
    boards: 'Boards',
    opens: 'Opens',
    opensIn: (minutes: number): string => (minutes === 0 ? 'At once' : `In ${duration(minutes)}`),
    opensAt: 'At a set time',
    opensField: 'Opening time',
    startsSooner: 'You can start it sooner, once everyone is in.',
    lasts: 'Lasts',
    duration,
    closesAt: 'Until a set time',
    closesField: 'Closing time',
    needsDate: 'Enter a whole date and time.',
    mine: 'A mine',
    penalty: (seconds: number): string => `Costs ${seconds} seconds`,
    suddenDeath: 'Ends the board',
    create: 'Create the contest',
  },

  join: 'Join the contest',
  invitation:
    'Type a name to play under. It also joins this server’s hall of fame, where anyone can see it and watch your games.',
  joinAs: (name: string): string => `Join as ${name}`,
  playToo: (name: string): string => `Play too, as ${name}`,
  notYou: 'Not you? Sign out in Compete',
  lobby: 'Lobby',
  play: (board: number): string => `Play board ${board}`,
  resume: (board: number): string => `Back to board ${board}`,
  replaysLater: 'The replays open when the contest is over.',
  tapRing: 'Open the ringed cell to begin. That starts the clock.',
  giveUp: 'Give up',
  shortPlace: (rank: number, players: number): string => `No. ${rank} of ${players}`,
  giveUpQuestion: 'Give up this board?',
  giveUpWarning: 'What you have cleared still counts, but you cannot play this board again.',
  seeStandings: 'See the standings',
  progress: (board: number, percent: number): string => `board ${board}: ${percent}%`,
  notBegun: 'not begun',

  invite: {
    title: 'Invite players',
    link: 'The contest’s link',
    qrCode: 'QR code of the contest’s link',
    scan: 'Scan to join',
    code: (code: string): string => `Code ${code}`,
    network: 'Network',
    sameNetwork:
      'Players must be on the same network as this computer. Your controls are only at this page’s own address.',
    unreachable:
      'Other devices cannot reach this page’s address. Connect this computer to a network and start the server with this command, or open the page by an address that they can reach.',
    projector: 'Open the projector page',
  },

  organiser: {
    title: 'Run the contest',
    start: 'Start now',
    extend: 'Extend',
    extendBy: (minutes: number): string => `By ${duration(minutes)}`,
    end: 'End now',
    endQuestion: 'End the contest now?',
    endWarning: 'Boards in play count as far as they have come. It cannot be reopened.',
    lock: 'Close the lobby to newcomers',
    remove: 'Remove',
    removePlayer: (name: string): string => `Remove ${name}`,
    removeQuestion: (name: string): string => `Remove ${name}?`,
    removeWarning: 'Their results leave the standings, and this name cannot join again.',
    delete: 'Delete the contest',
    deleteQuestion: 'Delete this contest?',
    deleteWarning: 'Its standings and replays leave the server for good.',
  },

  exportCsv: 'Export the results as CSV',
  board: (board: number): string => `Board ${board}`,
  results: { won: 'Won', lost: 'Lost', 'gave-up': 'Gave up', unfinished: 'Unfinished' },
  gamesOf: (name: string): string => `${name}’s games`,
  watch: 'Watch',
  watchBoard: (board: number): string => `Watch board ${board}`,
  besideWinner: 'Beside the winner',
  beside: (name: string): string => `Beside ${name}`,
  sideBySide: 'Side by side',
  nothingToCompare: 'This needs your own game on this board and another player’s, once the contest is over.',
  nobodyPlayed: 'Nobody took part.',
  podium: 'Podium',
  boardsWon: (won: number): string => `${plural(won, 'board')} won`,
};
