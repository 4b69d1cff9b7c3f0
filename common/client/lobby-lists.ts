// The lobby's two lists, the matches and who is online, kept up from a snapshot and the changes that follow it.

import { batch, signal } from '@preact/signals-core';
import type { Answer } from '#common/protocol/answers.ts';
import type { LobbyChange, LobbyPosition } from '#common/protocol/lobby.ts';
import { matchKey, topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Line } from './line.ts';
import type { Transport } from './transport.ts';

/** A snapshot may be waiting its turn at the server, or be on its way behind older changes. */
const ASK_AGAIN_MS = 3000;

export class LobbyLists {
  readonly matches = signal<readonly MatchListing[]>([]);
  readonly online = signal<readonly string[]>([]);
  /** From a snapshot until a change is missed, or the lists are no longer followed. */
  readonly current = signal(false);

  readonly #line: Pick<Line, 'send'>;
  readonly #transport: Pick<Transport, 'subscribe' | 'unsubscribe'>;
  readonly #now: () => number;
  #wanted = false;
  #position: LobbyPosition | undefined;
  #askedAt = -Infinity;

  constructor(
    line: Pick<Line, 'send'>,
    transport: Pick<Transport, 'subscribe' | 'unsubscribe'>,
    now: () => number,
  ) {
    this.#line = line;
    this.#transport = transport;
    this.#now = now;
  }

  follow(wanted: boolean): void {
    if (wanted !== this.#wanted) void this.restart(wanted);
  }

  /** For a new connection, which has no subscriptions. */
  async restart(wanted: boolean): Promise<void> {
    this.#wanted = wanted;
    this.#moveTo(undefined);
    if (!wanted) {
      this.#transport.unsubscribe(topics.lobbyChanges);
      return;
    }
    // Subscribed first, so that no change falls between the snapshot and the topic.
    await this.#transport.subscribe(topics.lobbyChanges);
    if (this.#wanted) this.#ask();
  }

  answered(answer: Answer): void {
    // The snapshot was refused to someone who had been removed.
    if (answer.type === 'readmitted' && this.#wanted && !this.#position) this.#ask();
    if (answer.type !== 'lobby' || !this.#wanted) return;
    this.#askedAt = -Infinity;
    batch(() => {
      this.matches.value = answer.matches;
      this.online.value = answer.online;
      this.#moveTo(answer);
    });
  }

  /** The room sends a change every few seconds, if only an empty one, so a loss never goes unnoticed. */
  received(topic: string, payload: Uint8Array): void {
    if (topic !== topics.lobbyChanges || !this.#wanted) return;
    const change: LobbyChange = JSON.parse(new TextDecoder().decode(payload));
    const held = this.#position?.epoch === change.epoch ? this.#position.seq : -Infinity;
    if (change.seq === held + 1) {
      batch(() => this.#apply(change));
    } else if (change.seq > held) {
      this.#moveTo(undefined);
      if (this.#now() - this.#askedAt >= ASK_AGAIN_MS) this.#ask();
    }
  }

  #ask(): void {
    this.#askedAt = this.#now();
    this.#line.send(topics.lobbyCommands, { type: 'lobby' });
  }

  #moveTo(position: LobbyPosition | undefined): void {
    this.#position = position && { epoch: position.epoch, seq: position.seq };
    this.current.value = position !== undefined;
  }

  #apply(change: LobbyChange): void {
    const { matches = [], closed = [], arrived = [], left = [] } = change;
    this.#moveTo(change);
    if (matches.length + closed.length > 0) {
      const listed = new Map(this.matches.peek().map((listing) => [matchKey(listing), listing]));
      for (const address of closed) listed.delete(matchKey(address));
      for (const fields of matches) {
        const { paused, ...listing } = { ...listed.get(matchKey(fields)), ...fields } as MatchListing;
        listed.set(matchKey(fields), paused ? { ...listing, paused } : listing);
      }
      this.matches.value = [...listed.values()];
    }
    if (arrived.length + left.length > 0) {
      const gone = new Set(left);
      this.online.value = [...this.online.peek().filter((name) => !gone.has(name)), ...arrived];
    }
  }
}
