// The chat during a round. New lines show for a moment, and T or its button opens it to write. Once the
// round is over it stays open beside the result, where there is room.

import './chat.css';
import './chat-overlay.css';
import { MessageSquare } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { IconButton } from '#web/shell/parts/buttons.tsx';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { ChatForm, useChatKeys } from './chat-form.tsx';
import { ChatLog, Said } from './chat-log.tsx';
import { useVisibleArea } from './visible-area.ts';

const GLIMPSED_LINES = 3;

/** Each fades by itself, counting from when it came. */
function Glimpses(): JSX.Element {
  const lines = useShell().transcript.entries.value.filter((entry) => 'text' in entry);
  const [since] = useState(lines.at(-1)?.at ?? 0);
  return (
    <ol class="chat-glimpses" aria-label={text().chat.latest} aria-live="polite">
      {lines
        .filter(({ at }) => at > since)
        .slice(-GLIMPSED_LINES)
        .map((line) => (
          <li key={`${line.at} ${line.name} ${line.text}`}>
            <Said line={line} />
          </li>
        ))}
    </ol>
  );
}

export function ChatOverlay({ docked }: { readonly docked: boolean }): JSX.Element {
  const [open, setOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const box = useRef<HTMLElement>(null);
  const { chat } = text();
  useVisibleArea(root);

  function enter(): void {
    if (!box.current) return;
    // At once, or a quick hand's first letters would go to the game.
    box.current.hidden = false;
    (box.current.querySelector('input') ?? box.current).focus();
    setOpen(true);
  }

  function leave(): void {
    root.current?.querySelector<HTMLElement>(':focus')?.blur();
    setOpen(false);
  }

  useChatKeys(enter);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('keydown', ({ key }) => key === 'Escape' && leave(), { signal });
    addEventListener(
      'pointerdown',
      (event) => event.composedPath().includes(root.current ?? window) || leave(),
      { signal },
    );
    // The Escape that frees a captured mouse reaches no page.
    document.addEventListener('pointerlockchange', () => docked || leave(), { signal });
    return () => listening.abort();
  }, [docked]);

  const shown = open || docked;
  return (
    <div ref={root} class="chat-overlay" data-docked={docked}>
      {!docked && (
        <IconButton icon={MessageSquare} label={chat.open} pressed={open} onClick={open ? leave : enter} />
      )}
      <section ref={box} class="panel chat" aria-label={chat.title} hidden={!shown} tabIndex={-1}>
        <h2 class="caption">{chat.table}</h2>
        {shown && <ChatLog />}
        <ChatForm done={docked ? undefined : leave} enter={enter} />
      </section>
      <Glimpses />
    </div>
  );
}
