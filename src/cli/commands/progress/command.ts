import { type Command, Option } from 'commander';
import { invalidOption } from '../../../engine/errors/error.js';
import { USAGE_ERRORS } from '../../../i18n/en/errors/usage.js';
import type { HelpMessages } from '../../../i18n/en/terminal/help.js';
import { dayOf } from '../../../play/history/daily.js';
import type { SortKey } from '../../../play/progress/history-query.js';
import { modeOption } from '../../arguments.js';
import { examples } from '../../help.js';

const ORDERS = {
  date: 'date',
  time: 'time',
  bbbv: 'threeBV',
  speed: 'speed',
  efficiency: 'efficiency',
} as const satisfies Record<string, SortKey>;

function parseOrder(text: string): SortKey {
  const [, key] =
    Object.entries(ORDERS).find(([name]) => name === text.toLowerCase().replace('3bv', 'bbbv')) ?? [];
  return key ?? invalidOption(USAGE_ERRORS.choices(Object.keys(ORDERS)));
}

/** Reads a day, a month or a year, with the year first, and gives its first and its last day. */
function parseDays(text: string): [first: number, last: number] {
  const parts = /^(\d{4})(?:[-/.年] ?(\d\d?)(?:[-/.月] ?(\d\d?)日?|月)?|年)?$/.exec(
    text.normalize('NFKC').trim(),
  );
  const [year, month, day] = (parts ?? []).slice(1).map((part) => (part === undefined ? null : Number(part)));
  const first = new Date(Date.UTC(year ?? Number.NaN, (month ?? 1) - 1, day ?? 1));
  const exists = first.getUTCFullYear() === year && first.getUTCMonth() + 1 === (month ?? 1);
  if (!exists) invalidOption(USAGE_ERRORS.date);
  return [dayOf(first.getTime()), dayOf(day ? first.getTime() : Date.UTC(year, month ?? 12, 0))];
}

/** Declares `demine progress`. Its work is in `run.ts`, which loads only when it is asked for. */
export function addProgress(program: Command, t: HelpMessages): void {
  const forGames = (flags: string, about: string): Option =>
    new Option(flags, about).implies({ games: true }).conflicts('techniques');
  program
    .command('progress')
    .description(t.progress.about)
    .argument('[board]', t.records.board)
    .addOption(modeOption(t.records.mode))
    .option('--no-techniques', t.progress.noTechniques)
    .addOption(new Option('--games', t.progress.games).conflicts('techniques'))
    .addOption(forGames('--won', t.progress.won))
    .addOption(forGames('--no-flags', t.progress.noFlags))
    .addOption(forGames('--hide-restarts', t.progress.hideRestarts))
    .addOption(forGames('--program <name>', t.progress.program))
    .addOption(forGames('--from <date>', t.progress.from).argParser((text) => parseDays(text)[0]))
    .addOption(forGames('--to <date>', t.progress.to).argParser((text) => parseDays(text)[1]))
    .addOption(forGames('--sort <order>', t.progress.sort(Object.keys(ORDERS))).argParser(parseOrder))
    .addOption(forGames('--reverse', t.progress.reverse))
    .addOption(forGames('--csv', t.progress.csv).conflicts('json'))
    .option('--json', t.shared.jsonLines)
    .option('--ascii', t.shared.ascii)
    .addHelpText(
      'after',
      examples(
        'demine progress expert',
        'demine progress expert --games --won --sort time',
        'demine progress --from 2024 --csv > games.csv',
      ),
    )
    .action(async (board, options) => (await import('./run.js')).runProgress(board, options));
}
