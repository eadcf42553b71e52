/** The English messages of the coach, the bot and the quiz, which every front end shares. */
import {
  GUESS_LETTERS,
  type GuessRisk,
  type PageLine,
  type PageMark,
  type Remark,
} from '../../coach/explanation/page.js';
import { chance, comparedChances, count } from '../numbers.js';
import { deduction, mines } from './proof.js';

/** For each kind of line that has details to fill in, the function that words it. */
type Wording = { [Kind in Exclude<PageLine['kind'], Remark>]: (line: PageLine & { kind: Kind }) => string };

const risk = ({ risk, approximate }: GuessRisk): string => `${approximate ? 'about ' : ''}${chance(risk)}`;

const lines: Wording = {
  deduction,
  pattern: ({ name, reduced }) =>
    reduced ? `With known mines subtracted, this is the ${name} pattern.` : `This is the ${name} pattern.`,
  suppose: ({ letter, mine }) =>
    `Suppose ${letter} is ${mine ? 'a mine' : 'safe'}, and see where that leads.`,
  refuted: ({ letter, mine }) =>
    `So ${letter} cannot be ${mine ? 'safe' : 'a mine'}: it is ${mine ? 'a mine' : 'safe'}.`,
  'every-way': ({ letter, mine, minesLeft }) =>
    `Try every way to satisfy the outlined numbers${minesLeft === null ? '' : ` with the ${mines(minesLeft)} left on the board`}: ` +
    `${mine ? 'each' : 'none'} has a mine on ${letter}, so ${letter} is ${mine ? 'a mine' : 'safe'}.`,
  'plain-mines': ({ letter }) =>
    `Each outlined number touches only as many covered cells as it says, so every ${letter} is a mine.`,
  'no-short-proof': ({ letter }) => `${letter} is certainly safe, but the proof is too long to show.`,
  reused: ({ letters }) => `(The letters have run out, so these have a new meaning: ${letters.join(', ')}.)`,
  look: ({ clues, mineCount }) => {
    if (clues === 0) return 'Count the mines that are left.';
    return `Look at the outlined number${clues === 1 ? '' : 's'}${mineCount ? ', and count the mines that are left' : ''}.`;
  },
  open: ({ letter, cells }) =>
    cells === 1 ? `Open ${letter}: it is safe.` : `Open every ${letter}: they are all safe.`,
  unflag: ({ letter, cells }) =>
    cells === 1
      ? `Take the flag off ${letter}, and open it.`
      : `Take the flag off every ${letter}, and open them.`,
  'fatal-flag': ({ cells }) =>
    cells === 1
      ? 'Your flag on A was wrong, and that was fatal: the move that trusted it opened the real mine.'
      : 'Your flags on A were wrong, and that was fatal: the move that trusted them opened a real mine.',
  'open-it': ({ cells }) => (cells === 1 ? 'Open A.' : 'Open any A.'),
  'flag-it': ({ cells }) => (cells === 1 ? 'Flag A.' : 'Flag any A.'),
  'could-be': ({ mine }) =>
    mine
      ? 'That was a guess: A could be a mine. The mines could lie like this, and every number would still fit.'
      : 'That was a guess: A could be safe. The mines could lie like this, and every number would still fit.',
  riskier: ({ risk }) => `The chance of a mine at A is ${chance(risk, 0)}. Another cell is less risky.`,
  'least-risk': ({ risk, cells }) =>
    `The chance of a mine is lowest at A: ${chance(risk, 0)}. The other cells show theirs, in percent. ${cells === 1 ? 'Open A.' : 'Open any A.'}`,
  'click-plan': ({ flags, chords, opens }) =>
    [
      flags > 0 && (flags === 1 ? 'Flag A.' : 'Flag every A.'),
      chords > 0 && `Click or tap ${chords === 1 ? 'the' : 'each'} outlined number, to chord.`,
      opens > 0 && (opens === 1 ? 'Open B.' : 'Open every B.'),
    ]
      .filter(Boolean)
      .join(' '),
  'forced-hit': ({ cells }) =>
    `You had to guess, so that is no mistake. ${cells === 1 ? 'A is a mine, and now has a flag' : 'Every A is a mine, and now has a flag'}. Play on.`,
  'best-guess': (odds) => `The best guess is A, where the chance of a mine is ${risk(odds)}.`,
  'bot-guess': (odds) => `The bot has to guess. It picks A, where the chance of a mine is ${risk(odds)}.`,
  'chance-to-win': ({ chance: share }) => `Perfect play from here wins ${chance(share)} of the time.`,
  'best-chances': ({ chances }) =>
    `The exact chances to win: ${comparedChances(chances)
      .map((text, at) => `${GUESS_LETTERS[at]}\u00a0${text}`)
      .join(', ')}.`,
  estimate: ({ layouts }) =>
    `That choice is an estimate, as ${layouts === null ? 'the position is too large to solve exactly' : `${count(layouts)} layouts take a while to search`}.`,
  'every-chance': ({ layouts, complete }) =>
    complete
      ? `Each cell now shows your chance to win, in percent, if you open it and then play perfectly. All ${count(layouts)} layouts were searched.`
      : 'Some cells now show your chance to win, in percent, with perfect play. The others took too long to rate, but none beats A.',
  'compare-chances': ({ yours, best }) => {
    const [ofYours, ofBest] = comparedChances([yours, best]);
    return `With perfect play, yours wins ${ofYours} of the time and A wins ${ofBest}.`;
  },
  forced: (line) => {
    // Under the Spread rule a player may have been able to deduce more than the numbers alone show.
    const why = line.approximate
      ? 'The numbers alone showed no safe cell.'
      : 'No cell was sure to be safe, so you had to guess.';
    const yours = `${why} Your chance of a mine was ${risk(line)}`;
    if (line.bestRisk === null) return `${yours}, and it was the best guess.`;
    const best = risk({ ...line, risk: line.bestRisk });
    if (best === risk(line)) return `${yours}, the same as at the best guess, A.`;
    return line.bestRisk < line.risk
      ? `${yours}. At the best guess, A, it was ${best}.`
      : `${yours}. The best guess, A, was riskier at ${best}, but likelier to lead to a win.`;
  },
};

