import { expect, test } from 'vitest';
import { Clients } from '../people/clients.ts';
import { Scheduler } from '../scheduler.ts';
import { WelcomeLists } from './welcome-lists.ts';

test('a thousand welcomes share a few readings of long lists, and each has its own name', () => {
  const clock = new Scheduler();
  const clients = new Clients({ publish() {} }, clock);
  let matches = Array.from({ length: 500 }, (_, match) => ({ match }));
  let reads = 0;
  const lists = new WelcomeLists(clock, clients, () => {
    reads++;
    return matches;
  });
  const chat = [{ name: 'Ana', text: '"]}', at: 1 }];
  const welcome = (name: string) => {
    clients.heard(name).name = name;
    return lists.complete({ type: 'welcome', name }, chat);
  };
  for (let count = 0; count < 1000; count++) welcome(`Pupil ${count}`);
  expect(reads).toBeLessThan(50);
  const last = JSON.parse(`${welcome('"Ñu"')}`);
  expect(last).toEqual({
    type: 'welcome',
    name: '"Ñu"',
    matches,
    online: expect.arrayContaining(['Pupil 0', '"Ñu"']),
    chat,
  });

  matches = [];
  clock.advance(100);
  expect(JSON.parse(`${welcome('Zoe')}`)).toMatchObject({ matches: [], online: clients.online() });
});
