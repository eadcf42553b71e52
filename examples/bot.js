// A Minesweeper bot that reasons from one clue at a time. Run: demine bench --exec "node bot.js"
const COVERED = -1;

function coveredAround(cell, { width, height, cells }) {
  const [row, column] = [Math.floor(cell / width), cell % width];
  const around = [];
  for (let r = Math.max(row - 1, 0); r < Math.min(row + 2, height); r++)
    for (let c = Math.max(column - 1, 0); c < Math.min(column + 2, width); c++) around.push(r * width + c);
  return around.filter((other) => cells[other] === COVERED);
}

function choose(position) {
  const { cells } = position;
  const numbered = [...cells.keys()].filter((cell) => cells[cell] > 0);
  const clues = numbered.map((cell) => ({ clue: cells[cell], around: coveredAround(cell, position) }));
  // If a clue needs all its covered neighbours, they are mines.
  const mines = new Set(clues.flatMap(({ clue, around }) => (around.length === clue ? around : [])));
  // If a clue has all its mines, its other neighbours are safe.
  const safe = clues.flatMap(({ clue, around }) => {
    const others = around.filter((cell) => !mines.has(cell));
    return around.length - others.length === clue ? others : [];
  });
  // With nothing proven, guess. Start improving here.
  return safe.length > 0 ? safe : [cells.findIndex((clue, cell) => clue === COVERED && !mines.has(cell))];
}

// Importing in this way works wherever the file is copied, with or without a package.json.
import('node:readline').then(({ createInterface }) => {
  const lines = createInterface({ input: process.stdin });
  lines.on('line', (line) => console.log(JSON.stringify(choose(JSON.parse(line)))));
});
