import { hasCode } from '../../engine/error.js';
import { makeLink, type SharedBoard, type SharedReplay } from '../../formats/native/link.js';
import type { TerminalMessages } from '../../i18n/catalogues/terminal.js';
import { LOCAL_ADDRESS } from '../../play/address.js';
import type { Player } from '../../play/player.js';

/** The links of the game in hand, each on a line of its own so that it can be copied. */
export async function shareInLines({ controller, settled }: Player, t: TerminalMessages): Promise<string[]> {
  const { recording, game } = controller.session;
  const { layout } = recording;
  if (!layout) return [t.notBegun];
  const linkTo = (what: SharedBoard | SharedReplay): string => {
    try {
      return `${LOCAL_ADDRESS}#${makeLink(what)}`;
    } catch (error) {
      if (hasCode(error, 'too-large')) return t.share.tooLarge;
      throw error;
    }
  };
  const lines = [t.share.board, linkTo({ ...recording, layout, kind: 'board' })];
  if (game.over) {
    const name = controller.outcome?.summary.name;
    const replayBy = (by: string): string =>
      linkTo({ kind: 'replay', player: by, recording: { ...recording, layout } });
    const named = name ? [t.share.namedReplay(name), replayBy(name)] : [];
    return [...lines, t.share.replay, replayBy(''), ...named];
  }
  // The link tells where the mines are, which is the greatest of hints.
  controller.input({ kind: 'hint' });
  await settled();
  return [...lines, t.share.unrankedNote];
}
