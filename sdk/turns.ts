// The types of a program that takes turns. It needs no library, so these are only for its editor.

import type { NoteMark, Notes, StartMessage, ViewMessage } from '#common/lockstep/messages.ts';
import type { GameId, GameMap, Input, Order, Settings, View } from './games.ts';

type Note = string | NoteMark | Notes;

export interface Turn<G extends GameId> {
  readonly commands?: readonly Order<G>[];
  /** It holds until the next one. */
  readonly input?: Input<G>;
  /** For the replay. */
  readonly notes?: Note | readonly Note[];
}

/** From the `start` message and a `view` to that view's turn. */
export type TurnStrategy<G extends GameId> = (
  start: StartMessage & { readonly map: GameMap<G>; readonly settings: Settings<G> },
  view: ViewMessage<View<G>['state']>,
) => Turn<G>;
