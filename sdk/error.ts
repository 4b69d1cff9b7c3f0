// The one error that the client throws.

import { printable } from '#common/protocol/printable.ts';

export class SalaError extends Error {
  override readonly name = 'SalaError';
  /** A refusal's code, the reason for which a seat was taken away, or one of the client's own. */
  readonly code: string;

  /** The message becomes one line that is safe to print. */
  constructor(code: string, message: string) {
    super(printable(message));
    this.code = code;
  }
}
