/** A buffer of at least this length with the same content: itself, if it is long enough. */
export function grown<Buffer extends Int32Array | Float64Array>(buffer: Buffer, length: number): Buffer {
  if (length <= buffer.length) return buffer;
  const larger = new (buffer.constructor as new (length: number) => Buffer)(Math.ceil(length * 1.5));
  larger.set(buffer);
  return larger;
}
