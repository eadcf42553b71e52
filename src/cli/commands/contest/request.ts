/** Turns a command line into the contest that it names. `demine play` sends a contest's link here too. */
import { invalidOption } from '../../../engine/errors/error.js';
import { verbatim } from '../../../engine/errors/reason.js';
import type { TerminalContestMessages } from '../../../i18n/catalogues/terminal-contest.js';
import { namesContest, parseContestCode, parseContestLink } from '../../../play/contest/link.js';
import { parseServerAddress } from '../../arguments.js';
import type { PlayOptions } from '../play/request.js';

/** The flags of `demine play` that would change a contest's boards or rules. */
const REFUSED_FLAGS = ['mode', 'logic', 'bbbv', 'rules', 'training', 'seed', 'layout'] as const;

export interface ContestPlace {
  readonly address: string;
  readonly id: string;
}

function parsePlace(text: string): ContestPlace | null {
  const link = parseContestLink(text);
  const address = link && parseServerAddress(link.address);
  return address ? { address, id: link.id } : null;
}

/** `text` is a link or a code. `--server` may hold the link in its place. */
export function readContestPlace(
  text: string | undefined,
  options: PlayOptions,
  words: TerminalContestMessages,
): ContestPlace {
  const refuse = (message: string): never => invalidOption(verbatim(message));
  const { server } = options;
  const flag = REFUSED_FLAGS.find((name) => options[name]);
  if (flag) refuse(words.takesNo(`--${flag}`));
  if (server && namesContest(server)) {
    const place = parsePlace(server) ?? refuse(words.needsLink);
    return text === undefined || parseContestCode(text) === place.id ? place : refuse(words.takesNo(text));
  }
  if (text !== undefined && namesContest(text)) {
    const place = parsePlace(text) ?? refuse(words.needsLink);
    return !server || server === place.address ? place : refuse(words.twoPlaces);
  }
  // A server's address alone would pass for a code, once its punctuation is dropped.
  const id = (text && !/[/:]/.test(text) && parseContestCode(text)) || refuse(words.needsLink);
  return { address: server ?? refuse(words.needsServer), id };
}
