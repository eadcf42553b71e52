/** A list of finished games as a table. */
import { decimal, seconds } from '../../../i18n/numbers.js';
import type { Category } from '../../../play/history/statistics.js';
import { efficiencyOf, speedOf } from '../../../play/history/summary.js';
import { programOf } from '../../../play/progress/history-query.js';
import { table } from '../../output/text.js';
import { formatGameDate, shortId } from '../records.js';
import { categoryTitle, type ProgressText } from './text.js';

/** The games keep their order. */
export function formatGames(category: Category, t: ProgressText): string[] {
  const { columns, figures } = t;
  const headings = [
    columns.date,
    columns.result,
    figures.time,
    '3BV',
    figures.speed,
    'IOE',
    columns.program,
    columns.id,
  ];
  const rows = category.games.map((game) => [
    formatGameDate(game),
    t.shortResults[game.result],
    seconds(game.time),
    game.result === 'won' ? String(game.threeBV) : `${game.solved}/${game.threeBV}`,
    decimal(speedOf(game)),
    decimal(efficiencyOf(game)),
    programOf(game),
    shortId(game.id),
  ]);
  return [categoryTitle(category, t), ...table([headings, ...rows], [2, 3, 4, 5])];
}
