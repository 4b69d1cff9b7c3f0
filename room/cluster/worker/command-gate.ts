// One match's command topic on a worker. A seated player's commands go straight in. A stranger's wait for
// the front to say who sent them, and hold up nobody else's.

import type { Game } from '#common/game/contract.ts';
import type { PlayerCommand } from '#common/match/check-command.ts';
import type { Reply } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { Client } from '#room/people/clients.ts';
import type { RequestData } from '../../people/request.ts';
import type { WorkerMaps } from '../map-payloads.ts';
import { mapsIn } from '../messages.ts';
import type { WorkerContext } from './context.ts';
import { LOBBY_AWAY } from './remote-services.ts';

type MatchRequest = RequestData<PlayerCommand>;

interface CommandGateParts {
  readonly context: WorkerContext;
  readonly game: Game;
  readonly epoch: number;
  readonly address: MatchAddress;
  readonly maps: WorkerMaps;
  /** With a refusal, the front has turned it down. */
  enter(request: MatchRequest, refusal: Refusal | undefined): void;
}

export class CommandGate {
  readonly #parts: CommandGateParts;
  readonly #turns = new WeakMap<Client, SerialQueue>();
  /** Until `open`. */
  #early: MatchRequest[] | undefined = [];

  constructor(parts: CommandGateParts) {
    this.#parts = parts;
  }

  get isOpen(): boolean {
    return !this.#early;
  }

  receive(payload: Uint8Array, reply: Reply | undefined): void {
    const request = this.#parts.context.reader.forMatch(payload, this.#parts.address, undefined, reply);
    if (!request) return;
    if (this.#early) this.#early.push(request);
    else this.#take(request);
  }

  /** The front listened until it knew that the worker did, so some of what it `missed` came here too. */
  open(missed: readonly MatchRequest[]): void {
    const early = this.#early ?? [];
    this.#early = undefined;
    const relayed = missed.map(signature);
    const fresh = early.filter((request) => {
      const twin = relayed.indexOf(signature(request));
      if (twin >= 0) relayed.splice(twin, 1);
      return twin < 0;
    });
    for (const request of [...missed, ...fresh]) this.#take(request);
  }

  #take(request: MatchRequest): void {
    const { context, game, address, enter } = this.#parts;
    const { player, command } = request;
    const client = context.clients.heardFrom(player);
    const seated = sameMatch(client.seatedAt ?? {}, address);
    const needsFront = !seated || command.type === 'join' || mapsIn(game, command).length > 0;
    let turns = this.#turns.get(client);
    if (!needsFront && (turns?.idle ?? true)) {
      enter(request, undefined);
      return;
    }
    turns ??= new SerialQueue();
    this.#turns.set(client, turns);
    turns
      .run(async () => enter(request, needsFront ? await this.#vet(request) : undefined))
      .catch((error: unknown) => context.log.error({ err: error }, 'A command failed'));
  }

  async #vet(request: MatchRequest): Promise<Refusal | undefined> {
    const { context, game, epoch, maps } = this.#parts;
    const { frontLink, clients } = context;
    const wanted = mapsIn(game, request.command);
    const verdict = frontLink.present && (await frontLink.front.ask('vet', { epoch, request }));
    if (!verdict) return wanted.every((map) => maps.find(game.id, map)) ? undefined : LOBBY_AWAY;
    if (verdict.playerRecord) clients.learn(verdict.playerRecord);
    maps.stock(verdict.maps, wanted);
    return verdict.refusal;
  }
}

function signature({ player, ref, command }: MatchRequest): string {
  return JSON.stringify([player, ref, command]);
}
