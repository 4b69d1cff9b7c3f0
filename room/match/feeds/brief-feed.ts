// For a small device: how the round stands for one seat, in some 130 bytes. It goes on change, and every second.

import type { PlayerId } from '#common/match/seating.ts';
import type { Brief } from '#common/protocol/answers.ts';
import { hasWon, type Table } from '#common/protocol/view.ts';
import type { MatchServices } from '../services.ts';

const REPEAT_MS = 1000;

export class BriefFeed {
  readonly #services: Pick<MatchServices, 'tell'>;
  readonly #player: PlayerId;
  readonly #seat: number;
  #table: Table | undefined;
  #dueAt = 0;

  constructor(services: Pick<MatchServices, 'tell'>, player: PlayerId, seat: number) {
    this.#services = services;
    this.#player = player;
    this.#seat = seat;
  }

  tick(table: Table, now: number): void {
    if (table === this.#table && now < this.#dueAt) return;
    this.#table = table;
    this.#dueAt = now + REPEAT_MS;
    this.#services.tell(this.#player, briefOf(table, this.#seat));
  }
}

function briefOf({ phase, countdown, players, result }: Table, seat: number): Brief {
  const line = result?.ranking.find((one) => one.seat === seat && !one.left);
  return {
    type: 'brief',
    phase,
    countdown,
    seat,
    ready: players.some((one) => one.seat === seat && one.ready),
    players: players.length,
    result: result && line ? { place: line.place, won: hasWon(result, line), winner: result.winner } : null,
  };
}
