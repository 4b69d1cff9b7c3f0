import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { TurnTaker } from './turn-taker.ts';

beforeEach(
  () => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'setImmediate', 'performance'] }),
);
afterEach(() => void vi.useRealTimers());

function seat() {
  const [sent, warnings] = [[] as number[], [] as string[]];
  const clock = { start: 5000, turn: 100, bank: 300 };
  const taker = new TurnTaker(
    ({ turn }) => sent.push(turn),
    clock,
    (warning) => warnings.push(warning),
  );
  /** Asks, lets that long pass, and then hears the lines. */
  async function turn(number: number, ms: number, ...lines: string[]) {
    const reply = taker.ask({ type: 'view', turn: number, tick: 0, state: {}, refused: [] });
    await vi.advanceTimersByTimeAsync(ms);
    for (const line of lines) taker.hear(line);
    await vi.advanceTimersByTimeAsync(2);
    return reply;
  }
  return { taker, turn, sent, warnings };
}

const answer = (turn: number): string => JSON.stringify({ type: 'turn', turn });

it('takes slow turns out of the bank, and plays a late one as empty', async () => {
  const { taker, turn, sent, warnings } = seat();
  expect(await turn(0, 4000, answer(0))).toHaveProperty('turn');
  expect(await turn(1, 350, answer(1))).toHaveProperty('turn');
  expect(await turn(2, 160)).toEqual({ late: true });
  expect(await turn(3, 110)).toEqual({ late: true });
  expect(await turn(4, 10, answer(2), answer(4))).toEqual({ turn: { type: 'turn', turn: 4 } });
  expect({ sent, late: taker.late }).toEqual({ sent: [0, 1, 2, 4], late: 2 });
  expect(warnings).toEqual([expect.stringContaining('late for turn 2')]);
});

it('says that a program which never answers may not be flushing', async () => {
  const { fault } = await seat().turn(0, 5000);
  expect(fault).toEqual({ reason: 'never_joined', message: expect.stringContaining('flush') });
});

it('gives up on one that hangs', async () => {
  const { turn } = seat();
  await turn(0, 0, answer(0));
  const replies = [];
  for (let number = 1; number <= 11; number++) replies.push(await turn(number, 400));
  expect(replies.slice(0, 10)).toEqual(Array(10).fill({ late: true }));
  expect(replies[10].fault.message).toContain('never answered turn 1');
});

it('lets a stray print pass, and says once where it belongs', async () => {
  const { turn, warnings } = seat();
  expect(await turn(0, 0, 'thinking', '', answer(0))).toHaveProperty('turn');
  expect(await turn(1, 0, 'still thinking', answer(1))).toHaveProperty('turn');
  expect(warnings).toEqual([expect.stringMatching(/printed "thinking".*stderr/)]);
});

it.each([
  ["{'type': 'turn', 'turn': 0}", 'json.dumps'],
  ['{"type": "turn", "turn": 0, "command": []}', 'command'],
  ['{"type": "turn", "turn": 0, "commands": {"type": "upgrade"}}', 'must be a list'],
  ['{"type": "turn", "turn": 7}', 'which is 0'],
])('plays %s as an empty turn, and says why', async (line, why) => {
  expect(await seat().turn(0, 0, line)).toEqual({ problem: expect.stringContaining(why) });
});
