/**
 * Returns 128 random bits as text. A page that is served over plain HTTP has no `crypto.randomUUID`. The text may
 * become a key that the player types, so it is hexadecimal, where no two characters look alike.
 */
export function entropy(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('-');
}
