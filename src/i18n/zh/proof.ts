/** One clue's part in an argument, as a sentence. */
import type { Bound, Deduction, Mention } from '../../coach/page.js';

const NUMBERS = '零一两三四五六七八';
const BOUNDS: Record<Bound, string> = { exactly: '恰好', 'at-most': '最多', 'at-least': '至少' };

/** In characters, so that a count of mines is not taken for a clue. */
const number = (count: number): string => NUMBERS[count] ?? ` ${count} `;

export const mines = (count: number): string => `${number(count)}颗雷`;

const named = ({ letters }: Mention): string => ` ${letters.join('、')} `;

function verdictOn(cells: Mention, mine: boolean, supposed: boolean): string {
  return `${supposed ? '那么' : '所以'}${named(cells)}${cells.size > 1 ? '都' : supposed ? '就' : ''}${mine ? '是雷' : '是安全的'}`;
}

function holding(cells: Mention, bound: Bound, count: number): string {
  return `${named(cells)}里${count === 0 ? '没有雷' : `${BOUNDS[bound]}有${mines(count)}`}`;
}

function clausesOf(line: Deduction): string[] {
  const { clue, known, needs, narrowed, given, room, outcome, cells, supposed } = line;
  const name =
    clue && (clue.number === 0 ? '空白格' : `${clue.letter && ` ${clue.letter} 处的`}数字 ${clue.number} `);
  const facts = [
    ...(given ? [holding(given.cells, given.bound, given.mines)] : []),
    ...(room ? [`${named(room)}里只放得下${number(room.size)}颗`] : []),
  ];
  const safe = verdictOn(cells, false, supposed);

  if (outcome === 'safe' && !given) {
    return [
      !name
        ? '全盘的雷都已找到'
        : known > 0
          ? `${name}周围的${mines(known)}都已找到`.replace('一颗雷都已', '那颗雷已经')
          : `${name}周围没有雷`,
      safe,
    ];
  }
  if (outcome === 'safe' && name && given?.justSaid) {
    return known > 0
      ? [`加上已知的${number(known)}颗`, `${name}的雷就够了`, safe]
      : [`这样${name}的雷就够了`, safe];
  }
  if (outcome === 'too-many' && !name) return ['这样雷就比全盘的总数还多了'];
  if (outcome === 'too-many' && !given) return [`这样${name}周围就有${mines(known)}`, '太多了'];

  if (outcome === 'exactly' && name && !given && needs > 0) {
    const place = `只能在${named(cells)}里`;
    return known > 0
      ? [`${name}周围已有${mines(known)}`, `还差的${number(needs)}颗${place}`]
      : [`${name}的${mines(needs)}${place}`];
  }

  const lead = !name
    ? ['除去已知的雷', `全盘还剩${number(needs)}颗`]
    : known > 0
      ? [`${name}周围已有${mines(known)}`, `还差${number(needs)}颗`]
      : [`${name}周围有${mines(needs)}`];
  const left = cells.size === 0 ? '已经没有别的格子了' : `剩下的${named(cells)}放不下`;
  switch (outcome) {
    case 'too-many':
      return [...lead, `而${facts[0]}`, '太多了'];
    case 'too-few':
      return [...lead, ...facts, `可是${left}`];
    case 'safe':
      return [...lead, `而${facts[0]}`, '已经够了', safe];
    case 'mines': {
      const only = `${known > 0 || narrowed || !name ? '能放雷的只剩' : '未翻开的邻格只有'}${number(cells.size)}格`;
      return [...lead, `而${facts[0] ?? only}`, verdictOn(cells, true, supposed)];
    }
    default:
      return [
        ...lead,
        ...facts.map((fact, at) => (at === 0 ? `而${fact}` : fact)),
        `所以${holding(cells, outcome, line.mines)}`,
      ];
  }
}

/** Letters and digits stand between spaces, except beside a stop. */
export function deduction(line: Deduction): string {
  const clauses = clausesOf(line).map((clause) => clause.trim().replace(/ +/g, ' '));
  return `${clauses.join('，')}。`;
}
