// Every update, from a real match, against bytes that were written out from the tables.

import { expect, it } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { filledWith } from '#common/games/raycast/testing/large-maps.ts';
import {
  ATTACK,
  BACK,
  DOOR,
  FORWARD,
  hex,
  LEFT,
  NEXT_WEAPON,
  RIGHT,
  startClassicRoom,
} from './classic-room.ts';

const ANA = '00000000 00000003 416e61';
const BEN = '00000001 00000003 42656e';
/** Health 100, pistol, not firing, 3 lives, 24 bullets. */
const FRESH = '00000064 00000004 00000000 00000003 00000018';
const NO_TALLY = '0000000c 00000000 00000000 00000000';
const CROSS = '00000014 00000009 0000000e 000000a0 00000060 00000000';
const HALL = `00000003 00000007
  0000001c 0000001c 0000001c 0000001c 0000001c 0000001c 0000001c
  00000002 00000000 0000000e 00000003 00000000 00000000 0000001d
  0000001c 0000001c 0000001c 0000001c 0000001c 0000001c 0000001c`;
const SHUT_DOOR = '00000001 00000003 00000000 000000e0 00000060 00000000';

const anaAt = (place: string): string => hex(`00000000 ${ANA} ${FRESH} 0000000c ${place} ${NO_TALLY}`);
const ofType = (type: string, records: string[]): string[] => records.filter((one) => one.startsWith(type));

it('Match started has the players, the cells, the items and the doors', async () => {
  const { started } = await (await startClassicRoom()).duel('hall.yaml');
  expect(started).toEqual([
    hex(`0000000b 00000002
      0000003f ${ANA} ${FRESH} 0000000c 00000060 00000060 00000000 ${NO_TALLY}
      0000003f ${BEN} ${FRESH} 0000000c 00000160 00000060 000000b4 ${NO_TALLY}
      ${HALL}
      00000001 ${CROSS}
      00000001 00000018 ${SHUT_DOOR}`),
  ]);
});

it('each Action is one tick of its input, for the key that sent it, and everyone is told', async () => {
  const { ana, ben, pass } = await (await startClassicRoom()).duel('hall');
  // A step is 4.2 / 30 of a cell, or 9 pixels. The ids are Ben's, Create's, Join's and nobody's.
  for (const [action, id, place] of [
    [FORWARD, 1, '00000069 00000060 00000000'],
    [BACK, 8, '00000060 00000060 00000000'],
    [RIGHT, 9, '00000060 00000060 00000163'],
    [LEFT, -1, '00000060 00000060 00000000'],
  ] as const) {
    await ana.act(action, 1, id);
    await pass(0.5);
    expect([await ana.news(), await ben.news()]).toEqual([[anaAt(place)], [anaAt(place)]]);
  }
  await ana.act(5);
  await pass(0.5);
  expect(await ana.news()).toEqual([]);
});

it('a burst of actions is applied in full, but no faster than ticks pass', async () => {
  const { ana, pass } = await (await startClassicRoom()).duel('hall');
  const angle = (record: string): number => Buffer.from(record, 'hex').readInt32BE(47);
  await ana.act(LEFT, 54);
  await pass(1);
  // 30 ticks, and the 9 that a seat may catch up on.
  expect(angle((await ana.news()).at(-1))).toBeLessThanOrEqual(39 * 5);
  await pass(1);
  expect((await ana.news()).at(-1)).toBe(anaAt('00000060 00000060 0000010e'));

  await ana.act(RIGHT, 100);
  await pass(4);
  // 60 may wait, behind the 4 that have gone to the match.
  expect(angle((await ana.news()).at(-1))).toBe(270 - 64 * 5 + 360);
});

it('tells of an item that is taken, a door that opens and shuts, and a change of weapon', async () => {
  const { ana, ben, pass } = await (await startClassicRoom()).duel('hall');
  await ana.act(FORWARD, 3);
  await pass(0.5);
  expect((await ben.news()).slice(-2)).toEqual([
    hex(`00000000 ${ANA} ${FRESH} 0000000c 0000007b 00000060 00000000 0000000c 00000000 0000000a 00000000`),
    hex(`0000000d ${CROSS}`),
  ]);
  await ana.act(DOOR);
  await pass(6);
  expect(await ben.news()).toEqual([
    hex('00000007 00000001 00000003 00000001 000000e0 00000060 00000000'),
    hex(`00000007 ${SHUT_DOOR}`),
  ]);
  await ana.act(NEXT_WEAPON, 2);
  await pass(0.5);
  expect(await ben.news()).toEqual([hex('0000000a 00000000 00000003'), hex('0000000a 00000000 00000004')]);
});

