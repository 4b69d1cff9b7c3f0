import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, TestRound } from 'sala/testing';
import rules from './rules.ts';

test('Sala can rely on the rules', () => checkGame(rules));

test('a player sees no other hand, and cannot move out of turn', () => {
  const round = new TestRound(rules);
  round.tick();
  const { hands, turn } = round.seen(0).state;
  assert.deepEqual(hands[1].cards, Array(6).fill(null));
  assert.equal(round.send(1 - turn.seats[0], { type: 'draw' })?.code, 'not_your_turn');
});
