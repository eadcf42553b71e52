/**
 * An oracle for the solver and the generator, which tries every layout. It shares no code with them, and
 * suits only tiny boards.
 */

export function around({ width, height }, cell) {
  const [column, row] = [cell % width, Math.floor(cell / width)];
  const inside = (x, y) => x >= 0 && x < width && y >= 0 && y < height && (x !== column || y !== row);
  return [-1, 0, 1].flatMap((down) =>
    [-1, 0, 1].flatMap((across) =>
      inside(column + across, row + down) ? [cell + down * width + across] : [],
    ),
  );
}

export const clueIn = (size, mines, cell) => around(size, cell).filter((other) => mines.has(other)).length;

/** Every way to choose `count` of the items. */
export function* choices(items, count) {
  if (count === 0) yield [];
  for (let at = 0; count > 0 && at + count <= items.length; at++) {
    for (const rest of choices(items.slice(at + 1), count - 1)) yield [items[at], ...rest];
  }
}

export const coveredIn = ({ cells }) => [...cells.keys()].filter((cell) => cells[cell] < 0);

/** Every layout that fits, as a set of mines. */
export function layoutsOf(position) {
  const { cells, mines, knownMines = [] } = position;
  const fits = (layout) =>
    knownMines.every((mine) => layout.has(mine)) &&
    cells.every((clue, cell) => clue < 0 || clue === clueIn(position, layout, cell));
  return [...choices(coveredIn(position), mines)].map((layout) => new Set(layout)).filter(fits);
}

/** How many of the layouts are won by opening this cell and then playing perfectly. */
export function winsAfter(size, layouts, covered, cell) {
  const byClue = new Map();
  for (const layout of layouts.filter((one) => !one.has(cell))) {
    const clue = clueIn(size, layout, cell);
    byClue.set(clue, [...(byClue.get(clue) ?? []), layout]);
  }
  const rest = covered.filter((other) => other !== cell);
  const wins = (some) =>
    some.length === 1 ? 1 : Math.max(...rest.map((next) => winsAfter(size, some, rest, next)));
  return [...byClue.values()].reduce((sum, some) => sum + wins(some), 0);
}

/** The unknown cells that these clues prove safe or prove to be mines. */
function decidedBy(size, layout, known, clues) {
  const cells = [...new Set(clues.flatMap((clue) => around(size, clue)))].filter((cell) => !known.has(cell));
  const [canBeMine, canBeSafe] = [new Set(), new Set()];
  const missing = clues.map((clue) => around(size, clue).filter((cell) => !known.has(cell)));
  for (let bits = 0; bits < 1 << cells.length; bits++) {
    const mined = (cell) => (bits >> cells.indexOf(cell)) & 1;
    if (
      !missing.every((near) => near.filter(mined).length === near.filter((cell) => layout.has(cell)).length)
    )
      continue;
    for (const cell of cells) (mined(cell) ? canBeMine : canBeSafe).add(cell);
  }
  return cells.filter((cell) => canBeMine.has(cell) !== canBeSafe.has(cell));
}

/** Whether steps of one clue, or of two if `most` allows, clear the layout from the start. */
export function clearsWith(size, layout, start, most) {
  const known = new Set([start]);
  for (;;) {
    const open = [...known].filter((cell) => !layout.has(cell));
    if (open.length + layout.size === size.width * size.height) return true;
    const unknownNear = (clue) => around(size, clue).filter((cell) => !known.has(cell));
    const clues = open.filter((clue) => unknownNear(clue).length > 0);
    let decided = clues.flatMap((clue) => decidedBy(size, layout, known, [clue]));
    if (decided.length === 0 && most > 1) {
      const pairs = [...choices(clues, 2)].filter(([a, b]) =>
        unknownNear(a).some((cell) => unknownNear(b).includes(cell)),
      );
      decided = pairs.flatMap((pair) => decidedBy(size, layout, known, pair));
    }
    if (decided.length === 0) return false;
    for (const cell of decided) known.add(cell);
  }
}
