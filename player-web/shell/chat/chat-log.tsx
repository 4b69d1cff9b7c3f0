// The lines of a chat, and the buttons that mute their authors.

import { MessageSquareOff, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatLine } from '#common/protocol/view.ts';
import { TeamMark } from '#web/hud/team-mark.tsx';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { teamText } from '#web/text/teams.ts';
import { shownName } from '../parts/shown-name.ts';
import type { Entry } from './transcript.ts';

/** In pixels. A reader who has scrolled up further than this is not pulled down by a new line. */
const NEAR_END = 24;

export function Said({ line }: { readonly line: ChatLine }): JSX.Element {
  const own = useShell().client.name.value === line.name;
  return (
    <span class="chat-said" data-team={line.team}>
      {line.team !== undefined && (
        <span title={teamText().chat.only}>
          <TeamMark team={line.team} named />{' '}
        </span>
      )}
      <bdi class="chat-author" data-own={own}>
        {shownName(line)}
      </bdi>{' '}
      <bdi>{line.text}</bdi>
    </span>
  );
}

function Row({ entry, mutable }: { readonly entry: Entry; readonly mutable: boolean }): JSX.Element {
  const { transcript } = useShell();
  const { chat } = text();
  if ('kind' in entry) return <li class="chat-notice">{chat[entry.kind](<bdi>{entry.name}</bdi>)}</li>;
  const label = chat.mute(entry.name);
  return (
    <li>
      <Said line={entry} />
      {mutable && (
        <button
          type="button"
          aria-label={label}
          title={label}
          onClick={() => transcript.setMuted(entry.name, true)}
        >
          <MessageSquareOff />
        </button>
      )}
    </li>
  );
}

function Muted(): JSX.Element | null {
  const { transcript } = useShell();
  const names = transcript.muted.value;
  const { muted, unmute } = text().chat;
  if (names.length === 0) return null;
  return (
    <p class="chat-muted hint">
      {muted}
      {names.map((name) => (
        <button
          key={name}
          type="button"
          class="tag"
          aria-label={unmute(name)}
          title={unmute(name)}
          onClick={() => transcript.setMuted(name, false)}
        >
          <bdi class="clipped">{name}</bdi>
          <X />
        </button>
      ))}
    </p>
  );
}

export function ChatLog(): JSX.Element {
  const { client, transcript } = useShell();
  const entries = transcript.entries.value;
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  // One button an author, on their latest line, keeps the way through by Tab short.
  const latest = new Map(entries.filter((entry) => 'text' in entry).map((line) => [line.name, line]));
  latest.delete(client.name.value ?? '');

  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [entries]);

  return (
    <>
      <div
        ref={log}
        class="chat-log"
        role="log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which takes the focus in Safari
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          following.current = scrollHeight - scrollTop - clientHeight < NEAR_END;
        }}
      >
        {entries.length === 0 && <p class="chat-notice">{text().chat.empty}</p>}
        <ol>
          {entries.map((entry) => (
            <Row key={entry} entry={entry} mutable={latest.get(entry.name) === entry} />
          ))}
        </ol>
      </div>
      <Muted />
    </>
  );
}
