import { expect, it } from 'vitest';
import { conquista } from '#common/games/conquista/game.ts';
import { startTestRoom } from '../support/test-room.ts';

const TABLE = 'clients/conquista/sala';
const maps = { find: (_game, id) => conquista.maps.generators[id] };

it('sends a feed the map before its first view, and again only when it may have changed', async () => {
  const { program, pass } = await startTestRoom({ games: [conquista], maps });
  const [ana, ben] = [await program(), await program()];
  await ana.send(TABLE, 'join', { name: 'Ana', feed: true });
  await ben.send(TABLE, 'join', { name: 'Ben' });
  await pass(2, ana, ben);
  await ana.send(TABLE, 'add_bot');
  await ana.send(TABLE, 'start');
  await pass(5, ana, ben);

  const feed = ana.answers().filter(({ type }) => type === 'map' || type === 'view');
  expect(feed[0]).toMatchObject({ type: 'map', game: 'conquista', match: 'main' });
  const places = (cities) => cities.map(({ x, y }) => [x, y]);
  let map: typeof feed;
  for (const message of feed) {
    if (message.type === 'map') map = message.map;
    else expect(places(message.state.cities)).toEqual(places(map.cities));
  }
  expect(feed.filter(({ type }) => type === 'map')).toHaveLength(2);
  expect(feed.at(-1).phase).toBe('playing');
  expect(ben.answers().map(({ type }) => type)).not.toContain('map');
});
