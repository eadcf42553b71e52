/** Not randomUUID, which a page served over plain HTTP does not have. */
export function entropy(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (word) => word.toString(36)).join('-');
}
