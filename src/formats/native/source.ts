import * as v from 'valibot';

const Flag = v.optional(v.boolean());

/** What a replay file said of a game that was imported from it. A game that was played here has no source. */
export const Source = v.object({
  program: v.pipe(v.string(), v.regex(/^[^\p{C}\p{Zl}\p{Zp}]{1,64}$/u)),
  /** The file gave the time on the player's clock, with no zone. The game's date holds it as if that were UTC. */
  dateIsLocal: Flag,
  /** The player knew where the mines were, or could have. */
  knownLayout: Flag,
  /** A solver, a cheat or other help was on. */
  helped: Flag,
});

export type Source = Readonly<v.InferOutput<typeof Source>>;
