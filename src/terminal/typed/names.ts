/** The typed game's questions about the player's name. */
import { hasCode } from '../../engine/errors/error.js';
import { describeRequestError } from '../../i18n/sentences/shared-hall.js';
import { changeName } from '../../play/names.js';
import { MAX_NAME_LENGTH } from '../../play/settings/name.js';
import { excerptOf, normalise, parseCommand, parseMoves } from './commands.js';
import { type Dialogue, QUIT } from './dialogue.js';

/** Asks a player without a name for one, if the game is among the best times. */
export async function askName(dialogue: Dialogue): Promise<void> {
  const { controller, settled, t } = dialogue.context;
  while (controller.outcome?.offersName) {
    const name = await dialogue.askText(t.askName);
    if (!(await isMeantAsName(dialogue, name))) continue;
    try {
      if (name.trim()) controller.outcome?.acceptWithName(name);
      else controller.outcome?.decline();
      await settled();
    } catch (error) {
      if (!hasCode(error, 'invalid-name')) throw error;
      await dialogue.print(t.nameTooLong(MAX_NAME_LENGTH));
    }
  }
}

/** A move or a command was probably typed for the game, so it becomes the name only if the player says so. */
async function isMeantAsName(dialogue: Dialogue, line: string): Promise<boolean> {
  const command = parseCommand(line);
  const isInitial = /^[a-z]\.?$/.test(normalise(line)) && command !== 'yes' && command !== 'no';
  if (isInitial || !(command || parseMoves(line))) return true;
  if (command === 'quit') throw QUIT;
  return parseCommand(await dialogue.ask(dialogue.context.t.confirmName(excerptOf(line)))) === 'yes';
}

/** Changes the player's name, and with it the name on the game that has just ended. */
export async function askNewName(dialogue: Dialogue): Promise<void> {
  const { context } = dialogue;
  const { account, controller, settings, settled, t } = context;
  const name = await dialogue.askText(t.askNewName);
  if (!name.trim() || !(await isMeantAsName(dialogue, name))) return;
  try {
    const error = await changeName(context, account, name);
    if (error) return await dialogue.print(describeRequestError(error, t));
  } catch (error) {
    if (!hasCode(error, 'invalid-name')) throw error;
    return dialogue.print(t.nameTooLong(MAX_NAME_LENGTH));
  }
  controller.outcome?.acceptWithName(settings.value.name);
  await settled();
  await dialogue.print(t.hall.playingAs(settings.value.name));
}
