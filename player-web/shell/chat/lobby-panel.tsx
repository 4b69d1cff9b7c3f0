// Who is online, and what they are saying.

import './lobby-panel.css';
import type { JSX } from 'preact';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { ChatPanel } from './chat-panel.tsx';

function OnlineList(): JSX.Element {
  const { client } = useShell();
  const names = client.online.value;
  const { online } = text().home;
  return (
    <section class="panel online" aria-label={online}>
      <h2 class="caption">
        {online} <span class="count">{names.length}</span>
      </h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus */}
      <ul tabIndex={0}>
        {names.map((name) => (
          <li key={name} data-own={name === client.name.value}>
            <span class="lamp" data-lit />
            <bdi class="clipped">{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function LobbyPanel(): JSX.Element {
  return (
    <div class="lobby-panel">
      <OnlineList />
      <ChatPanel of="lobby" />
    </div>
  );
}
