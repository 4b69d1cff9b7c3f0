// Programs that enter a cup, and a host who runs one.

import { setMaxListeners } from 'node:events';
import { enter, type Strategies } from '#sdk/index.ts';
import { PUPILS } from './console.ts';

/** Enough to make places differ. */
const STRATEGIES: Strategies = {
  conquista({ state, tick }, _map, player) {
    const own = state.cities.find(({ owner }) => owner === player.seat);
    if (own && tick % 30 < 3 && player.seat > 0 && own.population > 12 - player.seat)
      player.send({ type: 'upgrade', city: own.id });
  },
  raycast: (_view, _map, player) => player.input({ forward: 1, fire: true }),
  noodle: (_view, _map, player) => player.input({ move: player.seat }),
};

/** Gives the way to stop them, which rejects if any has failed. */
export function enterPrograms(url: string, count: number, skip = 0): () => Promise<unknown> {
  const stop = new AbortController();
  setMaxListeners(count, stop.signal);
  const broker = `${url.replace('http', 'ws')}mqtt`;
  const programs = Array.from({ length: count }, (_, at) => {
    const round = Math.floor((at + skip) / PUPILS.length);
    const name =
      round === 0
        ? PUPILS[at + skip]
        : `${PUPILS[(at + skip - PUPILS.length) % 23]} ${'BCDFGHJKLM'[Math.floor((at + skip - PUPILS.length) / 23)]}.`;
    return enter(STRATEGIES, { broker, name, signal: stop.signal, onRefusal: () => undefined });
  });
  const ended = Promise.all(programs);
  ended.catch(() => undefined);
  return () => {
    stop.abort();
    return ended;
  };
}

export function hostOf({ url, hostToken }: { readonly url: string; readonly hostToken: string }) {
  const headers = { Authorization: `Bearer ${hostToken}` };
  const overview = async () => (await fetch(`${url}api/host`, { headers })).json();
  return {
    overview,
    cup: async () => (await overview()).cup,
    async act(action: object) {
      const answer = await (
        await fetch(`${url}api/host`, { method: 'POST', headers, body: JSON.stringify(action) })
      ).json();
      if (answer.error) throw new Error(answer.error);
      return answer;
    },
  };
}

/** Begins the round that is waiting, and gives each of its tables a result by the host's word. */
export async function decideRound(api: ReturnType<typeof hostOf>): Promise<void> {
  await api.act({ type: 'next_round' });
  const { rounds } = await api.cup();
  for (const [at, { entrants }] of rounds.at(-1).tables.entries()) {
    const places = entrants.map((entrant: number) => 1 + ((7 * entrant + 5 * rounds.length) % 67));
    await api.act({ type: 'correct', round: rounds.length, table: at + 1, places });
  }
}