it('tells of a miss, a hit, a death with its drop, and the return', async () => {
  const { ana, ben, pass } = await (await startClassicRoom()).duel('hall');
  const shoot = () => ana.act(ATTACK).then(() => pass(0.4).then(ben.news));
  await pass(0.5);
  expect(await shoot()).toEqual([
    hex(`00000006
      0000003f ${ANA} 00000064 00000004 00000001 00000003 00000017
      0000000c 00000060 00000060 00000000 0000000c 00000000 00000000 00000001
      00000000  # the door is in the way`),
  ]);
  await ben.act(FORWARD, 3);
  await ben.act(DOOR);
  await pass(0.7).then(ben.news);
  expect(await shoot()).toEqual([
    hex(`00000006
      0000003f ${ANA} 00000064 00000004 00000001 00000003 00000016
      0000000c 00000060 00000060 00000000 0000000c 00000000 00000000 00000002
      00000001
      0000003f ${BEN} 00000055 00000004 00000000 00000003 00000018  # 15 less
      0000000c 00000145 00000060 000000b4 ${NO_TALLY}`),
  ]);
  for (let shot = 0; shot < 5; shot++) await shoot();
  expect(await shoot()).toEqual([
    hex(`00000006
      0000003f ${ANA} 00000064 00000004 00000001 00000003 00000010
      0000000c 00000060 00000060 00000000 0000000c 00000001 00000000 00000008
      00000001
      0000003f ${BEN} 00000000 00000004 00000000 00000002 00000018
      0000000c 00000145 00000060 000000b4 ${NO_TALLY}`),
    // Bullets, numbered after the 21 cells and the body.
    hex('0000000e 00000014 00000016 00000008 00000139 0000006c 00000000'),
  ]);
  await ben.act(LEFT, 50);
  await pass(3);
  expect(ofType('00000000', await ben.news())).toEqual([
    hex(`00000000 ${BEN} 00000064 00000004 00000000 00000002 00000018
      0000000c 00000160 00000060 000000b4 ${NO_TALLY}`),
  ]);
});

it('a rocket is an Attack at its launch, and another at its blast', async () => {
  const { ana, ben, pass } = await (await startClassicRoom()).duel('armoury');
  await ana.act(FORWARD, 3);
  await pass(1);
  await ana.act(ATTACK);
  await pass(1);
  const records = await ben.news();
  const anaFiring = (firing: string): string => `0000003f ${ANA} 00000064 00000005 ${firing} 00000003 0000001d
    0000000c 0000007b 00000060 00000000 0000000c 00000000 00000000 00000005`;
  expect(ofType('0000000a', records)).toEqual([hex('0000000a 00000000 00000005')]);
  expect(ofType('00000006', records)).toEqual([
    hex(`00000006 ${anaFiring('00000001')} 00000000`),
    hex(`00000006 ${anaFiring('00000000')} 00000001
      0000003f ${BEN} 0000000f 00000004 00000000 00000003 00000018
      0000000c 000001e0 00000060 000000b4 ${NO_TALLY}`),
  ]);
});

it('Match ended still names a player who fell silent and forfeited', async () => {
  const room = await startClassicRoom();
  const { ana } = await room.duel('hall');
  await room.pass(61, ana);
  expect((await ana.news()).at(-1)).toBe(
    hex(`0000000c 00000002
      0000003f ${ANA} ${FRESH} 0000000c 00000060 00000060 00000000 ${NO_TALLY}
      0000003f ${BEN} 00000000 00000004 00000000 00000000 00000018
      0000000c 00000160 00000060 000000b4 ${NO_TALLY}
      ${HALL}
      00000002 ${CROSS} 00000014 00000015 00000008 00000154 0000006c 00000000
      00000001 00000018 ${SHUT_DOOR}`),
  );
});

it('a client that keeps joining again is sent the State of a large map only as the budget allows', async () => {
  const map = filledWith('.');
  const large = { name: 'Large', seats: 2, generate: () => map };
  const room = await startClassicRoom({ maps: { find: () => large } });
  const { ana, pass } = await room.duel('large');
  for (let join = 0; join < 10; join++) {
    await ana.join('Duel', 'Ana');
    await pass(0.1);
  }
  await pass(1);
  // Each has 262 KB, which is half a second's budget. The first came with the start.
  expect(ofType('0000000b', ana.all()).length).toBeOneOf([3, 4]);
});

it('puts someone who is out of sight at the corner of the map, until a door shows them', async () => {
  const { ana, started, pass } = await (await startClassicRoom({ sight: raycast.sight })).duel('hall');
  expect(started[0]).toContain(hex(`${BEN} ${FRESH} 0000000c 00000000 00000000 00000000`));
  await ana.act(FORWARD, 7);
  await ana.act(DOOR);
  await pass(1);
  expect(await ana.news()).toContain(
    hex(`00000000 ${BEN} ${FRESH} 0000000c 00000160 00000060 000000b4 ${NO_TALLY}`),
  );
});
