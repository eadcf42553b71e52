/** Starts games on the daily boards, so that every try counts for its day until the board is won, and none after. */
import { type DailyLevel, dailyBoard } from '../../generator/daily.js';
import type { Recording } from '../../replay/recording.js';
import { dailyLevelOf, dailyStanding, dayOf } from '../history/daily.js';
import { dailyGames } from '../history/queries.js';
import type { Player } from '../player.js';
import type { SavedGame } from './saving/saved-games.js';
import { continuationOf, gameOnBoard } from './spec.js';

/**
 * Plays today's board of a level, and keeps a running game for later. An unfinished game on that board goes on, if
 * `mayResume` allows it. A board that is won already is played for practice. Resolves to whether a game was resumed.
 */
export async function playDaily(
  { controller, history, platform, settled }: Player,
  level: DailyLevel,
  mayResume: (game: SavedGame) => boolean = () => true,
): Promise<boolean> {
  const daily = dailyBoard(dayOf(platform.date()), level);
  const isOnBoard = ({ origin, day, layout }: Recording): boolean =>
    (origin === 'daily' || day !== undefined) && String(layout) === String(daily.layout);
  await settled();
  const { recording, game } = controller.session;
  if (isOnBoard(recording) && !game.over && !controller.takenOver) return true;
  if (await controller.resume((saved) => isOnBoard(saved.recording) && mayResume(saved))) return true;

  const games = (await dailyGames(history, daily.day)).games.filter(({ day }) => day === daily.day);
  const tried = games.some((played) => dailyLevelOf(played) === level);
  const won = dailyStanding(games, daily.day).won.includes(level);
  if (won) controller.start(gameOnBoard({ ...daily, day: undefined }, 'daily'));
  else controller.start(gameOnBoard(daily, tried ? 'retried' : 'daily'));
  return false;
}

/**
 * Plays on from the end of a replay's recording. That is another try at a daily board only if the replay is of a game
 * in the player's own history, so that finishing a friend's game wins nothing.
 */
export async function playFromReplay(
  { controller, history, settled }: Player,
  recording: Recording,
): Promise<void> {
  let { day } = recording;
  if (day !== undefined) {
    await settled();
    const { games } = await dailyGames(history, day);
    const isOwn = games.some((game) => game.id === recording.id && game.day === day);
    if (!isOwn || dailyStanding(games, day).won.includes(dailyLevelOf(recording))) day = undefined;
  }
  controller.start(continuationOf({ ...recording, day }));
}
