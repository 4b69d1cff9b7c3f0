import { describe, expect, test } from 'vitest';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import type { BotMatch } from './testing/bot-match.ts';
import { alter, avatar, BOT, DUMMY, stage } from './testing/bot-stage.ts';

function taken({ events }: BotMatch): string[] {
  return events.flatMap((event) => (event.type === 'took' ? [event.kind] : []));
}

describe.each(BOT_LEVELS)('a bot of level %i', (level) => {
  test('goes round furniture and through doors for a weapon', () => {
    const match = stage(['>t..X...X?', '.t..D.o.XX', '...oX.o.Dm', 'XX..X...XX'], level);
    match.play(15);
    expect(taken(match)).toEqual(['machine_gun']);
    expect(avatar(match, BOT).weapon).toBe('machine_gun');
  });

  test('opens a door that stands free, from its side', () => {
    const match = stage(['tttttX?', '>.D.gXX', 'tttttXX'], level);
    match.play(6);
    expect(taken(match)).toEqual(['chain_gun']);
  });

  test('fetches the key, and then what it locks away', () => {
    const match = stage(['k.......X..X?', 'XXXXXX.>L.4XX', '........X..XX'], level);
    match.play(20);
    expect(taken(match).slice(0, 2)).toEqual(['key', 'crown']);
    expect(match.events.filter(({ type }) => type === 'rattled')).toEqual([]);
  });

  test.each([
    { needs: 'medkit', state: { health: 30 } },
    { needs: 'bullets', state: { bullets: 0 } },
    { needs: 'cup', state: { bullets: 100 } },
  ])('fetches $needs first when it has $state', ({ needs, state }) => {
    const match = stage(['XXXXX+XXXXXX?', 'XXXXX.XXXXXXX', 'XXXXX.XXXXXXX', 'a....>..2XXXX'], level);
    alter(match, BOT, state);
    match.play(5);
    expect(taken(match)[0]).toBe(needs);
  });

  test('knows the secret walls only at the top level', () => {
    const match = stage(['....XXX?', '>...SgXX', '....XXXX'], level);
    match.play(20);
    expect(taken(match)).toEqual(level === 3 ? ['chain_gun'] : []);
  });

  test('finds an opponent who hides two rooms away', () => {
    const match = stage(['>....X.....X....', '.....D.....X.XX.', '.....X.....D.X?.'], level);
    match.play(60, () => avatar(match, DUMMY).deaths > 0);
    expect(avatar(match, BOT).kills).toBe(1);
  });

  test('stabs when there are no bullets to be had', () => {
    const match = stage(['...t...', '>..t..?', '.......'], level);
    alter(match, BOT, { bullets: 0 });
    match.play(40, () => avatar(match, DUMMY).deaths > 0);
    expect(match.events).toContainEqual(expect.objectContaining({ type: 'killed', weapon: 'knife' }));
  });

  test.each([
    { room: '>.?', weapon: 'pistol' },
    { room: '>.........?', weapon: 'rocket_launcher' },
  ])('with a launcher, opens fire in $room with the $weapon', ({ room, weapon }) => {
    const floor = '.'.repeat(room.length);
    const match = stage([floor, floor, room, floor, floor], level);
    const launcher = 'rocket_launcher';
    alter(match, BOT, { weapons: ['knife', 'pistol', launcher], weapon: launcher, chosen: launcher });
    match.play(15, () => avatar(match, DUMMY).deaths > 0);
    expect(match.events.find(({ type }) => type === 'fired')).toMatchObject({ weapon });
    expect(avatar(match, BOT).health).toBe(100);
  });
});
