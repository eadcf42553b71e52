/** The menu in which the player changes their name, or the name on any of their best times. */

import { hasCode } from '../../../engine/errors/error.js';
import { describeRequestError } from '../../../i18n/sentences/shared-hall.js';
import { bestTimes } from '../../../play/history/best-times.js';
import { listGames } from '../../../play/history/listing/listing.js';
import { categoriesOf } from '../../../play/history/statistics.js';
import type { Summary } from '../../../play/history/summary.js';
import { changeName, renameRecord } from '../../../play/names.js';
import { MAX_NAME_LENGTH } from '../../../play/settings/name.js';
import type { FullScreenApp, TerminalScreen } from '../app.js';
import { keyOf } from '../keys.js';
import { listScreen, type MenuItem } from './list-screen.js';
import { TextField } from './text-field.js';

interface NameToEdit {
  readonly title: string;
  readonly name: string;
  readonly about: string;
  /** Resolves to the reason if the name was not saved. */
  save(name: string): Promise<string | undefined>;
}

/** A page with one field. Enter saves it, and Escape leaves everything as it was. */
function nameEditor(app: FullScreenApp, { title, name, about, save }: NameToEdit): TerminalScreen {
  const { t } = app.context;
  const field = new TextField(name);
  let problem: string | undefined;
  const page = listScreen(app, () => ({
    title,
    items: [{ label: t.nameField, field, about, problem }],
    legend: t.legends.renaming,
  }));
  const confirm = async (): Promise<void> => {
    problem = await save(field.text).catch((error) => {
      if (hasCode(error, 'invalid-name')) return t.nameTooLong(MAX_NAME_LENGTH);
      throw error;
    });
    if (!problem && app.isShowing(editor)) app.pop();
  };
  const editor: TerminalScreen = {
    draw: page.draw,
    handle(input) {
      problem = undefined;
      if (keyOf(input) === 'enter') app.enqueue(confirm);
      else page.handle(input);
    },
  };
  return editor;
}

export function namesMenu(app: FullScreenApp): TerminalScreen {
  const { context } = app;
  const { account, history, settings, t } = context;
  let records: Summary[] = [];
  let problem: string | undefined;
  const read = async (): Promise<void> => {
    const { games, unreadable } = await listGames(history);
    records = categoriesOf(games).flatMap((category) => bestTimes(category.games));
    problem = unreadable ? t.warnings['unreadable-records'] : undefined;
  };
  app.enqueue(read);
  const itemFor = (edited: NameToEdit): MenuItem => ({
    label: edited.title,
    value: edited.name || t.anonymous,
    about: edited.about,
    problem,
    choose: () => app.push(nameEditor(app, edited)),
  });
  const own = (): NameToEdit => ({
    title: t.yourName,
    name: settings.value.name,
    about: account?.name ? t.nameIsPublic : t.nameIsLocal,
    save: (name) =>
      changeName(context, account, name).then((error) => error && describeRequestError(error, t)),
  });
  const ofRecord = ({ id, board, mode, time, name }: Summary): NameToEdit => ({
    title: [t.boardName(board), t.modes[mode], t.time(time)].join(' · '),
    name,
    about: t.recordOnly,
    save: async (name) =>
      (await renameRecord(context, id, name)) ? read().then(() => undefined) : t.notRenamed,
  });
  return listScreen(app, () => ({ title: t.names, items: [own(), ...records.map(ofRecord)].map(itemFor) }));
}
