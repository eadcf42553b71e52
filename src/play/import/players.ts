/** The names in replays: which are spellings of one name, and which of them a typed name stands for. */
import { groupBy } from '../../engine/group-by.js';

export interface Spelling {
  /** As the replays have it, made safe to show. It is empty for replays that name nobody. */
  readonly name: string;
  readonly games: number;
}

/** The spellings that differ only in case, in spaces, or in a tournament key at the end. */
export interface FoundPlayer extends Spelling {
  /** With the most games first. */
  readonly spellings: readonly Spelling[];
}

/**
 * A tournament has its players add a key to their names: three or more digits, perhaps after a letter. That letter
 * must stand apart from the name, so that "Anna123" is Anna's and not Ann's.
 */
const TOURNAMENT_KEY = /(?<=\S)[\s#_-]*(?:(?<![A-Za-z])[A-Za-z]|(?<=[a-z])[A-Z])?(?<!\d)\d{3,8}$/;

/** Removes the differences of case, spacing and Unicode form. */
function fold(name: string): string {
  return name
    .normalize('NFKC')
    .toUpperCase()
    .toLowerCase()
    .replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .replace(/[‘’]/g, "'")
    .replace(/\p{Pd}/gu, '-');
}

const byGames = (a: Spelling, b: Spelling): number => b.games - a.games || (a.name < b.name ? -1 : 1);

/** Takes the number of games under each spelling. */
export function groupSpellings(counts: ReadonlyMap<string, number>): FoundPlayer[] {
  const sorted = Array.from(counts, ([name, games]) => ({ name, games })).sort(byGames);
  const groups = groupBy(sorted, ({ name }) => fold(name.replace(TOURNAMENT_KEY, '')));
  return Array.from(groups.values(), (spellings) => ({
    name: spellings.length > 1 ? spellings[0].name.replace(TOURNAMENT_KEY, '') : spellings[0].name,
    games: spellings.reduce((sum, { games }) => sum + games, 0),
    spellings,
  })).sort(byGames);
}

/** Whether a typed name is this whole name. One that ends in `*` stands for every name that starts so. */
export function matchesName(typed: string, name: string): boolean {
  const wanted = fold(typed);
  return wanted.endsWith('*') ? fold(name).startsWith(wanted.slice(0, -1)) : fold(name) === wanted;
}
