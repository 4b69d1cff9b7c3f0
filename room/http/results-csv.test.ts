import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { beginRound, endRound } from '../store/rounds.ts';
import { openTestStore, scratchData } from '../store/testing/test-store.ts';
import { csvRow } from './csv.ts';
import { resultsCsv } from './results-csv.ts';

it.each([
  ['Ana-Luz', 'Ana-Luz'],
  ['Ana "A", B', '"Ana ""A"", B"'],
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['＝1', "'＝1"],
  ['＠A', "'＠A"],
  ['\u200b =1', "'\u200b =1"],
  ['\tA', '"\'\tA"'],
  ['\rA', '"\'\rA"'],
  ['A;=1;－2', '"A;\'=1;\'－2"'],
  ['A;"=1', '"A;\'""=1"'],
  ['A, +1', '"A,\' +1"'],
])('writes %j as %j', (name, cell) => {
  expect(csvRow([name, -1, true])).toBe(`${cell},-1,true\r\n`);
});

it('gives a row for each player of each finished round, over several pages', async () => {
  const { data, rounds } = await openTestStore(await scratchData());
  const ranking = [
    { seat: 1, name: '=Ana', person: 'pana', bot: false, place: 1, score: -3 },
    { seat: 0, name: 'Bolt', bot: true, place: 2, score: 0 },
  ];
  const opening = { game: 'tally', match: 'main', title: '@Año', map: 'wide', players: [], tickRate: 30 };
  await data.write(
    Array.from({ length: 251 }, (_, id) => [
      beginRound({ ...opening, id: `r${id}` }),
      endRound(`r${id}`, 0, id === 0 ? null : { winner: 1, ranking, ending: 'goal', rated: true }),
    ]).flat(),
  );
  const lines = (await text(await resultsCsv(rounds))).split('\r\n');
  expect(lines).toHaveLength(502);
  expect(lines[1]).toBe(
    "1970-01-01T00:00:00.000Z,r250,tally,main,'@Año,wide,0,goal,1,'=Ana,false,1,true,score: -3,false,true,pana,",
  );
  expect(lines.at(-2)).toMatch(/,r1,.*,Bolt,true,2,false,/);
});

it('writes a decimal comma between semicolons, and keeps text that holds either in one cell', () => {
  expect(csvRow(['a;b', 'a,b', '1.5', -7.25, 3], 'semicolon')).toBe('"a;b";"a,b";1.5;"-7,25";3\r\n');
});
