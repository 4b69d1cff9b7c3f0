// What every panel of the host's screen is handed.

import { type ComponentChild, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { HostAction, Overview } from '#common/protocol/console.ts';
import type { HostLine } from './host-line.ts';

export interface Question {
  readonly title: string;
  readonly text: ComponentChild;
  /** The word on the button that does it. */
  readonly verb: string;
  readonly action: HostAction;
  done?(): void;
}

export interface ConsoleState {
  readonly line: HostLine;
  readonly overview: Overview;
  /** A refusal is shown as a toast. A dialog would cover that, and so goes to `line` itself. */
  act(action: HostAction): Promise<void>;
  /** For what cannot be undone. */
  confirm(question: Question): void;
}

export const ConsoleContext = createContext<ConsoleState | null>(null);

export function useConsole(): ConsoleState {
  const desk = useContext(ConsoleContext);
  if (!desk) throw new Error('a panel was drawn outside the host’s screen');
  return desk;
}
