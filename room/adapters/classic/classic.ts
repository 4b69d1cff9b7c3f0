// Fortaleza's classic binary records, for clients that have no JSON. Until one speaks, this is a
// subscription and nothing more.

import { envelope } from '#common/protocol/commands.ts';
import { isOthersInbox } from '#common/protocol/proofs.ts';
import { classicSender, type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { AdapterParts } from '../adapter.ts';
import { GAME } from './listing.ts';
import { Party } from './party.ts';
import { answers } from './records.ts';
import { parseRequest } from './requests.ts';
import { Session } from './session.ts';

export function startClassic(parts: AdapterParts): () => void {
  const { bus, clock, reception } = parts;
  const sessions = new Map<string, Session>();
  const parties = new Map<string, Party>();
  let stopSweeping: (() => void) | undefined;

  function partyFor(address: MatchAddress): Party {
    const party =
      parties.get(address.match) ?? new Party(parts, address, () => parties.delete(address.match));
    parties.set(address.match, party);
    return party;
  }

  function sessionFor(key: string): Session {
    const session = sessions.get(key) ?? new Session({ ...parts, partyFor, ended }, key);
    sessions.set(key, session);
    // For a seat that has gone without a last frame to show it.
    stopSweeping ??= clock.every(1, () => {
      for (const one of sessions.values()) one.confirmSeat();
    });
    return session;
  }

  function ended(key: string): void {
    sessions.delete(key);
    if (sessions.size > 0) return;
    stopSweeping?.();
    stopSweeping = undefined;
  }

  function receive(topic: string, record: Uint8Array): void {
    const { inbox, key } = classicSender(topic);
    if (!envelope.inbox.safeParse(inbox).success || isOthersInbox(inbox, key)) return;
    const refuse = (): void => bus.publish(topics.inbox(inbox), answers.refused);
    const request = parseRequest(record);
    if (!envelope.key.safeParse(key).success) refuse();
    else if (reception.hear(key)) sessionFor(key).handle(inbox, request);
    else if (request && 'title' in request) refuse();
  }

  const unsubscribe = bus.subscribe(topics.classic(GAME, '+', '+'), receive);
  return () => {
    unsubscribe();
    for (const session of sessions.values()) session.close();
  };
}
