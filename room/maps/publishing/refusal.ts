// A request that publishing turns down, thrown from wherever that becomes clear.

import type { MapProblem } from '#common/maps/problem.ts';
import type { PublishRefusal, PublishRefusalCode } from '#common/protocol/api.ts';

export class Refused extends Error {
  readonly refusal: PublishRefusal;

  constructor(code: PublishRefusalCode, error: string, problems?: readonly MapProblem[]) {
    super(error);
    this.refusal = { code, error, ...(problems && { problems }) };
  }
}
