/** The time that a user's bot gets, in seconds. */

/** Added to the limit of a bot's first answer, for its interpreter and its libraries to load. */
const START_UP_SECONDS = 5;

/** How long a program may run on after its input has ended, to save what it has learnt. */
export const EXIT_SECONDS = 2;

/** A `moveTimeout` of 0 is no limit, which gives null. */
export function secondsToAnswer(moveTimeout: number, isStarting: boolean): number | null {
  if (moveTimeout === 0) return null;
  // Rounding keeps a sum such as 5.690000000000001 out of the messages.
  return isStarting ? Number((moveTimeout + START_UP_SECONDS).toFixed(3)) : moveTimeout;
}
