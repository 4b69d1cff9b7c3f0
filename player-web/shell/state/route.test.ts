import { expect, test } from 'vitest';
import { parseRoute, seatHash, watchHash } from './route.ts';

const GAMES = ['chess'];

test.each(['', '#', '#/'])('"%s" is home', (hash) => {
  expect(parseRoute(hash, GAMES)).toEqual({ to: 'home' });
});

test.each(['main', 'K7QD'])('reads back the links of the match %s, in any letter case', (match) => {
  const address = { game: 'chess', match };
  expect(parseRoute(seatHash(address).toLowerCase(), GAMES)).toEqual({ to: 'seat', address });
  expect(parseRoute(`${watchHash(address).toUpperCase()}/`, GAMES)).toEqual({ to: 'watch', address });
});

test.each(['#/go', '#/watch', '#/chess/+', '#/chess/#', '#/chess/K7QD/x', '#/chess/%'])(
  '"%s" leads nowhere',
  (hash) => {
    expect(parseRoute(hash, GAMES)).toEqual({ to: 'unknown' });
  },
);
