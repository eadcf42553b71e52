/** What a front end lends to the play layer, which has no clock or randomness of its own. */
export interface Platform {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  /** Unix milliseconds. */
  date(): number;
  /** Fresh, unguessable letters and digits, for seeds and ids. */
  entropy(): string;
}
