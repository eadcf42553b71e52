/** Seeded situations of the kind that the coach meets in real play, with and without flags. */
import { parseBoard } from '../../../src/engine/board.js';
import { deal } from '../../../src/engine/deal.js';
import { GameState } from '../../../src/engine/game.js';
import { createRandom } from '../../../src/engine/random.js';
import { analyse } from '../../../src/solver/solver.js';

/**
 * Yields each position of some games, with its layout and analysis. Of three games, one has no flags, one has right
 * flags, and one has wrong flags too. Every fourth game has the No flood rule. A guess never loses, but it sometimes
 * reveals a known mine, as Retry from here does.
 */
export function* situationsFromPlay(name, games) {
  const board = parseBoard(name);
  for (let number = 0; number < games; number++) {
    const random = createRandom(`${process.env.SEED ?? 1}/${name}/${number}`);
    const pick = (cells) => cells[random(cells.length)];
    const rules = { noFlood: number % 4 === 3 };
    let near = random(board.width * board.height);
    const layout = deal({ board, mode: 'modern', rules }, near, random);
    const game = new GameState(board, rules, () => layout);
    const knownMines = [];
    for (game.open(near); !game.over; game.open(near)) {
      const position = { ...game.position(), knownMines: [...knownMines] };
      const analysis = analyse(position);
      const covered = [...layout.keys()].filter((cell) => position.cells[cell] < 0);
      const flags = new Set(analysis.mines.filter(() => number % 3 > 0 && random(5) > 0));
      if (number % 3 === 2) flags.add(pick(covered)).add(pick(covered));
      yield { situation: { position, flags: [...flags], near }, analysis, layout, pick };

      // Clearing most of what is safe at once leads sooner to the hard positions.
      for (const cell of analysis.safe.slice(1)) if (random(4) > 0) game.open(cell);
      const guess = pick(covered);
      if (analysis.safe.length === 0 && layout[guess] && !knownMines.includes(guess)) knownMines.push(guess);
      near = analysis.safe[0] ?? pick(covered.filter((cell) => !layout[cell]));
    }
  }
}
