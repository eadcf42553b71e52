/** One clue's part in an argument, as a sentence. */
import type { Bound, Deduction, Mention } from '../../coach/page.js';

const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const BOUNDS: Record<Bound, string> = { exactly: 'exactly', 'at-most': 'at most', 'at-least': 'at least' };

/** In words, so that a count of mines is not taken for a clue. */
const number = (count: number): string => NUMBERS[count] ?? String(count);

export const mines = (count: number): string => `${number(count)} mine${count === 1 ? '' : 's'}`;

function listed(parts: readonly string[]): string {
  return parts.length < 3 ? parts.join(' and ') : `${parts.slice(0, -1).join(', ')} and ${parts.at(-1)}`;
}

const named = ({ letters }: Mention): string => listed(letters);

/** "A is safe", "every A is a mine", "A and B would be mines". */
function verdictOn(cells: Mention, mine: boolean, supposed: boolean): string {
  const several = cells.letters.length > 1;
  const subject = cells.size > 1 && !several ? `every ${named(cells)}` : named(cells);
  const verb = supposed ? 'would be' : several ? 'are' : 'is';
  return `${subject} ${verb} ${mine ? (several ? 'mines' : 'a mine') : 'safe'}`;
}

function ofCount({ needs, given, room, outcome, cells, mines: held, supposed }: Deduction): string {
  if (needs === 0 && outcome === 'safe' && !given)
    return `All the mines on the board are accounted for, so ${verdictOn(cells, false, supposed)}.`;
  if (outcome === 'too-many') return 'That would be more mines than the board has.';
  const left = `Besides the known ones, the board has ${mines(needs)} left`;
  const facts = [
    ...(given
      ? [
          `${named(given.cells)} ${given.cells.letters.length > 1 ? 'hold' : 'holds'} ${BOUNDS[given.bound]} ${number(given.mines)}`,
        ]
      : []),
    ...(room ? [`only ${number(room.size)} can fit in ${named(room)}`] : []),
  ];
  const lead = facts.length > 0 ? `${left}. Of those, ${listed(facts)}` : left;
  if (outcome === 'too-few') return `${lead}, and there would be no room for ${given ? 'the rest' : 'them'}.`;
  if (outcome === 'safe') return `${lead}, so ${verdictOn(cells, false, supposed)}.`;
  if (outcome === 'mines') return `${lead}, so ${verdictOn(cells, true, supposed)}.`;
  return `${lead}, which leaves ${BOUNDS[outcome]} ${number(held)} for ${named(cells)}.`;
}

export function deduction(line: Deduction): string {
  const { clue, known, needs, narrowed, given, room, outcome, cells, supposed } = line;
  if (!clue) return ofCount(line);
  const name = `${clue.number === 0 ? 'empty cell' : clue.number}${clue.letter && ` at ${clue.letter}`}`;
  const safe = (): string => verdictOn(cells, false, supposed);

  if (outcome === 'safe' && given?.justSaid) {
    const withKnown =
      known === 0 ? 'That' : `With the ${known === 1 ? 'mine' : mines(known)} it already has, that`;
    return `${withKnown} satisfies the ${name}, so ${safe()}.`;
  }
  if (outcome === 'safe' && !given) {
    const all = ['no mines', 'its mine', 'both of its mines'][known] ?? `all ${number(known)} of its mines`;
    return `The ${name} ${known > 0 ? 'already ' : ''}has ${all}, so ${safe()}.`;
  }

  // Only the first amount says what it counts.
  let counted = false;
  const amount = (count: number): string => {
    const words = counted ? number(count) : mines(count);
    counted = true;
    return words;
  };
  const facts = known > 0 ? [`already has ${amount(known)}`] : [];
  const decides = outcome === 'mines' || outcome === 'too-few';
  if (decides) facts.push(`needs ${amount(needs)}${known > 0 ? ' more' : ''}`);
  const from =
    given &&
    `${given.bound === 'exactly' ? '' : `${BOUNDS[given.bound]} `}${amount(given.mines)} from ${named(given.cells)}`;

  if (decides) {
    const lead = `The ${name} ${listed(facts)}`;
    if (outcome === 'too-few') {
      const left = cells.size === 0 ? 'no other cell is left' : `only ${named(cells)} is left`;
      return from
        ? `${lead}, but would get ${from}, and ${left}.`
        : `${lead}, but ${left.replace(' other', '')}.`;
    }
    const mined = verdictOn(cells, true, supposed);
    if (from) return `${lead}. It gets ${from}, so ${mined}.`;
    const only =
      known > 0 || narrowed
        ? `${number(cells.size)} ${cells.size === 1 ? 'cell' : 'cells'} left`
        : `${number(cells.size)} covered ${cells.size === 1 ? 'neighbour' : 'neighbours'}`;
    return `${lead}${known > 0 ? '. It' : ' and'} has only ${only}, so ${mined}.`;
  }
  if (outcome === 'too-many' && !from)
    return `The ${name} would then have ${mines(known)}, which is too many.`;
  if (from) facts.push(`gets ${from}`);
  if (room) facts.push(`can fit only ${amount(room.size)} in ${named(room)}`);
  if (outcome === 'too-many') return `The ${name} ${listed(facts)}, which is too many.`;
  if (outcome === 'safe') return `The ${name} ${listed(facts)}. That satisfies it, so ${safe()}.`;

  const verb = outcome === 'at-most' ? 'allows' : 'puts';
  const more = known > 0 && facts.length === 1 ? ' more' : '';
  const bound = `${verb} ${line.mines === 0 ? amount(0).replace(/^no$/, 'none') : `${BOUNDS[outcome]} ${amount(line.mines)}${more}`} in ${named(cells)}`;
  return facts.length > 0 ? `The ${name} ${listed(facts)}, so it ${bound}.` : `The ${name} ${bound}.`;
}
