// The package's entry, `sala/client`. Whatever it exports is promised for ever, and none of it loads the server.

export type { Refusal } from '#common/protocol/refusals.ts';
export { type EnterOptions, enter, type Strategies } from './enter.ts';
export { SalaError } from './error.ts';
export type { GameId, GameMap, GameOf, Games, Input, Order, Result, Settings, View } from './games.ts';
export { create, join } from './join.ts';
export type { CreateOptions, JoinOptions, Player, WatchOptions } from './player.ts';
export type { Turn, TurnStrategy } from './turns.ts';
export { watch } from './watch.ts';
