// What is being said in the lobby and at every table, and the way to take a line back.

import { TeamMark } from '#web/hud/team-mark.tsx';
import './chat.css';
import { Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ChatRow } from '#common/protocol/console.ts';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { placeName } from '../state/places.ts';
import { useSteadyRows } from '../state/steady-rows.ts';
import { text } from '../text.ts';

function Line({ row, gone }: { readonly row: ChatRow; readonly gone: boolean }): JSX.Element {
  const { overview, confirm } = useConsole();
  const { chat } = text();

  function remove(): void {
    confirm({
      title: chat.deleteTitle,
      text: [<bdi key="name">{row.name}</bdi>, ': ', row.text],
      verb: chat.delete,
      action: { type: 'delete_line', chat: row.chat, name: row.name, at: row.at },
    });
  }

  return (
    <li class="heard-line" data-gone={gone}>
      <p class="heard-author">
        <bdi class="clipped">{row.name}</bdi>
        {row.team !== undefined && <TeamMark team={row.team} named />}
        <span class="clipped">{placeName(overview, row.chat)}</span>
      </p>
      <p class="heard-text">
        <bdi>{row.text}</bdi>
      </p>
      <Tool icon={Trash2} label={chat.deleteLine(row.name)} look="quiet" resting={gone} onClick={remove} />
    </li>
  );
}

export function ChatPanel(): JSX.Element {
  const { rows, held, holding } = useSteadyRows(useConsole().overview.chat, ({ chat, at, name }) =>
    JSON.stringify([chat, at, name]),
  );
  const log = useRef<HTMLDivElement>(null);
  const latest = rows.at(-1)?.id;
  const { title, empty } = text().chat;

  useLayoutEffect(() => {
    if (!held) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [latest, held]);

  return (
    <section class="panel heard" aria-label={title}>
      <header>
        <h2 class="caption">{title}</h2>
      </header>
      <div ref={log} class="board-rows" {...holding}>
        <ol>
          {rows.map(({ id, item, gone }) => (
            <Line key={id} row={item} gone={gone} />
          ))}
        </ol>
        {rows.length === 0 && <p class="board-empty">{empty}</p>}
      </div>
    </section>
  );
}
