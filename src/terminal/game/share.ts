/** The links that share the current game: one to its board, and once it is over, others to its replay. */
import { hasCode } from '../../engine/errors/error.js';
import { makeLink, type SharedBoard, type SharedReplay } from '../../formats/native/link.js';
import { LOCAL_ADDRESS } from '../../play/address.js';
import type { TerminalContext } from './context.js';

/** Returns lines to print. Each link has a line of its own, so that it is easy to copy. */
export async function shareGame({ controller, settled, t }: TerminalContext): Promise<string[]> {
  const { recording, game } = controller.session;
  const { layout } = recording;
  if (!layout) return [t.notBegun];
  const linkTo = (shared: SharedBoard | SharedReplay): string => {
    try {
      return `${LOCAL_ADDRESS}#${makeLink(shared)}`;
    } catch (error) {
      if (hasCode(error, 'too-large')) return t.share.tooLarge;
      throw error;
    }
  };
  const lines = [t.share.board, linkTo({ ...recording, layout, kind: 'board' })];
  if (game.over) {
    const name = controller.outcome?.summary.name;
    const replayBy = (player: string): string =>
      linkTo({ kind: 'replay', player, recording: { ...recording, layout } });
    const named = name ? [t.share.namedReplay(name), replayBy(name)] : [];
    return [...lines, t.share.replay, replayBy(''), ...named];
  }
  // A link tells where the mines are, so sharing a running game counts as a hint.
  controller.input({ kind: 'hint' });
  await settled();
  return [...lines, t.share.unrankedNote];
}
