// What the host's screen shows. Each row is built field by field, so that no key, hash or inbox slips in.

import type { ChatRow, KnownPerson, Overview } from '#common/protocol/console.ts';
import { generatedName } from '#common/protocol/given-names.ts';
import type { ChatChannel } from '#room/match/chat-channel.ts';
import type { MatchRegistry } from '#room/match/registry.ts';
import type { Who } from '#room/people/who.ts';
import type { Person } from '#room/store/person.ts';
import type { Queue } from '../queue.ts';

const CHAT_ROWS = 200;
const MAX_KNOWN = 2000;
const collator = new Intl.Collator(undefined, { numeric: true });

export type RoomOverview = Omit<Overview, 'maps' | 'warnings'>;

export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return collator.compare(a.name, b.name);
}

export function overviewOf(
  who: Who,
  matches: MatchRegistry,
  queue: Queue,
  lobbyChat: ChatChannel,
): Omit<RoomOverview, 'cup'> {
  const { names, people, rulings } = who;
  const reports = matches.all.map(({ address, report }) => ({ address, ...report }));
  const chat: ChatRow[] = [
    ...lobbyChat.lines.map((line) => ({ ...line, chat: null })),
    ...reports.flatMap(({ address, chat: lines }) => lines.map((line) => ({ ...line, chat: address }))),
  ];
  const marked = people.all.filter(({ listed, removed, erasing }) => (listed || removed) && !erasing);
  const rows = marked.map((person) => rowOf(who, person)).sort(byName);
  return {
    ...rulings.switches,
    people: names
      .present()
      .map(({ person, client }) => ({
        ...rowOf(who, person),
        seatedAt: client.seatedAt ?? null,
        queuedFor: queue.gameOf(client) ?? null,
      }))
      .sort(byName),
    missing: rows.filter(({ listed, connected, removed }) => listed && !connected && !removed),
    removed: rows.filter(({ removed }) => removed).map(({ id, name }) => ({ id, name })),
    matches: reports.map(({ row }) => ({ ...row, open: row.open && rulings.offers(row.game) })),
    games: rulings.games.map((id) => ({ id, offered: rulings.offers(id) })),
    dealtTeams: rulings.dealtTeams,
    chat: chat.sort((a, b) => a.at - b.at).slice(-CHAT_ROWS),
  };
}

/** Those whose names have that text, in any case and without accents: the class list, and then the latest to be here. */
export function knownPeople(who: Who, search: string): KnownPerson[] {
  const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  const wanted = plain(search.trim());
  return who.people.all
    .filter(({ name, erasing }) => !erasing && (wanted === '' || plain(name).includes(wanted)))
    .sort(
      (a, b) => Number(!!b.listed) - Number(!!a.listed) || (a.listed ? byName(a, b) : b.seenAt - a.seenAt),
    )
    .slice(0, MAX_KNOWN)
    .map((person) => rowOf(who, person));
}

function rowOf({ clients, names, people, rulings }: Who, person: Person): KnownPerson {
  const client = names.speakerFor(person.id);
  const { generatedNames } = rulings.switches;
  return {
    id: person.id,
    name: (!generatedNames && client?.name) || person.name || generatedName(person.number),
    ...(generatedNames && { shownAs: people.shownName(person) }),
    connected: client !== undefined && clients.isOnline(client),
    listed: person.listed ?? false,
    removed: person.removed ?? false,
    seenAt: person.awaited ? null : person.seenAt,
    muted: person.muted ?? false,
    renamed: person.renamed ?? false,
    program: person.program ?? false,
  };
}
