/** `demine solve` prints each cell's chance of a mine in a position, the best move, and its proof. */
import type { Command } from 'commander';
import type { Size } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/errors/error.js';
import { EDGES, type Edge } from '../../../engine/region.js';
import { USAGE_ERRORS } from '../../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import type { Rectangle } from '../../../vision/pixels.js';
import { effortOption, wholeNumber } from '../../arguments.js';
import { examples } from '../../help.js';
import type { SolveFlags } from './run.js';

const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .split(/[\s,、]+/)
    .filter(Boolean);

function readMines(text: string): number | 'unknown' {
  return /^(unknown|\?)$/.test(wordsOf(text).join()) ? 'unknown' : wholeNumber(0, 999_999)(text);
}

function readEdges(text: string): readonly Edge[] {
  const words = wordsOf(text);
  if (words.join() === 'all') return EDGES;
  if (words.join() === 'none') return [];
  const edges = EDGES.filter((edge) => words.includes(edge));
  return edges.length > 0 && edges.length === new Set(words).size ? edges : invalidOption(USAGE_ERRORS.edges);
}

function readCrop(text: string): Rectangle {
  const words = wordsOf(text);
  if (words.length !== 4 || !words.every((word) => /^\d{1,6}$/.test(word))) invalidOption(USAGE_ERRORS.crop);
  const [x, y, width, height] = words.map(Number);
  return { x, y, width, height };
}

function readSize(text: string): Size {
  const [, width, height] =
    /^([1-9]\d{0,5})[x×*]([1-9]\d{0,5})$/.exec(wordsOf(text).join('')) ?? invalidOption(USAGE_ERRORS.size);
  return { width: Number(width), height: Number(height) };
}

export function addSolve(program: Command, t: HelpMessages): void {
  program
    .command('solve')
    .description(t.solve.about)
    .argument('<input>', t.solve.input)
    .option('--mines <count>', t.solve.mines, readMines)
    .option('--cut <edges>', t.solve.cut, readEdges)
    .option('--zero <sign>', t.solve.zero)
    .option('--crop <X,Y,W,H>', t.solve.crop, readCrop)
    .option('--size <WxH>', t.solve.size, readSize)
    .option('--exact', t.solve.exact)
    .addOption(effortOption(t))
    .option('--json', t.shared.json)
    .addHelpText(
      'after',
      examples(
        'demine solve screenshot.png',
        'demine solve position.mine',
        "printf '1 2 1\\n. . .\\n' | demine solve - --mines 2",
      ),
    )
    // The coach and the readers load here, so that the game's first frame does not wait for them.
    .action(async (path: string, flags: SolveFlags) => (await import('./run.js')).runSolve(path, flags));
}
