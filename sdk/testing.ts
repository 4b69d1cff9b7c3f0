// The package's entry `sala/testing`: the checks that every game must pass, and a round for tests of its own rules.

export { type CheckOptions, checkGame } from './checks/check-game.ts';
export { type RoundOptions, TestRound } from './checks/test-round.ts';
