// Who was not there when a round ended.

import type { Table } from '#common/protocol/view.ts';

export interface Dropout {
  readonly seat: number;
  readonly name: string;
  /** `away` still had a seat, but no connection. */
  readonly how: 'left' | 'away';
}

/** `table` is the first one with the result: whoever leaves later saw the round out. */
export function dropouts({ result, players }: Pick<Table, 'result' | 'players'>): Dropout[] {
  return (result?.ranking ?? []).flatMap(({ seat, name }): Dropout[] => {
    const player = players.find((other) => other.seat === seat);
    if (player?.connected) return [];
    return [{ seat, name, how: player ? 'away' : 'left' }];
  });
}
