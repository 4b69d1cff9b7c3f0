// What the host's screen shows. Each row is built field by field, so that no key, hash or inbox slips in.

import type { ChatRow, Overview, PersonRow } from '#common/protocol/console.ts';
import type { NamedPerson } from '../../people/people.ts';
import type { ConsoleParts } from './parts.ts';

const CHAT_ROWS = 200;
const collator = new Intl.Collator(undefined, { numeric: true });

export type RoomOverview = Omit<Overview, 'maps'>;

export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return collator.compare(a.name, b.name);
}

export function overviewOf(parts: ConsoleParts): RoomOverview {
  const { people, matches, rulings, games, lobbyChat } = parts;
  const reports = matches.all.map(({ address, report }) => ({ address, ...report }));
  const chat: ChatRow[] = [
    ...lobbyChat.lines.map((line) => ({ ...line, chat: null })),
    ...reports.flatMap(({ address, chat: lines }) => lines.map((line) => ({ ...line, chat: address }))),
  ];
  return {
    people: people
      .named()
      .map((person) => rowOf(parts, person))
      .sort(byName),
    removed: rulings.removed.map(({ id, name }) => ({ id, name })).sort(byName),
    matches: reports.map(({ row }) => ({ ...row, open: row.open && rulings.offers(row.game) })),
    games: games.map(({ id }) => ({ id, offered: rulings.offers(id) })),
    chat: chat.sort((a, b) => a.at - b.at).slice(-CHAT_ROWS),
  };
}

function rowOf({ people, rulings, queue }: ConsoleParts, person: NamedPerson): PersonRow {
  const { muted = false, renamed = false } = rulings.on(person) ?? {};
  return {
    id: person.handle,
    name: person.name,
    connected: people.isOnline(person),
    muted,
    renamed,
    program: person.account === undefined,
    seatedAt: person.seatedAt ?? null,
    queuedFor: queue.gameOf(person) ?? null,
  };
}
