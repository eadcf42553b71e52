/** Endgames as `.mine` files, for the tests of the front ends. */

/** A square board with only its first corner open, which shows a 1. */
function mineFile(side: number, mines: number): string {
  const rows = Array.from({ length: side }, (_, row) => (row === 0 ? '1' : 'H').padEnd(side, 'H'));
  return `${side}x${side}x${mines}\n${rows.join('\n')}\n`;
}

export const ENDGAME_FILES = {
  /** 3 x C(21, 3) = 3,990 layouts. */
  solved: mineFile(5, 4),
  /** 3 x C(21, 4) = 17,955 layouts, which take a few seconds. */
  onRequest: mineFile(5, 5),
  /** 3 x C(77, 2) = 8,778 layouts, with more guesses than the budget can rate. */
  partlyRated: mineFile(9, 3),
  /** 3 x C(165, 2) = 40,590 layouts, which take long enough to be cancelled. */
  slow: mineFile(13, 3),
  tooLarge: mineFile(9, 10),
};
