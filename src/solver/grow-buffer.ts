/** Returns the buffer if it has at least this length, and otherwise a longer copy of it. */
export function growBuffer<Buffer extends Int32Array | Float64Array>(buffer: Buffer, length: number): Buffer {
  if (length <= buffer.length) return buffer;
  const larger = new (buffer.constructor as new (length: number) => Buffer)(Math.ceil(length * 1.5));
  larger.set(buffer);
  return larger;
}
