// A dialog's action: sent once however often the button is pressed, with its refusal kept to be shown.

import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { HostAction } from '#common/protocol/console.ts';
import { useConsole } from '../state/context.ts';
import type { Problem } from '../state/host-line.ts';

interface Attempt {
  readonly busy: boolean;
  readonly problem: Problem | undefined;
  attempt(action: HostAction): Promise<void>;
}

export function useAttempt(done: () => void): Attempt {
  const { line } = useConsole();
  const busy = useSignal(false);
  const [problem, setProblem] = useState<Problem>();

  async function attempt(action: HostAction): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    const refusal = await line.act(action);
    busy.value = false;
    setProblem(refusal);
    if (!refusal) done();
  }

  return { busy: busy.value, problem, attempt };
}
