// The two orders that a player can give. Each is checked in full before anything changes.

import { type Commands, type Emit, type Refusal, z } from 'sala/game';
import { type ConquistaCommand, marchTicks, type SendMode, troopsToSend, upgradeCost } from './orders.ts';
import { type City, type ConquistaState, type ConquistaTypes, PARTS_PER_TROOP, population } from './state.ts';
import { SQUAD } from './tuning.ts';

export type Code = 'no_such_city' | 'not_your_city' | 'same_city' | 'top_level' | 'not_enough_population';

function refuse(code: Code, message: string): Refusal {
  return { code, message };
}

function noSuchCity({ cities }: ConquistaState, id: number): Refusal {
  return refuse('no_such_city', `There is no city ${id}: the ids run from 0 to ${cities.length - 1}.`);
}

function send(
  state: ConquistaState,
  seat: number,
  source: City,
  { to, mode }: { readonly to: number; readonly mode: SendMode },
  emit: Emit<ConquistaTypes>,
): Refusal | undefined {
  const target = state.cities[to];
  if (!target) return noSuchCity(state, to);
  if (target === source) return refuse('same_city', `City ${to} cannot send troops to itself.`);
  const troops = troopsToSend(population(source), mode);
  if (troops < 1) {
    const message = `City ${source.id} holds ${population(source)}, so mode ${mode} would send nobody.`;
    return refuse('not_enough_population', message);
  }
  source.parts -= troops * PARTS_PER_TROOP;
  const from = source.id;
  const arrives = state.tick + marchTicks(source, target);
  state.moves.push({
    id: state.nextMove++,
    owner: seat,
    from,
    to: target.id,
    troops,
    departs: state.tick,
    arrives,
  });
  emit({ type: 'sent', seat, from, to: target.id, troops });
  return undefined;
}

function upgrade(seat: number, city: City, emit: Emit<ConquistaTypes>): Refusal | undefined {
  const cost = upgradeCost(city.level);
  if (cost === null) return refuse('top_level', `City ${city.id} is already at the top level.`);
  if (population(city) < cost) {
    const message = `Level ${city.level + 1} costs ${cost}, and city ${city.id} holds ${population(city)}.`;
    return refuse('not_enough_population', message);
  }
  city.parts -= cost * PARTS_PER_TROOP;
  city.level += 1;
  emit({ type: 'upgraded', seat, city: city.id, level: city.level });
  return undefined;
}

export const commands: Commands<ConquistaTypes> = {
  schemas: {
    send: z
      .object({
        type: z.literal('send'),
        from: z.int().describe('The id of a city of yours.'),
        to: z.int().describe('The id of any other city.'),
        mode: z.literal([1, 2, 3]).describe(`1 sends up to ${SQUAD} troops, 2 half, and 3 all.`),
      })
      .describe('Sends troops, who reinforce a city of yours or of an ally, and attack any other.'),
    upgrade: z
      .object({ type: z.literal('upgrade'), city: z.int().describe('The id of a city of yours.') })
      .describe('Raises a city by a level, paid from its population.'),
  },

  apply({ state }, seat: number, command: ConquistaCommand, emit: Emit<ConquistaTypes>): Refusal | undefined {
    const id = command.type === 'send' ? command.from : command.city;
    const city = state.cities[id];
    if (!city) return noSuchCity(state, id);
    if (city.owner !== seat) return refuse('not_your_city', `City ${id} is not yours.`);
    return command.type === 'send' ? send(state, seat, city, command, emit) : upgrade(seat, city, emit);
  },
};
