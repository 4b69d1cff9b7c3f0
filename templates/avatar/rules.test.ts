import assert from 'node:assert/strict';
import { test } from 'node:test';
import { checkGame, TestRound } from 'sala/testing';
import rules from './rules.ts';

test('Sala can rely on the rules', () => checkGame(rules));

test('a dash knocks three gems out of a rival', () => {
  const round = new TestRound(rules);
  const [ana, bo] = round.state.runners;
  round.state.runners = [ana, { ...bo, x: ana.x + 60, y: ana.y, score: 5 }];
  round.hold(0, { x: 1, dash: true });
  round.tick(2);
  assert.equal(round.state.runners[1].score, 2);
});
