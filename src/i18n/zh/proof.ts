/** One clue's part in an argument, as a sentence: what it needs, what is known of that, and what follows. */
import type { Bound, CellGroup, Deduction } from '../../coach/explanation/page.js';

const NUMBERS = '零一两三四五六七八';
const BOUNDS: Record<Bound, string> = { exactly: '正好', 'at-most': '最多', 'at-least': '至少' };

/** In characters, so that a count of mines is not taken for a clue. */
const number = (count: number): string => NUMBERS[count] ?? ` ${count} `;

export const mines = (count: number): string => `${number(count)}颗雷`;

const named = ({ letters }: CellGroup): string => ` ${letters.join('、')} `;

function holding(cells: CellGroup, bound: Bound, count: number): string {
  return `${named(cells)}${cells.letters.length > 1 ? '合起来' : '里'}${BOUNDS[bound]}有${mines(count)}`;
}

const roomIn = (cells: CellGroup): string => `${named(cells)}只放得下${number(cells.size)}颗`;

function clueIn({ clue }: Deduction): string {
  return clue?.number ? `${clue.letter && ` ${clue.letter} 处的`}数字 ${clue.number} ` : '空白格';
}

function need(line: Deduction): string[] {
  const { clue, known, needs } = line;
  if (!clue) return known > 0 ? ['除去已知的雷', `全盘还剩${number(needs)}颗`] : [`全盘共有${mines(needs)}`];
  return known > 0
    ? [`${clueIn(line)}周围已有${mines(known)}`, `还差${number(needs)}颗`]
    : [`${clueIn(line)}周围要有${mines(needs)}`];
}

/** What the line needs, and then what is known of the cells other than those that it settles. */
function premises(line: Deduction, link = '而'): string[] {
  const { given, room } = line;
  const facts = [given && holding(given.cells, given.bound, given.mines), room && roomIn(room)];
  return [...need(line), ...facts.filter(Boolean).map((fact, at) => `${at === 0 ? link : ''}${fact}`)];
}

function conclusion({ cells, outcome, supposed }: Deduction): string {
  const all = cells.size > 1 ? '都' : supposed ? '就' : '';
  return `${supposed ? '那么' : '所以'}${named(cells)}${all}${outcome === 'safe' ? '是安全的' : '是雷'}`;
}

function safe(line: Deduction): string[] {
  const { clue, known, given } = line;
  if (clue && given?.justSaid) {
    const enough = `${clueIn(line)}的雷就够了`;
    return known > 0 ? [`加上已知的${number(known)}颗`, enough] : [`这样${enough}`];
  }
  if (given) return [...premises(line), '已经够了'];
  if (!clue) return ['全盘的雷都已找到'];
  if (known === 0) return [`${clueIn(line)}周围没有雷`];
  return [`${clueIn(line)}周围的${known === 1 ? '那颗雷已经' : `${mines(known)}都已`}找到`];
}

function mined(line: Deduction): string[] {
  const { clue, known, narrowed, given, cells } = line;
  if (given) return premises(line);
  if (clue && known === 0 && !narrowed) return [`${clueIn(line)}周围只有${number(cells.size)}格没翻开`];
  return [...need(line), `而能放雷的只剩${number(cells.size)}格`];
}

function tooMany(line: Deduction): string[] {
  if (line.given) return [...premises(line, '可是'), '雷太多了'];
  return line.clue
    ? [`这样${clueIn(line)}周围就有${mines(line.known)}`, '太多了']
    : [`这样就有${mines(line.known)}`, '超过了全盘的总数'];
}

function tooFew(line: Deduction): string[] {
  const left = line.cells.size > 0 ? roomIn(line.cells) : '已经没有格子能放了';
  return line.given ? [...premises(line, '可是'), left, '凑不够'] : [...need(line), `可是${left}`];
}

function bounded(line: Deduction, bound: Bound): string[] {
  const { clue, known, needs, given, cells } = line;
  if (bound !== 'exactly' || !clue || given)
    return [...premises(line), `所以${holding(cells, bound, line.mines)}`];
  const place = `只能在${named(cells)}里`;
  return known > 0
    ? [`${clueIn(line)}周围已有${mines(known)}`, `还差的${number(needs)}颗${place}`]
    : [`${clueIn(line)}周围有${mines(needs)}`, place];
}

function clausesOf(line: Deduction): string[] {
  switch (line.outcome) {
    case 'safe':
      return [...safe(line), conclusion(line)];
    case 'mines':
      return [...mined(line), conclusion(line)];
    case 'too-many':
      return tooMany(line);
    case 'too-few':
      return tooFew(line);
    default:
      return bounded(line, line.outcome);
  }
}

/** Letters and digits stand between spaces, except beside a stop. */
export function deduction(line: Deduction): string {
  const clauses = clausesOf(line).map((clause) => clause.trim().replace(/ +/g, ' '));
  return `${clauses.join('，')}。`;
}
