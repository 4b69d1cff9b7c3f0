// An action that is sent once however often its button is pressed, with its refusal kept to be shown.

import { useSignal } from '@preact/signals';
import { useState } from 'preact/hooks';

interface Attempt<Given extends unknown[], Problem> {
  readonly busy: boolean;
  readonly problem: Problem | undefined;
  attempt(...given: Given): Promise<void>;
}

export function useAttempt<Given extends unknown[], Problem>(
  act: (...given: Given) => Promise<Problem | undefined>,
  done?: () => void,
): Attempt<Given, Problem> {
  const busy = useSignal(false);
  const [problem, setProblem] = useState<Problem>();

  async function attempt(...given: Given): Promise<void> {
    if (busy.peek()) return;
    busy.value = true;
    const refusal = await act(...given);
    busy.value = false;
    setProblem(refusal);
    if (!refusal) done?.();
  }

  return { busy: busy.value, problem, attempt };
}