export const coach = {
  lines,
  remarks: {
    begin: 'There are no numbers yet. Open any cell to begin.',
    'begin-at-start': 'Begin at the marked cell: it is safe.',
    'safe-exists': 'There is a safe move. You do not have to guess.',
    'flag-is-wrong': 'One of your flags is on a cell that is provably safe.',
    'nothing-safe': 'No cell is provably safe.',
    'not-the-safest': 'It is not the safest, but the likeliest to win.',
    'nothing-safe-by-clues':
      'These numbers alone prove no cell safe. The best guess depends on the whole board and its mine total.',
    'too-tangled': 'This position is too tangled to settle, and no safe cell was found.',
    'was-mine': 'The numbers showed that this was a mine.',
    'was-safe': 'The numbers showed that A was safe.',
    'some-flag-wrong': 'At least one of your flags on A was wrong: the move that trusted them opened a mine.',
    'was-known': 'That was the mine that had already exploded.',
    needless: 'There was no need to guess: the numbers showed that A was safe.',
    'first-click': 'That was the first click, with nothing to go on. This board does not protect it.',
    undecided: 'Undecided: the position was too tangled to say whether you had to guess.',
    cleared: 'Every safe cell is open.',
    'impossible-clues': 'This position is impossible: the outlined numbers cannot all be satisfied.',
    'impossible-count':
      'This position is impossible with this number of mines. The total includes the flagged ones, which mine counters leave out.',
    'is-mine': 'No: A is a mine.',
    'is-safe': 'No: A is safe.',
    'compare-risks': 'Try beside the outlined number: its mines have the most places to be.',
    'equal-risks': 'Both cells are equally risky.',
    'chord-here': 'Chord on an outlined number.',
    'no-chord-pays': 'Here a flag and a chord would save nothing.',
    'out-of-clicks': 'The clicks are used up, and a ticked cell is still covered.',
    'stopped-guess': 'Stopped: that is a guess, and there is a cell that you can prove safe.',
    'chord-trusts-flags': 'A chord trusts the flags around its number, so check those.',
    'pattern-places-mines': 'Its mines must lie where they are shown, so the rest is safe.',
    'stopped-start': 'Stopped: that is a guess. Begin at the marked cell, which is safe.',
    'stopped-mine': 'Stopped: you can prove that A is a mine.',
    failed: 'The coach could not be started. Try again.',
  } satisfies Record<Remark, string>,
  /** What stands between two sentences. */
  sentenceGap: ' ',
  marks: {
    clue: 'outlined',
    pattern: 'part of the pattern',
    group: 'marked',
    safe: 'safe',
    mine: 'mine',
    'known-safe': 'known safe',
    'known-mine': 'known mine',
    'supposed-safe': 'supposed safe',
    'supposed-mine': 'supposed mine',
  } satisfies Record<PageMark['kind'], string>,
  name: 'Coach',
  thinking: 'Thinking…',
  more: 'More',
  back: 'Back',
  why: 'Why?',
  showProof: 'Show the proof',
  done: 'Done',
  pageOf: (page: number, pages: number): string => `${page} of ${pages}`,
  odds: 'Odds',
  /** The label of a cell that shows its chance to win. */
  winChance: (chance: string): string => `${chance} to win`,
  oddsLegend: (approximate: boolean): string =>
    approximate ? 'The approximate chance of a mine, in percent' : 'The chance of a mine, in percent',
  watchBot: 'Watch the bot play',
  bot: { running: 'The bot is playing.', paused: 'The bot is waiting.', step: 'Step', stop: 'Stop' },
  quiz: {
    name: 'Quiz',
    about: 'Mine or safe? Call one cell after another. Each can be proven, and they get harder.',
    ask: 'Is A a mine, or safe?',
    mine: 'Mine',
    safe: 'Safe',
    total: (count: number): string => `The board has ${mines(count)} in all.`,
    right: 'Right!',
    newBoard: 'Here is a new board.',
    wrong: (mine: boolean): string => (mine ? 'No: it is a mine.' : 'No: it is safe.'),
    streak: 'Streak',
    best: 'Best',
    record: 'Your best streak yet!',
    again: 'Continue',
  },
};
