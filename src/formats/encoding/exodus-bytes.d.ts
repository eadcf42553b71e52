// These stand in for the types of @exodus/bytes, through `paths` in two tsconfig files. The package's own types load
// Node's, and would let a use of `process` or `Buffer` pass in the folders that must run in a browser.
export function toBase64(bytes: Uint8Array): string;
export function fromBase64(text: string): Uint8Array;
export function getBOMEncoding(bytes: Uint8Array): string | null;
export function legacyHookDecode(bytes: Uint8Array): string;
export class TextDecoder {
  constructor(encoding: string, options?: { fatal: boolean });
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}
