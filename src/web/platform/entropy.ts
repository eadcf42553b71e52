/** Not randomUUID, which a page served over plain HTTP does not have. A key may be typed, so no two signs look alike. */
export function entropy(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) =>
    word.toString(16).padStart(8, '0'),
  ).join('-');
}
