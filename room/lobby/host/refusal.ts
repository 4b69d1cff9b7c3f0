// An action that the host's screen turns down, thrown from wherever that becomes clear.

import type { HostRefusalCode } from '#common/protocol/console.ts';

export class Declined extends Error {
  readonly code: HostRefusalCode;

  constructor(code: HostRefusalCode, cause: string) {
    super(cause);
    this.code = code;
  }
}
