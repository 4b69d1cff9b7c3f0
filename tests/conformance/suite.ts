// Every case, at both versions and over both listeners.

import { describe, expect, it } from 'vitest';
import { LISTENERS } from '#broker/testing/test-broker.ts';
import { type Case, type Subject, Trial } from './case.ts';
import { CONNECTING } from './connecting.ts';
import { PUBLISHING } from './publishing.ts';
import { SUBSCRIBING } from './subscribing.ts';
import { WEBSOCKETS } from './websockets.ts';

/** `verdict` says what a broker must do with a case. */
export function conformance(
  start: () => Promise<Subject>,
  verdict: (one: Case) => 'pass' | 'fail' | 'skip',
): void {
  describe.each(
    LISTENERS.flatMap(
      (listener) =>
        [
          [listener, 4],
          [listener, 5],
        ] as const,
    ),
  )('over %s, at version %i', (listener, version) => {
    for (const one of [
      ...CONNECTING,
      ...PUBLISHING,
      ...SUBSCRIBING,
      ...(listener === 'ws' ? WEBSOCKETS : []),
    ]) {
      const statements = one[`v${version}`];
      if (!statements || verdict(one) === 'skip') continue;
      it(`${verdict(one) === 'fail' ? 'not so: ' : ''}${one.name} (${statements})`, async () => {
        const run = one.run(new Trial(await start(), listener, version));
        if (verdict(one) === 'fail') await expect(run).rejects.toMatchObject({ name: 'AssertionError' });
        else await run;
      });
    }
  });
}
