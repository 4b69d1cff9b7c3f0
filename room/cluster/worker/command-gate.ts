// One match's command topic on a worker. A seated player's commands go straight in. A stranger's wait for
// the front to say who sent them, and hold up nobody else's.

import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { MUTED } from '../../people/chat-limits.ts';
import type { Request } from '../../people/command-reader.ts';
import type { Person } from '../../people/people.ts';
import { SerialQueue } from '../../serial-queue.ts';
import type { WorkerMaps } from '../map-payloads.ts';
import { type Command, commandOf, mapIn } from '../messages.ts';
import type { WorkerContext } from './context.ts';
import { LOBBY_AWAY } from './remote-services.ts';

export interface CommandGateParts {
  readonly context: WorkerContext;
  readonly epoch: number;
  readonly address: MatchAddress;
  readonly maps: WorkerMaps;
  enter(request: Request): void;
  /** Gives a request that can be answered only while the match is here. */
  requestFor(command: Command): Request;
}

export class CommandGate {
  readonly #parts: CommandGateParts;
  readonly #turns = new WeakMap<Person, SerialQueue>();
  /** Until `open`. */
  #early: Command[] | undefined = [];

  constructor(parts: CommandGateParts) {
    this.#parts = parts;
  }

  get isOpen(): boolean {
    return !this.#early;
  }

  receive(payload: Uint8Array): void {
    const [person, command] = this.#parts.context.reader.read(payload, this.#parts.address) ?? [];
    if (!person || !command) return;
    if (this.#early) this.#early.push(command);
    else this.#take(person, command);
  }

  /** The front listened until it knew that the worker did, so some of what it `missed` came here too. */
  open(missed: readonly Command[]): void {
    const early = this.#early ?? [];
    this.#early = undefined;
    const relayed = missed.map(signature);
    const fresh = early.filter((command) => {
      const twin = relayed.indexOf(signature(command));
      if (twin >= 0) relayed.splice(twin, 1);
      return twin < 0;
    });
    for (const command of [...missed, ...fresh]) {
      this.#take(this.#parts.context.people.heardFrom(command.player), command);
    }
  }

  #take(person: Person, command: Command): void {
    const { context, address, requestFor } = this.#parts;
    const request = requestFor(command);
    const seated = sameMatch(person.seatedAt ?? {}, address);
    const needsFront = !seated || command.type === 'join' || mapIn(command) !== undefined;
    let turns = this.#turns.get(person);
    if (!needsFront && (turns?.idle ?? true)) return void this.#pass(person, request, undefined);

    turns ??= new SerialQueue((error) => context.log.error({ err: error }, 'A command failed'));
    this.#turns.set(person, turns);
    void turns.run(async () =>
      this.#pass(person, request, needsFront ? await this.#vet(command) : undefined),
    );
  }

  async #vet(command: Command): Promise<Refusal | undefined> {
    const { context, epoch, address, maps } = this.#parts;
    const { frontLink, people } = context;
    const map = mapIn(command);
    const verdict =
      frontLink.present && (await frontLink.front.ask('vet', { epoch, command: commandOf(command) }));
    if (!verdict) return map === undefined || maps.find(address.game, map) ? undefined : LOBBY_AWAY;
    if (verdict.playerRecord) people.learn(verdict.playerRecord);
    if (map !== undefined) maps.stock(verdict.maps);
    return verdict.refusal;
  }

  #pass(person: Person, request: Request, verdict: Refusal | undefined): void {
    const { context, enter } = this.#parts;
    const muted = request.type === 'chat' && context.people.isMuted(person) ? MUTED : undefined;
    const refusal = verdict ?? muted ?? context.chatRefusal(person, request.type);
    if (refusal) request.refuse(refusal);
    else enter(request);
  }
}

function signature({ player, message }: Command): string {
  return `${player} ${JSON.stringify(message)}`;
}
