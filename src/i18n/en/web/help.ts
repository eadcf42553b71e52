/** The Learn screen: four lessons, the controls, and what the statistics mean. */
export const help = {
  lessons: {
    open: {
      title: 'Open every safe cell',
      text: 'Mines hide under some of the cells. Open all the others to win. The first one is always safe.',
    },
    count: {
      title: 'Numbers count mines',
      text: 'A number says how many of the eight cells around it hold a mine. The outlined 1 touches only one covered cell, so that is the mine.',
    },
    flag: {
      title: 'Flag what you know',
      text: 'A flag marks a mine and keeps you from opening it. The outlined 1 already has its mine, so its other neighbours are safe.',
    },
    chord: {
      title: 'Chord to go faster',
      text: 'Click or tap a number that has all its flags, and its other neighbours open at once. If a flag was wrong, you hit a mine.',
    },
  },
  devices: { mouse: 'Mouse', touch: 'Touch', keyboard: 'Keyboard' },
  mouseHelp:
    'Left click opens and right click flags. Both buttons, or the middle one, chord. Scroll to pan, and hold Ctrl to zoom.',
  touchHelp: 'Tap to open and hold to flag; the switch swaps the two. Drag to pan, and pinch to zoom.',
  keyboardHelp: (moves: string, open: string, mark: string, restart: string): string =>
    `${moves} move, ${open} opens, ${mark} flags and ${restart} starts again. Every key can be changed in Settings.`,
  glossary: 'Statistics',
  threeBVHelp: '3BV is the fewest clicks that clear a board without flags, so 3BV/s is your speed.',
  efficiencyHelp: 'Efficiency is 3BV divided by your clicks. Good chording takes it over 100%.',
};
