// The honest player, in a process of its own so that the load's work is not in its timings. It plays
// Fortaleza against a bot as a page does, pings often, and says a line at its table each second.

import { Metronome } from '#cli/load/metronome.ts';
import { Pings } from '#cli/load/pings.ts';
import { ScriptedPlayer } from '#cli/load/player.ts';
import { Wire } from '#cli/load/wire.ts';
import { games } from '#common/games/index.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';

const PINGS_A_SECOND = 50;

export interface Experience {
  readonly ticksASecond: number;
  /** The 99th percentile. */
  readonly pingMs: number;
  /** The slowest line. One that was refused counts as still waiting. */
  readonly chatMs: number;
}

export interface Position extends MatchAddress {
  readonly tick: number;
  readonly tickRate: number;
}

const game = games.find(({ id }) => id === 'raycast');
const metronome = new Metronome();
const [pings, lines] = [new Pings(), new Pings()];
let player: ScriptedPlayer;
let tick = 0;
let began = { tick, at: 0 };

function answered(answer: Answer): void {
  if (answer.type === 'pong') pings.answered(answer.ref ?? 0, performance.now());
  if (answer.type === 'said') lines.answered(answer.ref ?? 0, performance.now());
  if (answer.type !== 'joined') return;
  player.send({ type: 'add_bot', level: 1 }, answer);
  player.send({ type: 'ready' }, answer);
}

/** Settles once the round is in play. */
async function play(url: string): Promise<void> {
  if (!game) throw new Error('There is no Fortaleza to play.');
  const wire = await Wire.connect(url);
  await new Promise<void>((playing) => {
    player = new ScriptedPlayer({
      wire,
      metronome,
      game,
      script: () => ({}),
      delivery: 'stream',
      identity: { key: 'the-honest-players-key', inbox: 'the-honest-inbox', name: 'Honest' },
      onAnswer: answered,
      onSnapshot(snapshot) {
        tick = snapshot.tick;
        if (tick > 0) playing();
      },
    });
    player.sit({ type: 'create', lives: 'unlimited', timeLimit: 60, seats: 2 });
  });
}

function begin(): void {
  began = { tick, at: performance.now() };
  metronome.every(PINGS_A_SECOND, (now) => player.send({ type: 'ping', ref: pings.sent(now) }, player.seat));
  metronome.every(1, (now) => player.send({ type: 'chat', text: 'Hi', ref: lines.sent(now) }, player.seat));
}

function experience(): Experience {
  const now = performance.now();
  const ticksASecond = (1000 * (tick - began.tick)) / (now - began.at);
  return { ticksASecond, pingMs: pings.take(now), chatMs: lines.take(now) };
}

function position(): Position | undefined {
  const { seat } = player;
  return seat && game && { game: seat.game, match: seat.match, tick, tickRate: game.tickRate };
}

const questions = { play, begin, experience, position };
process.on('message', async ({ name, argument }: { name: keyof typeof questions; argument: string }) => {
  process.send?.({ result: await questions[name](argument) });
});
process.on('disconnect', () => process.exit());
