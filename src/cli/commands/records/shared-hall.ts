/** `demine records --server` lists a shared hall of fame, prints the player's key there, or deletes their name. */
import { type Board, LEVEL_NAMES, levelOf } from '../../../engine/board.js';
import { invalidOption } from '../../../engine/errors/error.js';
import { MODES, type Mode } from '../../../engine/rules.js';
import { COMMAND_ERRORS } from '../../../i18n/en/errors/command.js';
import { parseName } from '../../../play/settings/name.js';
import { paragraphs } from '../../../terminal/output/text.js';
import { formatRanking, type SharedRanking } from '../../../terminal/reports/records.js';
import { connectToHall, keepAlive, refuseRequest, type ServerOptions } from '../../platform/hall-account.js';
import { checkWritable, type LocalPlayer } from '../../platform/local-player.js';

export interface SharedHallOptions extends ServerOptions {
  mode?: Mode;
  week?: boolean;
  page?: number;
  showKey?: boolean;
  deleteName?: string;
}

/** Resolves to the text to print. */
export async function querySharedHall(
  player: LocalPlayer,
  board: Board | undefined,
  options: SharedHallOptions,
): Promise<string> {
  const { t, formatResult, warn } = player;
  if (options.name !== undefined) checkWritable(player);
  const { account, news } = await connectToHall(player, options);
  if (news) warn(news);
  const { name, secret } = account;
  if (options.showKey || options.deleteName !== undefined) {
    if (!name) invalidOption(COMMAND_ERRORS.noName);
    if (options.showKey)
      return formatResult([t.hall.playingAs(name), secret ?? '', t.hall.keyNote], [{ name, key: secret }]);
    if (parseName(options.deleteName ?? '') !== name) invalidOption(COMMAND_ERRORS.notYourName(name));
    const error = await keepAlive(account.leave());
    if (error) refuseRequest(account, error, t);
    return formatResult([t.hall.nameDeleted], [{ deleted: name }]);
  }

  const period = options.week ? 'week' : 'all';
  const levels = board ? [levelOf(board) ?? invalidOption(COMMAND_ERRORS.onlyLevels)] : LEVEL_NAMES;
  const rankings: SharedRanking[] = [];
  for (const level of levels) {
    for (const mode of options.mode ? [options.mode] : MODES) {
      const { value, error } = await keepAlive(account.ranking({ level, mode }, period, options.page ?? 1));
      if (!value) refuseRequest(account, error, t);
      if (value.lines.length > 0 || value.me) rankings.push({ level, mode, period, ...value });
    }
  }
  const lines = paragraphs(rankings.map((ranking) => formatRanking(ranking, t)));
  return formatResult(lines.length > 0 ? lines : [t.hall.empty], rankings);
}
