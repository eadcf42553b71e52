/** The five causes that a game's time is put down to. */

export const CAUSES = ['pace', 'travel', 'wastedClicks', 'logic', 'guessing'] as const;
export type Cause = (typeof CAUSES)[number];
export type ByCause<Value = number> = Readonly<Record<Cause, Value>>;

/** Names the values of a list that is in the order of `CAUSES`. */
export function byCause<Value>(values: readonly Value[]): ByCause<Value> {
  const [pace, travel, wastedClicks, logic, guessing] = values;
  return { pace, travel, wastedClicks, logic, guessing };
}

/** Where the time of one game went, or the mean time of several. */
export interface TimeSplit {
  /** In whole milliseconds. */
  readonly totalMs: number;
  /** Whole milliseconds a game, none negative, which add up to `totalMs`. */
  readonly timeSpent: ByCause;
  /** The part of `timeSpent.pace` for which the player was idle. */
  readonly idleMs: number;
  /** How many there are in a game: moves, cells travelled, wasted clicks, harder moves and guesses. */
  readonly units: ByCause;
  /** The milliseconds that each unit takes. */
  readonly unitMs: ByCause;
}
