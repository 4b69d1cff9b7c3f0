// The match behind the page of `sala dev`: the real `Match` and stream, on a clock that can stop, with a link of any
// latency to each pane.

import type { Command } from '#common/client/line.ts';
import type { Game } from '#common/game/contract.ts';
import { checkMatchCommand } from '#common/match/check-command.ts';
import { Match } from '#common/match/match.ts';
import { changeOptions, defaultOptions, type MapFinder } from '#common/match/options.ts';
import { ReservedPolicy } from '#common/match/policies/reserved.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder } from '#common/sync/stream.ts';

export type Downward = { readonly frame: Uint8Array } | { readonly refusal: Refusal };
export type Upward = { readonly command: Command } | { readonly packet: Uint8Array };

export interface DevSetup {
  readonly game: Game;
  readonly people: number;
  readonly bots: number;
  readonly level: BotLevel;
  readonly teams: 0 | 2;
  readonly seed: number;
  readonly settings: Record<string, unknown>;
}

/** A person's, or the spectator's. */
export interface Link {
  readonly seat: number | null;
  /** What it was last sent. */
  seen: Snapshot;
  /** In all. */
  readonly bytes: { down: number; up: number };
  deliver?(message: Downward): void;
}

export class DevMatch {
  readonly links: readonly Link[];
  /** Of the round trip, in milliseconds. */
  latency = 0;

  readonly #game: Game;
  readonly #match: Match;
  readonly #encoders = new Map<Link, StreamEncoder>();
  readonly #onTheWay: { readonly due: number; arrive(): void }[] = [];
  #time = 0;
  #ticks = 0;

  constructor({ game, people, bots, level, teams, seed, settings }: DevSetup) {
    const maps: MapFinder = { find: (_game, id) => game.maps.generators[id] };
    const lineup = Array.from({ length: people + bots }, (_, seat) => ({
      ...(seat < people ? { name: `Player ${seat + 1}` } : { name: `Bot ${seat + 1}`, level }),
      team: teams > 0 ? seat % teams : undefined,
    }));
    const { value: options, refusal } = changeOptions(game, maps, defaultOptions(game, maps, 'Dev'), {
      seats: lineup.length,
      teams,
      settings,
    });
    if (refusal) throw new Error(refusal.message);
    const match = new Match({
      game,
      code: 'dev',
      options,
      maps,
      seed,
      now: 0,
      policy: new ReservedPolicy(lineup),
    });
    for (const [seat, { name }] of lineup.slice(0, people).entries()) {
      match.table.join(`${seat}`, name, name);
      match.table.commands.run(`${seat}`, { type: 'ready', ready: true });
    }
    match.skipCountdown();
    this.#game = game;
    this.#match = match;
    this.links = [...Array(people).keys(), null].map((seat) => ({
      seat,
      seen: this.#seenBy(seat),
      bytes: { down: 0, up: 0 },
    }));
  }

  get snapshot(): Snapshot {
    return this.#match.snapshot;
  }

  /** The link starts from a keyframe. */
  connect(link: Link, deliver: Link['deliver']): void {
    const encoder = new StreamEncoder(this.#game.fields, 0, link.seen);
    this.#encoders.set(link, encoder);
    link.deliver = deliver;
    deliver?.({ frame: encoder.keyframe() });
  }

  send(link: Link, message: Upward): void {
    const player = `${link.seat}`;
    const refused = (refusal: Refusal): void => this.#later(() => link.deliver?.({ refusal }));
    link.bytes.up += 'packet' in message ? message.packet.length : JSON.stringify(message.command).length;
    this.#later(() => {
      if ('packet' in message) return this.#match.steer(player, message.packet);
      const { value, refusal } = checkMatchCommand(this.#game, message.command);
      if (value?.type === 'order') this.#match.order(player, value.order, refused);
      else refused(refusal ?? refuse('bad_message', `type: ${message.command.type} needs a server`));
    });
  }

  /** Lets so many milliseconds pass. */
  advance(ms: number): void {
    this.#time += ms;
    this.#deliver();
    // The small part more keeps one step of a tick's length from falling short.
    for (const due = (this.#time * this.#game.tickRate) / 1000 + 1e-6; this.#ticks + 1 <= due; this.#ticks++)
      this.#tick();
    this.#deliver();
  }

  #tick(): void {
    const before = this.snapshot;
    // Its time stands still, so nobody is ever found to be silent.
    if (this.#match.tick(0) === before) return;
    for (const link of this.links) {
      link.seen = this.#seenBy(link.seat);
      const frame = this.#encoders.get(link)?.encode(link.seen);
      if (!frame) continue;
      link.bytes.down += frame.length;
      this.#later(() => link.deliver?.({ frame }));
    }
  }

  #seenBy(seat: number | null): Snapshot {
    return seat === null ? this.#match.seenByAnyone(this.snapshot) : this.#match.seenBy(seat, this.snapshot);
  }

  #later(arrive: () => void): void {
    this.#onTheWay.push({ due: this.#time + this.latency / 2, arrive });
  }

  #deliver(): void {
    while ((this.#onTheWay[0]?.due ?? Infinity) <= this.#time) this.#onTheWay.shift()?.arrive();
  }
}
