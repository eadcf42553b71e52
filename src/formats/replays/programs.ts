/** The names of the programs that record replays, so that each has one name whatever its version and file format. */

export const PROGRAMS = {
  arbiter: 'Arbiter',
  freeSweeper: 'FreeSweeper',
  viennasweeper: 'Viennasweeper',
  metasweeper: 'Metasweeper',
  clone: 'Clone',
  demine: 'Demine',
} as const;

const SPELLINGS: readonly [RegExp, string][] = [
  [/arbiter/i, PROGRAMS.arbiter],
  [/freesweeper/i, PROGRAMS.freeSweeper],
  [/vienna|vsweep/i, PROGRAMS.viennasweeper],
  [/meta\s*(?:mine)?sweeper|^元|^黑猫/i, PROGRAMS.metasweeper],
  [/^(?:minesweeper )?clone/i, PROGRAMS.clone],
];

const MAX_LENGTH = 32;

/** Takes what a file says of its program, which may be any text. `fallback` is for a file that names none. */
export function programNamed(text: string, fallback: string): string {
  const known = SPELLINGS.find(([spelling]) => spelling.test(text));
  if (known) return known[1];
  const withoutVersion = text.replace(/[\p{C}\p{Z}]+/gu, ' ').replace(/(?:^|\s)(?:v|version ?)?\d.*/is, '');
  return [...withoutVersion].slice(0, MAX_LENGTH).join('').trim() || fallback;
}
