import { expect, test } from 'vitest';
import { historyHash, replayHash, standingsHash } from './records-route.ts';
import {
  isOnlooker,
  observeHash,
  offlineHash,
  parseRoute,
  queueHash,
  seatHash,
  titleHash,
  watchHash,
} from './route.ts';

const GAMES = [
  { id: 'chess' },
  { id: 'tag', loadRules: () => Promise.reject(new Error('a route loads nothing')) },
];

test.each(['', '#', '#/'])('"%s" is home', (hash) => {
  expect(parseRoute(hash, GAMES)).toEqual({ to: 'home' });
});

test.each(['main', 'K7QD'])('reads back the links of the match %s, in any letter case', (match) => {
  const address = { game: 'chess', match };
  expect(parseRoute(seatHash(address).toLowerCase(), GAMES)).toEqual({ to: 'seat', address });
  expect(parseRoute(`${watchHash(address).toUpperCase()}/`, GAMES)).toEqual({ to: 'watch', address });
});

test('reads back the links of a queue, a title screen and offline play', () => {
  const hashes = [queueHash('chess'), titleHash('tag'), offlineHash('tag'), offlineHash('tag', 3)];
  expect(hashes.map((hash) => parseRoute(hash, GAMES))).toEqual([
    { to: 'queue', game: 'chess' },
    { to: 'title', game: 'tag' },
    { to: 'offline', game: 'tag' },
    { to: 'offline', game: 'tag', bot: 3 },
  ]);
});

test('reads the links of the map editor', () => {
  expect(parseRoute('#/Editor/', GAMES)).toEqual({ to: 'editor', testing: false });
  expect(parseRoute('#/editor/test', GAMES)).toEqual({ to: 'editor', testing: true });
});

test('the big screen and the host’s way of watching give no name, and a player’s way does', () => {
  const address = { game: 'chess', match: 'K7QD' };
  const routes = ['#/TV', observeHash(address), watchHash(address)].map((hash) => parseRoute(hash, GAMES));
  expect(routes).toMatchObject([{ to: 'tv' }, { to: 'watch', address }, { to: 'watch', address }]);
  expect(routes.map(isOnlooker)).toEqual([true, true, false]);
  expect(parseRoute('#/observe/go', GAMES)).toEqual({ to: 'unknown' });
});

test('keeps the letter case of the host’s token', () => {
  expect(parseRoute('#/Host/aB-3_z/', GAMES)).toEqual({ to: 'host', token: 'aB-3_z' });
  expect(parseRoute('#/host', GAMES)).toEqual({ to: 'host' });
});

test('reads back the links of the history, the standings and replays', () => {
  const hashes = [
    historyHash(),
    historyHash('tag'),
    standingsHash('chess'),
    replayHash('0a1b'),
    replayHash(),
  ];
  expect(hashes.map((hash) => parseRoute(hash, GAMES))).toEqual([
    { to: 'history' },
    { to: 'history', game: 'tag' },
    { to: 'standings', game: 'chess' },
    { to: 'replay', id: '0a1b' },
    { to: 'replay' },
  ]);
});

test.each([
  '#/history/go',
  '#/replay/..',
  '#/replay/0a1b/x',
  '#/editor/chess',
  '#/title/chess',
  '#/offline/chess',
  '#/offline/tag/bot4',
  '#/queue/tag/bot1',
  '#/go',
  '#/watch',
  '#/chess/+',
  '#/chess/#',
  '#/chess/K7QD/x',
  '#/chess/%',
])('"%s" leads nowhere', (hash) => {
  expect(parseRoute(hash, GAMES)).toEqual({ to: 'unknown' });
});
