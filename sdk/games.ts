// What a program sees and sends in each game, by the game's id. A game's state and bots stay private.

import type { Figures, Game } from '#common/game/contract.ts';
import type { ConquistaMap } from '#common/games/conquista/map.ts';
import type { ConquistaCommand } from '#common/games/conquista/orders.ts';
import type { ConquistaSettings } from '#common/games/conquista/settings.ts';
import type { ConquistaStanding, ConquistaView } from '#common/games/conquista/view.ts';
import type { Course } from '#common/games/noodle/course.ts';
import type { NoodleInput, NoodleStanding, NoodleView } from '#common/games/noodle/view.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import type { RaycastSettings } from '#common/games/raycast/settings.ts';
import type { RaycastInput, RaycastStanding, RaycastView } from '#common/games/raycast/view.ts';
import type { Result as AnyResult, MatchView, RankingLine, Standing } from '#common/protocol/view.ts';

/** What a program sees and sends in the game with those rules. */
export type GameOf<Rules> =
  Rules extends Game<infer T>
    ? Pick<T, 'view' | 'map' | 'settings' | 'input'> & { order: T['command']; standing: Standing & Figures }
    : never;

/** Add a game of your own to it with `declare module`. */
export interface Games {
  conquista: {
    view: ConquistaView;
    map: ConquistaMap;
    settings: ConquistaSettings;
    order: ConquistaCommand;
    input: never;
    standing: ConquistaStanding;
  };
  raycast: {
    view: RaycastView;
    map: RaycastMap;
    settings: RaycastSettings;
    order: never;
    input: RaycastInput;
    standing: RaycastStanding;
  };
  noodle: {
    view: NoodleView;
    map: Course;
    settings: Record<string, never>;
    order: never;
    input: NoodleInput;
    standing: NoodleStanding;
  };
}

export type GameId = keyof Games;
export type GameMap<G extends GameId> = Games[G]['map'];
export type Settings<G extends GameId> = Games[G]['settings'];
/** A command that applies once. `never` in a game that is only steered. */
export type Order<G extends GameId> = Games[G]['order'];
/** Steering, in which a field that is left out is at rest. `never` in a game without an avatar. */
export type Input<G extends GameId> = Partial<Games[G]['input']>;

export interface Result<G extends GameId> extends Omit<AnyResult, 'ranking'> {
  /** Best first. */
  readonly ranking: readonly (Games[G]['standing'] &
    Pick<RankingLine, 'name' | 'bot' | 'team' | 'left' | 'away' | 'stints'>)[];
}

export interface View<G extends GameId> extends Omit<MatchView<Games[G]['view']>, 'result'> {
  readonly game: G;
  readonly settings: Settings<G>;
  readonly result: Result<G> | null;
}
