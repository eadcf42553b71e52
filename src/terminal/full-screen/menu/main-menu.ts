/** The main menu, and the pages that it leads to: the saved games, the best times and the help. */

import { sameBoard } from '../../../engine/board.js';
import { describeSavedGame } from '../../../i18n/sentences/game-menu.js';
import type { SavedGame } from '../../../play/game/saving/saved-games.js';
import { listGames } from '../../../play/history/listing/listing.js';
import { type Category, categoriesOf } from '../../../play/history/statistics.js';
import { paragraphs, table } from '../../output/text.js';
import { formatCategory } from '../../reports/records.js';
import type { FullScreenApp, TerminalScreen } from '../app.js';
import { openDailyMenu } from './daily-menu.js';
import { listScreen, type MenuItem } from './list-screen.js';
import { namesMenu } from './names-menu.js';
import { customBoardMenu, levelsMenu, settingsMenu } from './settings-menus.js';
import { textScreen } from './text-screen.js';

export function mainMenu(app: FullScreenApp): TerminalScreen {
  const { controller, coach } = app.context;
  let otherGames: SavedGame[] = [];
  app.enqueue(async () => {
    otherGames = await controller.otherGames();
  });
  /** An item that does something to the game, and closes the menu. */
  const action = (label: string, act: () => void): MenuItem => ({
    label,
    choose: () => {
      act();
      app.popAll();
    },
  });
  const share = (): void => {
    app.sharesOnExit = 'links';
    app.quit();
  };
  return listScreen(app, () => {
    const { t } = app.context;
    const { status, board, over } = controller.session.game;
    const items: (MenuItem | false)[] = [
      { label: t.back, choose: () => app.popAll() },
      action(t.newGame, () => controller.newGame()),
      controller.canUndo && action(over ? t.retryFromHere : t.undo, () => controller.undo()),
      status !== 'ready' && action(t.retry, () => controller.retry()),
      controller.outcome !== null && { label: t.reviewGame, choose: () => openReview(app) },
      status === 'playing' && action(t.giveUp, () => controller.input({ kind: 'give-up' })),
      { label: t.level, value: t.boardName(board), choose: () => app.push(levelsMenu(app)) },
      { label: t.custom, choose: () => app.push(customBoardMenu(app)) },
      { label: t.dailyBoard, about: t.daily.about, choose: () => app.enqueue(() => openDailyMenu(app)) },
      { label: t.settings, choose: () => app.push(settingsMenu(app)) },
      coach.canHelp && action(t.hint, () => coach.hint()),
      {
        ...action(t.coach.odds, () => coach.toggleOdds()),
        value: coach.showsOdds ? t.on : t.off,
        about: t.coach.oddsLegend(false),
      },
      coach.canHelp && action(t.coach.watchBot, () => coach.toggleBot()),
      { label: t.puzzlesName, about: t.puzzlesAbout, choose: () => openPuzzles(app) },
      { label: t.coach.quiz.name, about: t.coach.quiz.about, choose: () => openQuiz(app) },
      controller.session.recording.layout !== null && {
        label: t.share.name,
        about: over ? t.share.about : t.share.unrankedNote,
        choose: share,
      },
      otherGames.length > 0 && {
        label: t.savedGames,
        value: String(otherGames.length),
        choose: () => app.push(savedGamesMenu(app, otherGames)),
      },
      { label: t.names, about: t.namesAbout, choose: () => app.push(namesMenu(app)) },
      { label: t.bestTimes, choose: () => app.push(bestTimesPage(app)) },
      { label: t.help, choose: () => app.push(helpPage(app)) },
      { label: t.exit, choose: () => app.quit() },
    ];
    return { title: 'Demine', items: items.filter((item) => item !== false) };
  });
}

function openQuiz(app: FullScreenApp): void {
  app.context.controller.pause();
  // The quiz imports the coach's reasoning, which would delay the first frame if it loaded at the start.
  const loading = import('../quiz-screen.js');
  app.pushWhenLoaded(loading.then(({ QuizScreen }) => new QuizScreen(app, { onExit: () => app.popAll() })));
}

function openPuzzles(app: FullScreenApp): void {
  app.context.controller.pause();
  const loading = import('../puzzle-screen.js');
  app.pushWhenLoaded(
    loading.then(({ PuzzleScreen }) => new PuzzleScreen(app, { kind: 'mix', onExit: () => app.popAll() })),
  );
}

/** The current game must be over. Like the quiz, the review loads only when it is asked for. */
export function openReview(app: FullScreenApp): void {
  app.pushWhenLoaded(import('../review-screen.js').then(({ ReviewScreen }) => new ReviewScreen(app)));
}

function savedGamesMenu(app: FullScreenApp, games: readonly SavedGame[]): TerminalScreen {
  const { controller, t } = app.context;
  const items = games.map((game) => {
    const [label, value] = describeSavedGame(game, t);
    const resume = (): Promise<void> => controller.resumeGame(game.recording.id).then(() => app.popAll());
    return { label, value, choose: () => app.enqueue(resume) };
  });
  return listScreen(app, () => ({ title: t.savedGames, items }));
}

/** Lists the current board's records first. */
function bestTimesPage(app: FullScreenApp): TerminalScreen {
  const { controller, history, t } = app.context;
  const current = controller.session.game.board;
  const order = ({ board }: Category): number => (sameBoard(board, current) ? 0 : 1);
  let lines: string[] = [];
  app.enqueue(async () => {
    const { games, damaged, newer, unreadable } = await listGames(history);
    const categories = categoriesOf(games).sort((a, b) => order(a) - order(b));
    lines = paragraphs([
      unreadable ? [t.warnings['unreadable-records']] : [],
      damaged > 0 ? [t.damagedRecords(damaged)] : [],
      newer > 0 ? [t.newerRecords(newer)] : [],
      ...categories.map((category) => formatCategory(category, t)),
    ]);
    if (lines.length === 0) lines.push(t.noRecords);
  });
  return textScreen(app, t.bestTimes, () => lines);
}

export function helpPage(app: FullScreenApp): TerminalScreen {
  const { t } = app.context;
  return textScreen(app, t.howToPlay, () => [
    ...t.rulesHelp,
    '',
    ...table([...t.boardKeyHelp, ...t.keyHelp]),
  ]);
}
