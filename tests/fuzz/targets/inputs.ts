// Numbered inputs into a running match: the rules get only sound ones, and never more than one a tick.

import assert from 'node:assert/strict';
import type { Game } from '#common/game/contract.ts';
import { below, chance, nextSeed, type Random } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import { MAX_REWIND_MS } from '#common/protocol/limits.ts';
import type { Shape } from '#common/sync/fields.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { assertFinite } from '../finite.ts';
import { mutateBytes } from '../mutate/bytes.ts';
import { EDGES, oneOf } from '../mutate/draw.ts';
import { PLAYER, runningMatch } from '../subjects/running-match.ts';
import type { Case, Target, Verdict } from '../target.ts';

/** Short, since one accepted input with a huge number makes all later ones stale. */
const CASES_A_MATCH = 250;
const TICK_CHANCE = 0.3;

/** Anything that the wire can hold, whether or not the rules allow it. */
function anyOf(random: Random, shape: Shape): unknown {
  if (shape.kind === 'flag') return chance(random, 0.5);
  if (shape.kind === 'choice') return oneOf(random, shape.options);
  if (shape.kind === 'nullable') return chance(random, 0.5) ? null : anyOf(random, shape.of);
  if (shape.kind === 'number')
    return chance(random, 0.15) ? Math.trunc(oneOf(random, EDGES) / 2) / shape.scale : below(random, 3) - 1;
  assert(shape.kind === 'struct', `an input with a ${shape.kind} needs a generator`);
  return Object.fromEntries(Object.entries(shape.fields).map(([name, of]) => [name, anyOf(random, of)]));
}

function* matchCases(random: Random, game: Game): Iterable<Case> {
  const { steering, tickRate } = game;
  if (!steering) return;
  let credit = 0;
  const step: Game['step'] = (round, inputs, emit) => {
    const own = inputs.filter(({ seat }) => seat === 0);
    credit += 1 - own.length;
    assert(credit >= 0, 'a seat has had more inputs than ticks');
    for (const { input, lag } of own) {
      assert(steering.schema.safeParse(input).success, `the rules were given ${JSON.stringify(input)}`);
      assert(lag >= 0 && lag <= (MAX_REWIND_MS / 1000) * tickRate, `an input looks back ${lag} ticks`);
    }
    game.step(round, inputs, emit);
  };
  const bots = { ...game.bots, think: () => ({}) };
  const { match, tick } = runningMatch({ ...game, step, bots }, nextSeed(random));
  const packets = new InputPackets(steering.fields);
  const encoder = new StreamEncoder(game.fields, 1, match.snapshot);
  const sound = new Set([0]);
  let highest = 0;

  function verdictOn(bytes: Uint8Array): Verdict {
    const packet = packets.decode(bytes);
    if (!packet) return 'refused: no input';
    if (packet.round !== match.snapshot.round) return 'refused: for another round';
    if (!steering?.schema.safeParse(packet.input).success) return 'refused: out of range';
    sound.add(packet.number);
    if (packet.number <= highest) return 'refused: an old number';
    highest = packet.number;
    return 'accepted: queued';
  }

  function run(bytes: Uint8Array): Verdict {
    const verdict = verdictOn(bytes);
    match.steer(PLAYER, bytes);
    if (!chance(random, TICK_CHANCE)) return verdict;
    const snapshot = tick();
    const acknowledged = snapshot.acks.find(({ seat }) => seat === 0)?.input ?? 0;
    assert(sound.has(acknowledged), `input ${acknowledged} was acknowledged, and never sound`);
    // It throws on a number that is not finite, or too wide to send, as it would in the room.
    encoder.encode(snapshot);
    return verdict;
  }

  for (let left = CASES_A_MATCH; left > 0 && match.table.running; left--) {
    const { round, tick: now } = match.snapshot;
    const edge = Math.trunc(oneOf(random, EDGES) / 2);
    const packet = packets.encode({
      round,
      number: chance(random, 0.005) ? edge : Math.min(highest + 1, 2 ** 38),
      seen: chance(random, 0.2) ? edge / 8 : now - below(random, 80) / 8,
      input: anyOf(random, steering.fields) as object,
    });
    const bytes = chance(random, 0.5) ? mutateBytes(random, packet) : packet;
    yield { bytes, run: () => run(bytes) };
  }
  assertFinite(match.save().play.state);
}

export const target: Target = function* (random) {
  for (;;) yield* matchCases(random, oneOf(random, games));
};
