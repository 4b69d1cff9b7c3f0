// One tick: cities grow, columns arrive, and players with nothing left go out.

import type { Emit } from 'sala/game';
import { fight } from './battle.ts';
import { record } from './history.ts';
import { sidesIn } from './sides.ts';
import {
  type City,
  type ConquistaState,
  type ConquistaTypes,
  PARTS_PER_TROOP,
  type Player,
  population,
  strength,
} from './state.ts';
import { LEVELS, TICK_RATE } from './tuning.ts';
import type { MoveView } from './view.ts';

function produce(city: City): void {
  const level = LEVELS[city.level - 1];
  if (city.owner === null || !level) return;
  const room = level.capacity * PARTS_PER_TROOP - city.parts;
  if (room > 0) city.parts += Math.min(room, (level.production * PARTS_PER_TROOP) / TICK_RATE);
}

function land(
  state: ConquistaState,
  city: City,
  moves: readonly MoveView[],
  emit: Emit<ConquistaTypes>,
): void {
  const { id, owner } = city;
  const sideOf = sidesIn(state);
  const battle = fight(owner, population(city), moves, sideOf);
  const playerAt = (seat: number | null): Player | undefined =>
    state.players.find((player) => player.seat === seat);
  for (const move of moves) {
    const [holder, sender] = [playerAt(owner), playerAt(move.owner)];
    if (!holder || !sender || holder === sender) continue;
    if (sideOf(move.owner) === sideOf(owner)) sender.aid += move.troops;
    else if (battle.captor === null) holder.repelled += move.troops;
  }
  if (owner !== null && battle.reinforcements > 0) {
    emit({ type: 'reinforced', seat: owner, city: id, troops: battle.reinforcements });
  }
  for (const { owner: seat, troops } of battle.attackers) {
    if (sideOf(seat) !== sideOf(battle.captor)) emit({ type: 'repelled', seat, city: id, troops });
  }
  const captor = playerAt(battle.captor);
  // A troop in the making stays with a city that holds, and is lost with one that falls.
  city.parts = battle.population * PARTS_PER_TROOP + (captor ? 0 : city.parts % PARTS_PER_TROOP);
  if (!captor) return;
  city.owner = captor.seat;
  captor.captures += 1;
  emit({ type: 'captured', seat: captor.seat, city: id, from: owner });
}

function eliminate(state: ConquistaState, emit: Emit<ConquistaTypes>): void {
  for (const player of state.players) {
    const theirs = ({ owner }: City | MoveView): boolean => owner === player.seat;
    if (player.out !== null || state.cities.some(theirs) || state.moves.some(theirs)) continue;
    player.out = state.tick;
    emit({ type: 'eliminated', seat: player.seat });
  }
}

export function step(state: ConquistaState, emit: Emit<ConquistaTypes>): void {
  state.tick += 1;
  for (const city of state.cities) produce(city);
  const arriving = state.moves.filter((move) => move.arrives <= state.tick);
  if (arriving.length > 0) {
    state.moves = state.moves.filter((move) => move.arrives > state.tick);
    for (const city of state.cities) {
      const moves = arriving.filter((move) => move.to === city.id);
      if (moves.length > 0) land(state, city, moves, emit);
    }
  }
  eliminate(state, emit);
  record(state.history, state.tick, () => state.players.map(({ seat }) => strength(state, seat)));
}

/**
 * The player's cities and columns pass to their weakest ally. With none, the cities turn neutral, and the columns disband,
 * or they would conquer for nobody.
 */
export function forfeit(state: ConquistaState, seat: number, emit: Emit<ConquistaTypes>): void {
  const sideOf = sidesIn(state);
  const [heir] = state.players
    .filter((player) => player.seat !== seat && player.out === null && sideOf(player.seat) === sideOf(seat))
    .sort((a, b) => strength(state, a.seat) - strength(state, b.seat));
  for (const city of state.cities) if (city.owner === seat) city.owner = heir?.seat ?? null;
  state.moves = state.moves.flatMap((move) =>
    move.owner !== seat ? move : heir ? { ...move, owner: heir.seat } : [],
  );
  eliminate(state, emit);
}
