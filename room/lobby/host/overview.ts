// What the host's screen shows. Each row is built field by field, so that no key, hash or inbox slips in.

import type { ChatRow, Overview, PersonRow } from '#common/protocol/console.ts';
import type { ChatChannel } from '../../match/chat-channel.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { NamedPerson, People } from '../../people/people.ts';
import type { Rulings } from '../../people/rulings.ts';
import type { Queue } from '../queue.ts';

const CHAT_ROWS = 200;
const collator = new Intl.Collator(undefined, { numeric: true });

export type RoomOverview = Omit<Overview, 'maps'>;

export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return collator.compare(a.name, b.name);
}

export function overviewOf(
  people: People,
  matches: MatchRegistry,
  rulings: Rulings,
  queue: Queue,
  lobbyChat: ChatChannel,
): RoomOverview {
  const reports = matches.all.map(({ address, report }) => ({ address, ...report }));
  const chat: ChatRow[] = [
    ...lobbyChat.lines.map((line) => ({ ...line, chat: null })),
    ...reports.flatMap(({ address, chat: lines }) => lines.map((line) => ({ ...line, chat: address }))),
  ];
  return {
    people: people
      .named()
      .map((person) => rowOf(people, rulings, queue, person))
      .sort(byName),
    removed: rulings.removed.map(({ id, name }) => ({ id, name })).sort(byName),
    matches: reports.map(({ row }) => ({ ...row, open: row.open && rulings.offers(row.game) })),
    games: rulings.games.map((id) => ({ id, offered: rulings.offers(id) })),
    chat: chat.sort((a, b) => a.at - b.at).slice(-CHAT_ROWS),
  };
}

function rowOf(people: People, rulings: Rulings, queue: Queue, person: NamedPerson): PersonRow {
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
