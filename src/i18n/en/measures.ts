/** The statistics of a board and a game, such as 3BV and IOE: a label and one explanatory sentence for each. */
export const measures = {
  time: { label: 'Time', about: 'Seconds from the first opened cell to the end of the game.' },
  threeBV: {
    label: '3BV',
    about: 'The fewest left clicks that clear the board, after a slash if only part of it is solved.',
  },
  speed: { label: '3BV/s', about: 'Speed: the 3BV solved in each second.' },
  ioe: {
    label: 'IOE',
    about: 'Efficiency: the 3BV solved by each click, which good chording can lift above 1.',
  },
  clicks: { label: 'Clicks', about: 'All left, right and double clicks, whether or not they did anything.' },
  leftClicks: { label: 'Left clicks', about: 'Clicks of the left button, and cells opened by touch or key.' },
  rightClicks: {
    label: 'Right clicks',
    about: 'Clicks of the right button, and marks made by touch or key.',
  },
  doubleClicks: {
    label: 'Double clicks',
    about: 'Chords: clicks of both buttons or the middle one, and those made by touch or key.',
  },
  effectiveClicks: {
    label: 'Effective clicks',
    about: 'Clicks that opened something, or flagged a mine for the first time.',
  },
  correctness: { label: 'Correctness', about: 'The share of all clicks that were effective.' },
  throughput: { label: 'Throughput', about: 'The 3BV solved by each effective click.' },
  flags: { label: 'Flags', about: 'Flags that the player has on the board, right or wrong.' },
  path: { label: 'Path', about: 'How far the pointer travelled over the board, at 16 pixels to a cell.' },
  rqp: {
    label: 'RQP',
    about: 'The classic rating of time plus one second over 3BV/s, where lower is better.',
  },
  stnb: {
    label: 'STNB',
    about:
      'The classic rating of speed that compares across the three standard levels, where higher is better.',
  },
  openings: { label: 'Openings', about: 'Areas of empty cells, each of which one click opens.' },
  islands: { label: 'Islands', about: 'Groups of touching numbers that no opening uncovers.' },
  zini: {
    label: 'ZiNi',
    about: 'An estimate of the fewest clicks with flags and chords, for a player who knows every mine.',
  },
  humanZini: {
    label: 'Human ZiNi',
    about: 'ZiNi for a player who begins with the openings and chords only on numbers already open.',
  },
};
