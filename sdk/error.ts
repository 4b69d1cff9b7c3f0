// The one error that the client throws.

import { printable } from '#common/protocol/printable.ts';
import { RefusalError } from '#common/protocol/refusals.ts';

/** Its `code` is a refusal's, the reason for which a seat was taken away, or one of the client's own. */
export class SalaError extends RefusalError {
  override readonly name = 'SalaError';

  /** The message becomes one line that is safe to print. */
  constructor(code: string, message: string) {
    super({ code, message: printable(message) });
  }
}
