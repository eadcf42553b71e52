/** What `--help` says of each command, argument and option, and beside each example. */

const BOARDS =
  'beginner, beginner-8x8, intermediate, expert, master, or a size such as 20x10/25 or 30x20/10%';

export const help = {
  /** By Commander's own headings. */
  headings: {
    'Usage:': 'Usage:',
    'Arguments:': 'Arguments:',
    'Options:': 'Options:',
    'Global Options:': 'Options of every command:',
    'Commands:': 'Commands:',
    'Examples:': 'Examples:',
  },
  /** Takes what stands between the brackets of `<file>` or `[board]`. */
  placeholder: (name: string): string => name,
  withNotes: (description: string, notes: string[]): string => `${description} (${notes.join('; ')})`,
  choices: (choices: string[]): string => `choices: ${choices.join(', ')}`,
  byDefault: (value: string): string => `default: ${value}`,
  preset: (value: string): string => `without a value: ${value}`,

  /** What several commands take. */
  shared: {
    help: 'show the help for a command',
    version: 'show the version',
    lang: 'en or zh, in place of the saved setting or the locale',
    board: BOARDS,
    logic: 'the hardest reasoning that a no-guess board is to need',
    effort: 'how hard to think about a guess',
    name: 'with --server: join under this name, or change yours to it',
    key: 'with --server: take on your name from another device',
    database: 'a SQLite file, or postgres://USER@HOST/NAME (default: hall.db in the data folder)',
    ascii: 'use no Unicode',
    json: 'print one JSON object',
    jsonLines: 'print one JSON object a line',
  },
  demine: {
    about: 'Minesweeper for the browser, the phone and the terminal, and its engine as a library',
    examples: {
      play: 'play full screen',
      level: 'or beginner, intermediate, master, 20x10/25',
      plain: 'type your moves',
      playHelp: 'modes, house rules, seeds and layouts',
      quiz: 'mine or safe? call one cell after another',
      review: 'your last game, move by move',
      records: 'the hall of fame',
      serve: 'play in the browser',
      solve: "every cell's odds, the best move and its proof",
    },
  },
  play: {
    about: 'play in the terminal (the default)',
    board: `${BOARDS}; daily; or a link`,
    mode: 'no-guess by default on the levels, and modern on other boards',
    rules: (names: string[]): string => `house rules: ${names.join(', ')}, or none`,
    questionMarks: 'marking a flag turns it into a question mark',
    noQuestionMarks: 'marking a flag takes it off',
    hideMines: 'after a loss, show only the mine that exploded',
    noHideMines: 'after a loss, show every mine',
    sound: 'ring the bell when a game ends',
    noSound: 'never ring the bell',
    seed: 'deal the same games each time; sets no record',
    layout: 'play the board of a replay, a board file, or rows of * and . ; sets no record',
    server: 'play ranked games in the hall of fame of this demine serve',
    plain: 'type moves, such as 3 5, in place of the full screen',
    circled: 'show numbers as circled digits',
    examples: {
      resume: 'resume your game, or start one',
      layout: 'play the board of a replay',
      daily: "today's board, the same for everyone",
    },
  },
  quiz: {
    about: 'call one cell after another: mine or safe?',
    size: '3x3, 6x6 or 9x9',
    seed: 'ask the same questions each time',
    plain: 'type 1 for a mine and 0 for safe, in place of the full screen',
  },
  records: {
    about: 'print the hall of fame and statistics, or export or import them',
    board: `only this one: ${BOARDS}`,
    mode: 'only this mode',
    export: 'write every game to a file that the web game imports; - is standard output',
    force: 'with --export: replace the file even if it holds something that the export does not',
    import: 'add the games of an exported file, and repair damaged ones; - is standard input',
    server: 'list the hall of fame of this demine serve',
    week: "with --server: this week's times",
    page: 'with --server: a later page',
    showKey: 'with --server: print the key that carries your name to another device',
    deleteName: 'with --server: delete your name and its games there, for good',
  },
  serve: {
    about: 'serve the web game and a shared hall of fame',
    port: 'the port to listen on; 0 takes any free one',
    host: 'the address to listen on; 0.0.0.0 lets your network in',
    open: 'open the game in your browser',
    trustProxy: 'believe the X-Forwarded-For header of these proxies, such as 10.0.0.5,10.1.0.0/16',
    examples: {
      open: 'play on this machine',
      host: 'let in the phones, or the class, on the same network',
    },
  },
  hall: {
    about: 'look after the shared hall of fame that you host',
    backup: 'copy everything to a new SQLite file',
    restore: 'copy a backup into an empty database',
    games: "list a player's games with their ids, the quickest first",
    removeGame: "remove a game; the player's next best takes its place",
    removeName: 'remove a name and its games',
  },
  review: {
    about: 'mark every move of a replay: proven, a guess, a wrong flag or a wasted click',
    file: 'a replay or a link to one; without it, the last game that you played here',
    move: 'show the proof behind one move, or the best guess',
    all: 'list every move, and not only the guesses and mistakes',
  },
  solve: {
    about: 'give the chance of a mine in every cell of a position, the best move, and its proof',
    file: 'a .mine file, or a grid of 0 to 8, . ? # H for covered and F for flags; - is standard input',
    mines: "the board's total, flagged ones included",
  },
  inspect: {
    about: 'print the statistics of replays and boards',
    files: 'replays, boards or positions, or folders of them; - is standard input',
    csv: 'print a table for a spreadsheet',
    examples: {
      file: 'every figure, with what it means',
      folder: 'a row for each file in a folder',
    },
  },
  convert: {
    about: 'write a replay, board or position in another format, or as a link',
    input: 'a file in any format that Demine reads, or a link; - is standard input',
    output: 'the file to write, whose extension names its format; - is standard output',
    to: 'the format, whatever the extension',
    address: (usual: string): string => `the web game that a link leads to (default: ${usual})`,
    force: 'replace the output if it is there',
  },
  generate: {
    about: 'deal layouts, as rows of * and .',
    noGuess: 'layouts that logic alone clears from the start',
    mode: 'what the start is sure of; modern by default',
    count: 'how many',
    seed: 'deal the same layouts each time',
    start: 'the first cell to open, from 1; the middle by default',
  },
  bench: {
    about: 'have the bot play many games, and measure it',
    games: 'how many',
    seed: 'which games',
    firstClick: 'what it is sure of',
    threads: 'how many at once',
    bot: "also play the bot that this file's default export makes, and compare",
    resume: 'keep the results so far in this file, and go on from those that it has',
  },
};

export type HelpMessages = typeof help;
