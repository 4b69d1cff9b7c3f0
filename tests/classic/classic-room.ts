// A room with Fortaleza on small maps, dealt the same way every time, and classic clients to play in it.

import { raycast } from '#common/games/raycast/game.ts';
import { change } from '#common/games/raycast/state.ts';
import { secret, startTestRoom } from '../support/test-room.ts';

/** A vector may be spaced and commented. */
export const hex = (vector: string): string => vector.replace(/#.*|\s/g, '');
export const bytes = (vector: string): Buffer => Buffer.from(hex(vector), 'hex');

const int = (value: number): string => (value >>> 0).toString(16).padStart(8, '0');
const text = (words: string): string => int(Buffer.byteLength(words)) + Buffer.from(words).toString('hex');

export const REFUSED = 'ffffffff';
export const [RIGHT, LEFT, FORWARD, BACK, ATTACK, DOOR, NEXT_WEAPON] = [1, 2, 3, 4, 6, 7, 10];

const GRIDS = {
  keep: ['XXXXXXXXXXXX', 'X@........@X', 'X@........@X', 'XXXXXXXXXXXX'],
  hall: ['XXXXXXX', 'B@1D.@W', 'XXXXXXX'],
  armoury: ['XXXXXXXXX', 'X@r...r@X', 'XXXXXXXXX'],
};
const generators = new Map(
  Object.entries(GRIDS).map(([name, rows]) => {
    const map = { name, width: rows[0].length, height: rows.length, rows };
    return [name, { name, seats: rows.join('').split('@').length - 1, generate: () => map }];
  }),
);

/** With this seed, seat 0 of two starts on the left. */
const SEED = 1;

function setup(deal) {
  const state = raycast.setup({ ...deal, seed: SEED });
  for (const player of state.players) change(player, { shielded: false });
  return state;
}

/** Nothing is hidden, unless it is given the game's `sight`. */
export async function startClassicRoom({ sight = undefined, ...parts } = {}) {
  const test = await startTestRoom({
    games: [{ ...raycast, sight, setup }],
    maps: { find: (_game, id) => generators.get(id) },
    ...parts,
  });

  async function classic(key = secret()) {
    const { client, inbox, raw, catchUp } = await test.program(key);
    const all = (): string[] => raw(`clients/inbox/${inbox}`).map((record) => record.toString('hex'));
    let taken = 0;

    /** The records that have come since it was last asked, in hex. */
    async function news(): Promise<string[]> {
      await catchUp();
      const fresh = all().slice(taken);
      taken += fresh.length;
      return fresh;
    }
    function post(...vectors: string[]): Promise<void> {
      for (const vector of vectors) client.publish(`clients/raycast/classic/${inbox}/${key}`, bytes(vector));
      return catchUp();
    }
    const ask = (...vectors: string[]): Promise<string[]> => post(...vectors).then(news);

    return {
      ...{ client, key, inbox, all, news, ask, catchUp },
      /** The ping, by the name that `pass` knows. */
      send: () => post(''),
      create: (seats: number, title: string, map: string, name: string) =>
        ask(int(8) + int(seats) + text(title) + text(map) + text(name)),
      join: (title: string, name: string) => ask(int(9) + text(title) + text(name)),
      act: (action: number, times = 1, id = 0) => post(...Array(times).fill(int(id) + int(action))),
    };
  }

  /** Ana, in seat 0, and Ben, who have been told that their match has started. */
  async function duel(map: string) {
    const [ana, ben] = [await classic(), await classic()];
    await ana.create(2, 'Duel', map, 'Ana');
    await ben.join('Duel', 'Ben');
    const pass = (seconds: number): Promise<void> => test.pass(seconds, ana, ben);
    await pass(3.5);
    const [started] = await Promise.all([ana.news(), ben.news()]);
    return { ana, ben, pass, started };
  }

  const listing = (title: string) =>
    test.spectator
      .json('clients/lobby/matches')
      .at(-1)
      .find((match) => match.title === title);
  const commandsOf = (title: string): string => `clients/raycast/sala/${listing(title).match}`;

  return { ...test, classic, duel, listing, commandsOf };
}
