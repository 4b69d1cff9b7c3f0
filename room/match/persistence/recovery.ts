// At start-up: brings back every match that has a checkpoint, and tidies away what cannot come back.

import type { Logger } from 'pino';
import type { Game } from '#common/game/contract.ts';
import { canMigrate, migrate, type PersonFinder } from '#common/match/versions.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import type { UnseatReason } from '#common/protocol/view.ts';
import type { Client, Clients, SavedClient } from '#room/people/clients.ts';
import { enrol } from '#room/people/logins.ts';
import type { Names } from '#room/people/names.ts';
import { forgetChat } from '../../store/chat-log.ts';
import {
  FORGET_UNUSED_MAPS,
  forgetCheckpoint,
  listCheckpoints,
  readCheckpointMap,
  readCheckpointState,
  type StoredCheckpoint,
  type StoredJson,
} from '../../store/checkpoints.ts';
import { causeOf } from '../../store/data-folder.ts';
import { endRound } from '../../store/rounds.ts';
import { setAside } from '../../store/set-aside.ts';
import type { Store } from '../../store/store.ts';
import type { MatchRegistry } from '../registry.ts';
import { type MatchCheckpoint, readStateVersion } from './checkpoint.ts';
import { RecoveryBudget } from './recovery-budget.ts';

export async function recover(
  store: Store,
  games: readonly Game[],
  clients: Clients,
  names: Names,
  matches: MatchRegistry,
  log: Logger,
): Promise<void> {
  const orphans = new Set(await store.rounds.running());
  // A line may have reached the disk before its match's first checkpoint.
  const strayChats = new Set(await store.chat.topics());
  strayChats.delete(topics.lobbyChat);
  const lost: StoredCheckpoint[] = [];
  let back = 0;

  async function giveUp(checkpoint: StoredCheckpoint, reason: UnseatReason, cause: string): Promise<void> {
    const { game, match } = checkpoint;
    const path = await setAside(
      store.data,
      `checkpoint-${game}-${match}.json`,
      JSON.stringify(checkpoint),
    ).catch(() => 'it is, in the database');
    log.warn(`The match ${game}/${match} ${cause}, and was set aside as ${path}.`);
    lost.push(checkpoint);
    for (const saved of clientsIn(checkpoint))
      restoreClient(clients, names, saved).owed = { type: 'unseated', game, match, reason };
  }

  const personOf: PersonFinder = ({ player, account, name }) => {
    const person = enrol(store.people, { id: player, account });
    if (person.name === '') store.people.change(person, { name });
    return person.id;
  };

  const maps = new Map<string, StoredJson & { parsed?: unknown }>();
  const budget = new RecoveryBudget(matches.services.load.meter);
  for (const checkpoint of RecoveryBudget.inOrder(await listCheckpoints(store.data))) {
    const { game, match, stateVersion, stateBytes, mapHash, mapBytes } = checkpoint;
    const fits = budget.hasMemoryFor(stateBytes + (maps.has(mapHash) ? 0 : mapBytes));
    const state = await readCheckpointState(store.data, checkpoint);
    const map: StoredJson & { parsed?: unknown } =
      maps.get(mapHash) ?? (await readCheckpointMap(store.data, mapHash));
    const intact = state.intact && map.intact;
    const whole = { ...checkpoint, state: state.json, map: map.json };
    const rules = games.find(({ id }) => id === game);
    const version = readStateVersion(stateVersion);
    if (!rules) {
      // Its game may be back at the next start, so its replay and its chat are left open too.
      for (const id of orphans) if (state.json.includes(`"${id}"`)) orphans.delete(id);
      strayChats.delete(topics.chat(checkpoint));
      log.warn(`The match ${game}/${match} is kept for when Sala is started with its game again.`);
      continue;
    }
    if (version && !canMigrate(rules, version)) {
      await giveUp(whole, 'upgraded', 'was saved by a newer Sala');
      continue;
    }
    if (!fits) {
      await giveUp(whole, 'failed', 'needs more memory than is left');
      continue;
    }
    const chat = await store.chat.latest(topics.chat(checkpoint), CHAT_HISTORY);
    try {
      if (!intact) throw new Error('its checksum is wrong');
      if (!version) throw new Error('it has no version');
      map.parsed ??= JSON.parse(map.json);
      const kept: MatchCheckpoint = JSON.parse(state.json);
      migrate(rules, version, kept.match, map.parsed, personOf);
      if (!budget.takeTimeFor(rules, kept.match, map.parsed, stateBytes)) {
        await giveUp(whole, 'failed', 'needs more time for its ticks than is left');
        continue;
      }
      matches.restore({ game, match }, { kept, map: map.parsed, chat });
      maps.set(mapHash, map);
      for (const saved of clientsIn(checkpoint))
        matches.move(restoreClient(clients, names, saved), { game, match });
      if (kept.recording) orphans.delete(kept.recording.id);
      strayChats.delete(topics.chat(checkpoint));
      back++;
    } catch (error) {
      await giveUp(whole, 'failed', `is damaged (${causeOf(error)})`);
    }
  }

  if (back > 0)
    log.info(`${back === 1 ? 'One match is' : `${back} matches are`} back, and waiting for the players.`);
  const tidying = [
    ...lost.flatMap(forgetCheckpoint),
    ...(lost.length > 0 ? [FORGET_UNUSED_MAPS] : []),
    ...[...strayChats].map(forgetChat),
    ...[...orphans].map((id) => endRound(id, Date.now(), null)),
  ];
  if (tidying.length > 0) await store.data.write(tidying);
}

export function restoreClient(clients: Clients, names: Names, saved: SavedClient): Client {
  const client = clients.restore(saved);
  names.restore(client, saved);
  return client;
}

function clientsIn({ people }: StoredCheckpoint): SavedClient[] {
  try {
    const listed: unknown = JSON.parse(people);
    return Array.isArray(listed) ? listed.filter((client) => typeof client?.id === 'string') : [];
  } catch {
    return [];
  }
}
