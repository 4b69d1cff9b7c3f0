import { expect, it } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { topics } from '#common/protocol/topics.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { bytes, FORWARD } from '../classic/classic-room.ts';
import { secret } from '../support/test-room.ts';
import { simulate } from './support/simulation.ts';

const JOIN_DUEL_AS_BEN = '00000009 00000004 4475656c 00000003 42656e';
const STEP = `00000001 0000000${FORWARD}`;
/** A movement, of seat 1. */
const BEN_MOVED = '0000000000000001';

it('plays classic records on a worker, and on the next', async () => {
  const { library: maps } = await loadMapLibrary([raycast], [SHIPPED_MAPS]);
  const { broker, startWorker, program, pass, ownerOf } = await simulate({ games: [raycast], maps });
  const workers = [startWorker(), startWorker()];
  await pass(2);
  const ana = program('Ana');
  ana.clock.every(1, () => ana.send(undefined, 'ping'));
  const [table] = await ana.ask(undefined, 'create', {
    game: 'raycast',
    title: 'Duel',
    seats: 2,
    start: 'full',
  });

  const { bus } = broker.connect('Ben');
  const [inbox, key, records] = [secret(), secret(), []];
  const post = (vector: string): void => bus.publish(topics.classic('raycast', inbox, key), bytes(vector));
  bus.subscribe(topics.inbox(inbox), (_topic, record) => records.push(Buffer.from(record).toString('hex')));
  ana.clock.every(1, () => post(''));
  post(JOIN_DUEL_AS_BEN);
  await pass(5);
  for (let moves = 0; moves < 2; moves++) {
    const owner = await ownerOf(table);
    records.length = 0;
    post(STEP);
    await pass(0.5);
    expect(records.filter((record) => record.startsWith(BEN_MOVED))).toHaveLength(1);
    workers.find(({ id }) => id === owner).link.dead = true;
    if (moves === 0) await pass(10);
  }
});
