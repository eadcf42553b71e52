/** Words one line of a proof in Chinese: what a clue needs, what is known about its cells, and what follows. */
import type { Bound, CellGroup, Deduction } from '../../coach/explanation/page.js';

const NUMBERS = '零一两三四五六七八';
const BOUNDS: Record<Bound, string> = { exactly: '正好', 'at-most': '最多', 'at-least': '至少' };

/** Counts are written in characters, so that they cannot be mistaken for clues. */
const spelt = (count: number): string => NUMBERS[count] ?? ` ${count} `;

export const mines = (count: number): string => `${spelt(count)}颗雷`;

const lettersOf = ({ letters }: CellGroup): string => ` ${letters.join('、')} `;

function holding(cells: CellGroup, bound: Bound, count: number): string {
  return `${lettersOf(cells)}${cells.letters.length > 1 ? '合起来' : '里'}${BOUNDS[bound]}有${mines(count)}`;
}

const roomIn = (cells: CellGroup): string => `${lettersOf(cells)}只放得下${spelt(cells.size)}颗`;

function clueName({ clue }: Deduction): string {
  return clue?.number ? `${clue.letter && ` ${clue.letter} 处的`}数字 ${clue.number} ` : '空白格';
}

function need(line: Deduction): string[] {
  const { clue, known, needs } = line;
  if (!clue) return known > 0 ? ['除去已知的雷', `全盘还剩${spelt(needs)}颗`] : [`全盘共有${mines(needs)}`];
  return known > 0
    ? [`${clueName(line)}周围已有${mines(known)}`, `还差${spelt(needs)}颗`]
    : [`${clueName(line)}周围要有${mines(needs)}`];
}

/** What the clue needs and, after the conjunction, what is known about the cells that the line does not settle. */
function premises(line: Deduction, conjunction = '而'): string[] {
  const { given, room } = line;
  const facts = [given && holding(given.cells, given.bound, given.mines), room && roomIn(room)];
  return [...need(line), ...facts.filter(Boolean).map((fact, at) => `${at === 0 ? conjunction : ''}${fact}`)];
}

function conclusion({ cells, outcome, supposed }: Deduction): string {
  const [so, then] = supposed ? ['那么', '就'] : ['所以', ''];
  return `${so}${lettersOf(cells)}${cells.size > 1 ? '都' : then}${outcome === 'safe' ? '是安全的' : '是雷'}`;
}

function provesSafe(line: Deduction): string[] {
  const { clue, known, given } = line;
  if (clue && given?.justSaid) {
    const enough = `${clueName(line)}的雷就够了`;
    return known > 0 ? [`加上已知的${spelt(known)}颗`, enough] : [`这样${enough}`];
  }
  if (given) return [...premises(line), '已经够了'];
  if (!clue) return ['全盘的雷都已找到'];
  if (known === 0) return [`${clueName(line)}周围没有雷`];
  return [`${clueName(line)}周围的${known === 1 ? '那颗雷已经' : `${mines(known)}都已`}找到`];
}

function provesMines(line: Deduction): string[] {
  const { clue, known, narrowed, given, cells } = line;
  if (given) return premises(line);
  if (clue && known === 0 && !narrowed) return [`${clueName(line)}周围只有${spelt(cells.size)}格没翻开`];
  return [...need(line), `而能放雷的只剩${spelt(cells.size)}格`];
}

function tooMany(line: Deduction): string[] {
  if (line.given) return [...premises(line, '可是'), '雷太多了'];
  return line.clue
    ? [`这样${clueName(line)}周围就有${mines(line.known)}`, '太多了']
    : [`这样就有${mines(line.known)}`, '超过了全盘的总数'];
}

function tooFew(line: Deduction): string[] {
  const left = line.cells.size > 0 ? roomIn(line.cells) : '已经没有格子能放了';
  return line.given ? [...premises(line, '可是'), left, '凑不够'] : [...need(line), `可是${left}`];
}

function provesBound(line: Deduction, bound: Bound): string[] {
  const { clue, known, needs, given, cells } = line;
  if (bound !== 'exactly' || !clue || given)
    return [...premises(line), `所以${holding(cells, bound, line.mines)}`];
  const place = `只能在${lettersOf(cells)}里`;
  return known > 0
    ? [`${clueName(line)}周围已有${mines(known)}`, `还差的${spelt(needs)}颗${place}`]
    : [`${clueName(line)}周围有${mines(needs)}`, place];
}

function clausesOf(line: Deduction): string[] {
  switch (line.outcome) {
    case 'safe':
      return [...provesSafe(line), conclusion(line)];
    case 'mines':
      return [...provesMines(line), conclusion(line)];
    case 'too-many':
      return tooMany(line);
    case 'too-few':
      return tooFew(line);
    default:
      return provesBound(line, line.outcome);
  }
}

/** Letters and digits are set off by single spaces, except next to punctuation. */
export function deduction(line: Deduction): string {
  const clauses = clausesOf(line).map((clause) => clause.trim().replace(/ +/g, ' '));
  return `${clauses.join('，')}。`;
}
