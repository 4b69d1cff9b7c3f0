// `sala/game`: all that a game's rules may use of Sala. docs/games/rules.md is its manual.

export { z } from 'zod';
export type { MapFinding } from '../maps/finding.ts';
export type { MapFacts, MapFormat } from '../maps/format.ts';
export { type Phrase, phrasebook } from '../maps/phrase.ts';
export { type Place, quote } from '../maps/problem.ts';
export { HEADER_KEYS, type Reading } from '../maps/reading.ts';
export type { MapNode } from '../maps/tree.ts';
export { say } from '../maps/wording.ts';
export { writeMapFile } from '../maps/write.ts';
export type { Comment } from '../maps/yaml.ts';
export { turnBetween } from '../netcode/blend.ts';
export type { Movement } from '../netcode/predictor.ts';
export { rememberTick, rewind } from '../netcode/rewind.ts';
export { exactly } from '../protocol/exactly.ts';
export type { Refusal } from '../protocol/refusals.ts';
export type { BotLevel, Mark } from '../protocol/view.ts';
export {
  busy,
  choice,
  type Field,
  fixed,
  flag,
  int,
  list,
  nullable,
  quantise,
  struct,
  type ValueOf,
  variant,
} from '../sync/fields.ts';
export { clamp } from './clamp.ts';
export type {
  BotMove,
  Bots,
  Commands,
  Deal,
  Emit,
  Game,
  MapGenerator,
  Migration,
  Outcome,
  Outlook,
  Reference,
  Round,
  SeatInput,
  Seen,
  Sight,
  Steering,
  Teams,
} from './contract.ts';
export { defineGame } from './define-game.ts';
export { defineTurnGame, type Turn } from './define-turn-game.ts';
export { below, between, chance, createRandom, pick, type Random, shuffled } from './random.ts';
export { atLeast, byScore, type Merits, rank, soleLeader } from './ranking.ts';
export { type Glyph, type Sketch, seatLetter } from './sketch.ts';
export { type StickInput, stick } from './stick.ts';
