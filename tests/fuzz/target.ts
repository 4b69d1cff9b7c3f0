// What a fuzz target is: an endless run of cases, drawn from one seeded generator.

import type { Random } from '#common/game/random.ts';

/** How far a case got. It names the check that refused it, or what it was accepted as. */
export type Verdict = `${'accepted' | 'refused'}: ${string}`;

export interface Case {
  /** What the parser is given. They are printed if the case fails. */
  readonly bytes: Uint8Array;
  /** Throws if the parser broke a promise. */
  run(): Verdict | Promise<Verdict>;
}

/** Cases may build on those before, as commands to one room do. After `SCENE` of them it starts afresh. */
export type Target = (random: Random) => Iterable<Case> | AsyncIterable<Case>;

/** The most cases that have to be run again to repeat a failure. */
export const SCENE = 1000;

/** A refusal's words without its particulars, so that like refusals are counted together. */
export function refused(message: string): Verdict {
  const [gist = ''] = message.replace(/".*"/gs, '…').split(/[:,]/);
  return `refused: ${gist.replace(/-?\d+/g, 'N').slice(0, 60)}`;
}
