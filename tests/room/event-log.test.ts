import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { createLog } from '#cli/log.ts';
import { EventLog, LINES } from '#room/lobby/event-log.ts';
import { withDatabase } from '#room/store/backup/copy.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { Program } from '../support/program.ts';
import { startTestSala } from '../support/start-test-sala.ts';

const TABLE = 'clients/conquista/sala';

function jsonLog() {
  const lines = [];
  return { lines, log: createLog((line) => lines.push(JSON.parse(line)), { logFormat: 'json' }) };
}

it("has a line for each join, round, ruling and refusal, with ids and nobody's text", async () => {
  const { lines, log } = jsonLog();
  const [dataFolder, elsewhere] = [await scratchData(), await scratchData()];
  const sala = await startTestSala({ log, dataFolder, password: 'PRIVATE password' });
  onTestFinished(sala.close);
  const act = (action: object, token = sala.hostToken) =>
    fetch(`${sala.url}api/host`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${token}` },
      body: JSON.stringify(action),
    });
  await expect(
    Program.connect(sala.mqttUrl, { username: 'PRIVATE', password: 'PRIVATE', reconnectPeriod: 0 }),
  ).rejects.toThrow();
  const ana = await Program.connect(sala.mqttUrl, { username: 'x', password: 'PRIVATE password' });
  onTestFinished(() => ana.close());
  await ana.keepAlive().ask(TABLE, { type: 'join', name: 'PRIVATE name', feed: true });
  await ana.ask(TABLE, { type: 'chat', text: 'PRIVATE line' });
  await ana.ask('clients/PRIVATE/sala/PRIVATE', { type: 'PRIVATE' });
  for (const command of [
    { type: 'settings', title: 'PRIVATE title' },
    { type: 'add_bot' },
    { type: 'ready' },
  ])
    ana.send(TABLE, command);
  await expect.poll(() => ana.view?.tick).toBeGreaterThan(0);
  const { roundId: round, players } = ana.view;
  const { person } = players[0];
  await act({ type: 'finish' });
  await expect.poll(() => ana.view.phase).toBe('finished');
  await act({ type: 'rename', person, name: 'PRIVATE too' });
  const { people } = await (await act({ type: 'roster', names: ['PRIVATE pupil'] })).json();
  await act({ type: 'remove', person: 'PRIVATE' }, 'PRIVATE');
  await act({ type: 'remove', person });

  const at = { game: 'conquista', match: 'main' };
  const ofKind = (kind: string) => lines.filter(({ event }) => event === kind);
  expect([...ofKind('join'), ...ofKind('leave')]).toMatchObject([
    { person, ...at },
    { person, ...at, reason: 'removed' },
  ]);
  expect([...ofKind('round_start'), ...ofKind('round_end')]).toMatchObject([
    { round, ...at },
    { round, ...at, ending: 'time', ranking: expect.arrayContaining([person, 'bot']) },
  ]);
  expect(ofKind('ruling')).toMatchObject([
    { action: 'finish', matches: ['conquista/main'] },
    { action: 'rename', person },
    { action: 'roster' },
    { action: 'remove', person },
  ]);
  expect(ofKind('refusal')).toMatchObject([
    { code: 'bad_password', address: '127.0.0.1' },
    { code: 'no_such_match', person },
    { code: 'bad_token', route: 'POST /api/host/*' },
  ]);
  for (const secret of ['PRIVATE', ana.key, ana.inbox, sala.hostToken, people[0].code])
    expect(JSON.stringify(lines)).not.toContain(secret);

  // Without its log file, as someone copies it who has not heard of `sala backup`.
  await vi.waitFor(
    async () => {
      await copyFile(join(dataFolder, 'sala.db'), join(elsewhere, 'sala.db'));
      expect(
        await withDatabase(join(elsewhere, 'sala.db'), (copy) =>
          copy.query('SELECT id FROM rounds WHERE result IS NOT NULL'),
        ),
      ).toEqual([{ id: round }]);
    },
    { timeout: 20_000 },
  );
});

it('rations a flood of one kind, counts what it left out, and never leaves out a ruling', () => {
  vi.useFakeTimers();
  const { lines, log } = jsonLog();
  const events = new EventLog(log);
  for (let count = 0; count < LINES.burst + 70; count++) events.refusal({ code: 'rate_limited' });
  events.ruling({ type: 'erase', person: 'p1' }, { matches: [] });
  vi.advanceTimersByTime(1000);
  events.refusal({ code: 'muted' });
  vi.useRealTimers();
  expect(lines.slice(LINES.burst)).toMatchObject([{ action: 'erase' }, { code: 'muted', leftOut: 70 }]);
});
