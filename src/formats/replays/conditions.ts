/** What other programs' files say about the conditions of a game: how its layout was dealt, and whether it was fair. */
import type { Mode } from '../../engine/rules.js';
import { FILE_ERRORS } from '../error-messages.js';
import { refuse } from '../refusal.js';

export interface Conditions {
  /** Demine's nearest mode. It is `classic` if left out. */
  readonly mode?: Mode;
  /** The player could know where the mines are. The clones call this UPK, for unfair prior knowledge. */
  readonly knownLayout?: boolean;
  /** The program helped the player, such as by a cheat, by showing the odds or by moving a mine out of the way. */
  readonly helped?: boolean;
}

/** EVF and RMV number their modes alike. The modes after these have rules that Demine does not have. */
const NUMBERED_MODES: readonly Conditions[] = [
  {},
  { knownLayout: true },
  // Cheat, and then density, which only chooses the number of mines.
  { helped: true },
  {},
  // The first click is always an opening.
  { mode: 'modern' },
  // In the second of these, any guess loses.
  { mode: 'no-guess' },
  { mode: 'no-guess' },
  // These four move mines so that a guess is safe.
  { helped: true },
  { helped: true },
  { mode: 'no-guess', helped: true },
  { helped: true },
];
const NO_RULE = 0xffff;

export function conditionsOfModeNumber(mode: number): Conditions {
  if (mode === NO_RULE) return {};
  return NUMBERED_MODES[mode] ?? refuse('unsupported', FILE_ERRORS.unsupportedMode(mode));
}

/** RAWVF's mode is free text. In `lucky` a guess is safe, and Demine writes `house rules`. */
const NAMED_MODES = new Map<string, Conditions>([
  ['upk', { knownLayout: true }],
  ['cheat', { helped: true }],
  ['lucky', { helped: true }],
  ['house rules', { helped: true }],
  ['ng', { mode: 'no-guess' }],
]);

export function conditionsOfModeName(name: string): Conditions {
  return NAMED_MODES.get(name.toLowerCase()) ?? {};
}
