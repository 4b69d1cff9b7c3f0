// The chat as a part of a page. It is not there at all when the host has turned chat off.

import './chat.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { ChatForm, useChatKeys } from './chat-form.tsx';
import { ChatLog } from './chat-log.tsx';

function OpenChat({ heading }: { readonly heading: string }): JSX.Element {
  const panel = useRef<HTMLElement>(null);
  const enter = (): void => panel.current?.querySelector('input')?.focus();
  useChatKeys(enter);
  return (
    <section ref={panel} class="panel chat" aria-label={text().chat.title}>
      <h2 class="caption">{heading}</h2>
      <ChatLog />
      <ChatForm enter={enter} />
    </section>
  );
}

export function ChatPanel({ of }: { readonly of: 'lobby' | 'table' }): JSX.Element | null {
  return useShell().client.chat.open.value ? <OpenChat heading={text().chat[of]} /> : null;
}
