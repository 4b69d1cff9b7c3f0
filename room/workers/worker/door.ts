// One match's command topic on a worker. A seated player's commands go straight in. A stranger's wait for
// the front to say who sent them, and hold up nobody else's.

import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { MUTED } from '../../chat/gate.ts';
import { InTurn } from '../../in-turn.ts';
import type { Request } from '../../intake.ts';
import type { Person } from '../../people.ts';
import { type Command, commandOf, mapIn } from '../messages.ts';
import type { ParcelShelf } from '../parcels.ts';
import type { Premises } from './premises.ts';
import { LOBBY_AWAY } from './remote-host.ts';

export interface DoorParts {
  readonly premises: Premises;
  readonly epoch: number;
  readonly address: MatchAddress;
  readonly maps: ParcelShelf;
  enter(request: Request): void;
  /** Gives a request that can be answered only while the match is here. */
  requestFor(command: Command): Request;
}

export class Door {
  readonly #parts: DoorParts;
  readonly #turns = new WeakMap<Person, InTurn>();
  /** Until `open`. */
  #early: Command[] | undefined = [];

  constructor(parts: DoorParts) {
    this.#parts = parts;
  }

  get isOpen(): boolean {
    return !this.#early;
  }

  receive(payload: Uint8Array): void {
    const [person, command] = this.#parts.premises.intake.read(payload, this.#parts.address) ?? [];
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
      this.#take(this.#parts.premises.people.heardFrom(command.player), command);
    }
  }

  #take(person: Person, command: Command): void {
    const { premises, address, requestFor } = this.#parts;
    const request = requestFor(command);
    const seated = sameMatch(person.seatedAt ?? {}, address);
    const needsFront = !seated || command.type === 'join' || mapIn(command) !== undefined;
    let turns = this.#turns.get(person);
    if (!needsFront && (turns?.idle ?? true)) return void this.#pass(person, request, undefined);

    turns ??= new InTurn((error) => premises.log.error({ err: error }, 'A command failed'));
    this.#turns.set(person, turns);
    void turns.run(async () =>
      this.#pass(person, request, needsFront ? await this.#vet(command) : undefined),
    );
  }

  async #vet(command: Command): Promise<Refusal | undefined> {
    const { premises, epoch, address, maps } = this.#parts;
    const { uplink, people } = premises;
    const map = mapIn(command);
    const verdict = uplink.present && (await uplink.front.ask('vet', { epoch, command: commandOf(command) }));
    if (!verdict) return map === undefined || maps.find(address.game, map) ? undefined : LOBBY_AWAY;
    if (verdict.dossier) people.learn(verdict.dossier);
    if (map !== undefined) maps.stock(verdict.maps);
    return verdict.refusal;
  }

  #pass(person: Person, request: Request, verdict: Refusal | undefined): void {
    const { premises, enter } = this.#parts;
    const muted = request.type === 'chat' && premises.people.isMuted(person) ? MUTED : undefined;
    const refusal = verdict ?? muted ?? premises.chatRefusal(person, request.type);
    if (refusal) request.refuse(refusal);
    else enter(request);
  }
}

function signature({ player, message }: Command): string {
  return `${player} ${JSON.stringify(message)}`;
}
