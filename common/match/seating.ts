// Who sits where, who is ready, and who has gone quiet.

import { HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { BotLevel, PlayerView } from '#common/protocol/view.ts';
import { BOT_NAMES } from '../protocol/given-names.ts';

/** Stands for a person's key, which a match never sees. */
export type PlayerId = string;

export interface Identity {
  readonly player: PlayerId;
  /** The id of whose key it is. Several keys may be one person. */
  readonly person: string;
}

export interface PersonSeat extends Identity {
  readonly seat: number;
  readonly level?: undefined;
  team?: number;
  name: string;
  ready: boolean;
  heardAt: number;
  /** Null while connected, and otherwise the seconds until the seat is freed. */
  heldFor: number | null;
  /** Not heard from since the match was recovered. */
  returning?: boolean;
  /** Seconds left to get ready, while they keep another waiting. */
  readyWithin?: number;
  /** The id of the map that they want next. */
  vote?: string;
}

export interface BotSeat {
  readonly seat: number;
  readonly player?: undefined;
  readonly person?: undefined;
  readonly level: BotLevel;
  team?: number;
  readonly name: string;
}

export type Seat = PersonSeat | BotSeat;

/** Where someone is to sit. What is left out is the table's to choose. */
export type Place = Partial<Pick<Seat, 'seat' | 'team'>>;

export class Seating {
  /** Longest seated first. */
  #seats: Seat[];

  /** The saved carry on with the time that they had left, however long the match was away. */
  constructor(saved: readonly Seat[] = [], now = 0) {
    this.#seats = saved.map((seat) => {
      if (seat.player === undefined) return seat;
      const back = { ...seat, heardAt: seat.heardAt + now, returning: true };
      return { ...back, heldFor: holdLeft(back, now) };
    });
  }

  save(now: number): Seat[] {
    return this.#seats.map((seat) =>
      seat.player === undefined ? seat : { ...seat, heardAt: seat.heardAt - now },
    );
  }

  get all(): readonly Seat[] {
    return this.#seats;
  }

  get people(): PersonSeat[] {
    return this.#seats.filter((seat) => seat.player !== undefined);
  }

  get owner(): PersonSeat | undefined {
    return this.people.find(({ heldFor }) => heldFor === null);
  }

  of(player: PlayerId): PersonSeat | undefined {
    return this.#seats.find((seat): seat is PersonSeat => seat.player === player);
  }

  at(number: number): Seat | undefined {
    return this.#seats.find(({ seat }) => seat === number);
  }

  /** In the seat that is wished for, if that is free. */
  addPerson(
    { player, person }: Identity,
    name: string,
    now: number,
    { seat: wished, team }: Place,
  ): PersonSeat {
    const seat = {
      seat: wished === undefined || this.at(wished) ? this.#freeNumber() : wished,
      team,
      player,
      person,
      name,
      ready: false,
      heardAt: now,
      heldFor: null,
    };
    this.#seats.push(seat);
    return seat;
  }

  addBot(level: BotLevel, team: number | undefined): BotSeat {
    const number = this.#freeNumber();
    const taken = new Set(this.#seats.map(({ name }) => name.toLowerCase()));
    const name = BOT_NAMES.find((free) => !taken.has(free.toLowerCase())) ?? `Bot ${number}`;
    const seat = { seat: number, team, level, name };
    this.#seats.push(seat);
    return seat;
  }

  /** Keeps the seats in their own order, so that the order of arrival can change nothing in a round. */
  place(seat: Seat): void {
    this.remove(seat);
    this.#seats = [...this.#seats, seat].sort((a, b) => a.seat - b.seat);
  }

  remove(seat: Seat): void {
    this.#seats = this.#seats.filter((other) => other !== seat);
  }

  clear(): void {
    this.#seats = [];
  }

  setAllReady(ready: boolean): void {
    for (const person of this.people) person.ready = ready;
  }

  clearVotes(): void {
    for (const person of this.people) person.vote = undefined;
  }

  /** Gives back time that has passed, to those whose seats are being held. */
  extendHolds(ms: number): void {
    for (const person of this.people) if (person.heldFor !== null) person.heardAt += ms;
  }

  view(): PlayerView[] {
    return this.#seats.map(playerView).sort((a, b) => a.seat - b.seat);
  }

  #freeNumber(): number {
    let number = 0;
    while (this.at(number)) number++;
    return number;
  }
}

/** What `heldFor` should be by now. At 0 the seat is forfeit. */
export function holdLeft({ heardAt, returning }: PersonSeat, now: number): number | null {
  const silence = now - heardAt;
  return silence < SILENCE_MS && !returning ? null : Math.max(0, Math.ceil((HOLD_MS - silence) / 1000));
}

function playerView(taken: Seat): PlayerView {
  const { seat, team = null, name } = taken;
  if (taken.player === undefined) {
    return { seat, team, name, person: null, ready: true, connected: true, bot: true, level: taken.level };
  }
  const { person, ready, heldFor, readyWithin, vote } = taken;
  return {
    seat,
    team,
    name,
    person,
    ready,
    connected: heldFor === null,
    bot: false,
    ...(heldFor !== null && { heldFor }),
    ...(readyWithin !== undefined && { readyWithin }),
    ...(vote !== undefined && { vote }),
  };
}
