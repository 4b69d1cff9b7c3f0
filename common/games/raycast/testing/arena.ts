// A round on a small drawn map, in which a test puts players where it wants them and holds their keys.

import { inTurn } from '#common/match/testing/in-turn.ts';
import { raycast } from '../game.ts';
import type { RaycastMap } from '../map.ts';
import { change, playerAt, type RaycastRound } from '../state.ts';
import { steering } from '../steering.ts';
import { WEAPON_NAMES, type WeaponName } from '../tuning.ts';
import type { PlayerView, RaycastEvent, RaycastInput, RaycastView } from '../view.ts';

export function drawn(...rows: string[]): RaycastMap {
  return { name: 'Test', width: rows[0].length, height: rows.length, rows };
}

export function armedWith(weapon: WeaponName): Partial<PlayerView> {
  return { weapon, chosen: weapon, weapons: WEAPON_NAMES, bullets: 100 };
}

type Held = Partial<RaycastInput> & { readonly lag?: number };

export class Arena {
  readonly round: RaycastRound;
  readonly events: RaycastEvent[] = [];
  readonly tell = (event: RaycastEvent): void => void this.events.push(event);

  /** Seats 0, 1 and so on, each past their first protection, and changed as `players` says. */
  constructor(rows: string[], players: Partial<PlayerView>[], settings: object = {}, seed = 1, teams = 0) {
    const deal = { map: drawn(...rows), settings: raycast.settings.parse(settings) };
    const seats = [...players.keys()];
    this.round = { ...deal, state: raycast.setup({ ...deal, seats, teams: inTurn(seats, teams), seed }) };
    for (const [seat, changes] of players.entries()) this.put(seat, { shielded: false, ...changes });
  }

  get view(): RaycastView {
    return raycast.view(this.round);
  }

  get items(): string[] {
    return this.view.items.map(({ kind }) => kind);
  }

  player(seat: number): PlayerView {
    return playerAt(this.round.state, seat).avatar;
  }

  put(seat: number, changes: Partial<PlayerView>): void {
    change(playerAt(this.round.state, seat), changes);
  }

  /** `held` is by seat. */
  run(ticks: number, ...held: Held[]): this {
    for (let tick = 0; tick < ticks; tick++) {
      const inputs = held.map(({ lag = 0, ...input }, seat) => {
        return { seat, input: { ...steering.rest(this.round, seat), ...input }, lag };
      });
      raycast.step(this.round, inputs, this.tell);
    }
    return this;
  }

  told<T extends RaycastEvent['type']>(type: T): Extract<RaycastEvent, { type: T }>[] {
    return this.events.filter((event) => event.type === type);
  }
}
