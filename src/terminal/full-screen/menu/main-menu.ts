/** What the menu holds. */

import { type Board, LEVEL_NAMES, LEVELS, sameBoard } from '../../../engine/board.js';
import {
  HOUSE_RULES,
  type HouseRules,
  LOGICS,
  MAX_SPREAD,
  MODES,
  rulesInForce,
  toggleRule,
} from '../../../engine/rules.js';
import { describeSavedGame, tooDenseMessage } from '../../../i18n/sentences/game-menu.js';
import type { SavedGame } from '../../../play/game/saved-games.js';
import { dayOf } from '../../../play/history/daily.js';
import { categoriesOf } from '../../../play/history/statistics.js';
import { READY_PICKS, readCustomBoard } from '../../../play/settings/custom-board.js';
import {
  changesForMode,
  DEFAULT_SETTINGS,
  LANGUAGES,
  type Settings,
  variantOf,
} from '../../../play/settings/settings.js';
import { CHORDINGS } from '../../../replay/recording.js';
import { playDaily } from '../../game/daily.js';
import { categoryInLines } from '../../game/phrases.js';
import { table } from '../../output/text.js';
import type { Host, Screen } from '../keys.js';
import { type Item, ListScreen, TextScreen } from './list-screen.js';
import { TextField } from './text-field.js';

function play(host: Host, board: Board): string | null {
  const refusal = tooDenseMessage(board, host.settings.value.rules, host.t);
  if (refusal) return refusal;
  host.controller.chooseBoard(board);
  host.home();
  return null;
}

function boardList(host: Host, title: string, boards: readonly Board[]): Screen {
  const { t } = host;
  const items = boards.map((board) => ({
    label: t.boardName(board),
    value: t.boardSize(board),
    choose: () => play(host, board),
  }));
  const current = boards.findIndex((board) => sameBoard(board, host.controller.session.game.board));
  return new ListScreen(host, () => ({ title, items }), Math.max(0, current));
}

function customBoard(host: Host): Screen {
  const { t, settings } = host;
  const fieldsOf = ({ width, height, mines }: Board): TextField[] =>
    [height, width, mines].map((number) => new TextField(`${number}`));
  let fields = fieldsOf(settings.value.board);
  return new ListScreen(host, () => {
    const [rows, columns, mines] = fields.map(({ text }) => text);
    const { board, limits = {} } = readCustomBoard({ rows, columns, mines }, settings.value.rules);
    const names = ['rows', 'columns', 'mines'] as const;
    const problems = names.map(
      (name) => limits[name] && t.labelled(t.fields[name], t.allowedRange(limits[name])),
    );
    const items: Item[] = [
      ...names.map((name, at) => ({
        label: t.fields[name],
        field: fields[at],
        about: name === 'mines' ? t.minesHint : '',
        problem: problems[at],
      })),
      {
        label: t.play,
        value: board && t.boardSize(board),
        problem: problems.find(Boolean),
        choose: () => board && play(host, board),
      },
      {
        label: t.reset,
        choose: () => {
          fields = fieldsOf(DEFAULT_SETTINGS.board);
        },
      },
      { label: t.readyPicks, choose: () => host.push(boardList(host, t.readyPicks, READY_PICKS)) },
    ];
    return { title: t.custom, items };
  });
}

function next<Value>(values: readonly Value[], value: Value, step: number): Value {
  return values[(values.indexOf(value) + step + values.length) % values.length];
}

function houseRules(host: Host): Screen {
  const { t, settings } = host;
  const change = (rules: HouseRules): string | null => {
    const refusal = tooDenseMessage(settings.value.board, rules, t);
    if (!refusal) settings.change({ rules });
    return refusal;
  };
  return new ListScreen(host, () => {
    const { rules } = settings.value;
    const items: Item[] = HOUSE_RULES.map((rule) => ({
      label: t.rules[rule].name,
      value: rules[rule] ? t.on : t.off,
      about: t.rules[rule].about,
      cycles: true,
      choose: () => change(toggleRule(rules, rule)),
    }));
    const { spread } = rules;
    const spreads = Array.from({ length: MAX_SPREAD }, (_, at) => at + 1);
    if (spread) {
      const choose = (step: number): string | null =>
        change({ ...rules, spread: next(spreads, spread, step) });
      items.splice(1, 0, { label: `  ${t.spreadLimit}`, value: `< ${spread} >`, cycles: true, choose });
    }
    return { title: t.houseRules, items };
  });
}

function settingsMenu(host: Host): Screen {
  const { controller, settings } = host;
  function cycle<Name extends keyof Settings>(
    name: Name,
    label: string,
    values: readonly Settings[Name][],
    nameOf: (value: Settings[Name]) => string,
  ): Item {
    const value = settings.value[name];
    return {
      label,
      value: nameOf(value),
      cycles: true,
      choose: (step) => settings.change({ [name]: next(values, value, step) }),
    };
  }
  return new ListScreen(host, () => {
    const { t } = host;
    const { mode, rules } = variantOf(settings.value);
    const onOff = (on: boolean): string => (on ? t.on : t.off);
    const later = controller.session.game.status === 'ready' ? '' : ` ${t.nextGameNote}`;
    const languages = { auto: t.systemLanguage, en: 'English', zh: '简体中文' };
    const items: Item[] = [
      {
        label: t.mode,
        value: t.modes[mode].name,
        about: t.modes[mode].about + later,
        cycles: true,
        choose: (step) => settings.change(changesForMode(next(MODES, mode, step), settings.value)),
      },
      ...(mode === 'no-guess' ? [cycle('logic', t.logic, LOGICS, (one) => t.logics[one])] : []),
      {
        label: t.houseRules,
        value: t.rulesOn(rulesInForce(rules).length),
        about: t.rulesNote + later,
        choose: () => host.push(houseRules(host)),
      },
      cycle('questionMarks', t.questionMarks, [false, true], onOff),
      cycle('hideMines', t.hideMines, [false, true], onOff),
      cycle('chording', t.chording, CHORDINGS, (one) => t.chordings[one]),
      cycle('sound', t.sound, [false, true], onOff),
      cycle('language', t.language, LANGUAGES, (one) => languages[one]),
    ];
    return { title: t.settings, items };
  });
}

