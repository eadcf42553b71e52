export type ErrorCode =
  | 'invalid-board'
  | 'invalid-cell'
  | 'invalid-layout'
  | 'invalid-option'
  | 'invalid-rules'
  | 'too-dense'
  | 'invalid-name'
  | 'damaged-data'
  | 'newer-version'
  | 'unknown-format'
  | 'too-large'
  | 'cannot-read'
  | 'cannot-write'
  | 'cannot-listen';

/** An error that the caller can cause. The `code` is stable; the message may be reworded. */
export class DemineError extends Error {
  override readonly name = 'DemineError';
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function hasCode(error: unknown, code: ErrorCode): error is DemineError {
  return error instanceof DemineError && error.code === code;
}