function hallOfFame(host: Host): Screen {
  const { t, controller, history } = host;
  const screen = new TextScreen(host, t.hallOfFame, []);
  const { board } = controller.session.game;
  host.wait(async () => {
    const { games, damaged, newer, unreadable } = await history.list();
    const categories = categoriesOf(games);
    const currentFirst = categories.sort(
      (a, b) => Number(sameBoard(b.board, board)) - Number(sameBoard(a.board, board)),
    );
    const problems = [
      unreadable && t.warnings['unreadable-records'],
      damaged > 0 && t.damagedRecords(damaged),
      newer > 0 && t.newerRecords(newer),
    ].filter((problem) => problem !== false);
    const parts = [
      ...problems.map((problem) => [problem]),
      ...currentFirst.map((one) => categoryInLines(one, t)),
    ];
    const lines = parts.flatMap((part) => [...part, '']);
    screen.lines = lines.length > 0 ? lines.slice(0, -1) : [t.noRecords];
  });
  return screen;
}

function savedGames(host: Host, games: readonly SavedGame[]): Screen {
  const { t, controller } = host;
  const items = games.map((game): Item => {
    const [label, value] = describeSavedGame(game, t);
    const resume = (): Promise<void> => controller.resumeGame(game.recording.id).then(host.home);
    return { label, value, choose: () => host.wait(resume) };
  });
  return new ListScreen(host, () => ({ title: t.savedGames, items }));
}

export function helpPage(host: Host): Screen {
  const { t } = host;
  return new TextScreen(host, t.howToPlay, [...t.rulesHelp, '', ...table(t.keyHelp)]);
}

function startQuiz(host: Host): void {
  host.controller.pause();
  host.wait(async () => {
    // The quiz brings the coach's reasoning with it, which the first frame cannot wait for.
    const { QuizScreen } = await import('../quiz-screen.js');
    host.push(new QuizScreen(host, host.home));
  });
}

export function mainMenu(host: Host): Screen {
  const { controller, coach } = host;
  let others: SavedGame[] = [];
  host.wait(async () => {
    others = await controller.otherGames();
  });
  const andHome = (action: () => void) => (): void => {
    action();
    host.home();
  };
  return new ListScreen(host, () => {
    const { t } = host;
    const { status, board, over } = controller.session.game;
    const levels = LEVEL_NAMES.map((level) => LEVELS[level]);
    const items: (Item | false)[] = [
      { label: t.back, choose: host.home },
      { label: t.newGame, choose: andHome(() => controller.newGame()) },
      controller.canUndo && {
        label: over ? t.retryFromHere : t.undo,
        choose: andHome(() => controller.undo()),
      },
      status !== 'ready' && { label: t.retry, choose: andHome(() => controller.retry()) },
      status === 'playing' && {
        label: t.giveUp,
        choose: andHome(() => controller.input({ kind: 'give-up' })),
      },
      {
        label: t.level,
        value: t.boardName(board),
        choose: () => host.push(boardList(host, t.level, levels)),
      },
      { label: t.custom, choose: () => host.push(customBoard(host)) },
      {
        label: t.daily.name,
        about: t.daily.about,
        choose: () =>
          host.wait(async () => {
            if (!(await controller.resumeDaily(dayOf(Date.now())))) await playDaily(controller);
            host.home();
          }),
      },
      { label: t.settings, choose: () => host.push(settingsMenu(host)) },
      coach.canHelp && { label: t.hint, choose: andHome(() => coach.hint()) },
      {
        label: t.coach.odds,
        value: coach.showsOdds ? t.on : t.off,
        about: t.coach.oddsLegend(false),
        choose: andHome(() => coach.toggleOdds()),
      },
      coach.canHelp && { label: t.coach.watchBot, choose: andHome(() => coach.toggleBot()) },
      { label: t.coach.quiz.name, about: t.coach.quiz.about, choose: () => startQuiz(host) },
      controller.session.recording.layout !== null && {
        label: t.share.name,
        about: over ? t.share.about : t.share.unrankedNote,
        choose: host.share,
      },
      others.length > 0 && {
        label: t.savedGames,
        value: String(others.length),
        choose: () => host.push(savedGames(host, others)),
      },
      { label: t.hallOfFame, choose: () => host.push(hallOfFame(host)) },
      { label: t.help, choose: () => host.push(helpPage(host)) },
      { label: t.exit, choose: host.quit },
    ];
    return { title: 'Demine', items: items.filter((item) => item !== false) };
  });
}
