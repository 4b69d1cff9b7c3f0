// Sends a round's views through the codec, as the stream would, and checks that they arrive whole.

import type { Game, GameTypes } from '#common/game/contract.ts';
import { BitReader, BitWriter } from '#common/sync/bits.ts';
import { list } from '#common/sync/fields.ts';
import { type Body, BodyCodec } from '#common/sync/frame-body.ts';
import { compare, Fault } from './fault.ts';
import { misfitIn } from './misfit.ts';
import type { TestRound } from './test-round.ts';

const named = ({ state, events }: Body): object => ({ view: state, events });

/** For one round. The check that it gives takes some seats, whose views it tries beside the whole and the spectators'. */
export function viewCheck(game: Game, round: TestRound<GameTypes>): (seats: readonly number[]) => void {
  const codec = new BodyCodec(game.fields);
  const latest = new Map<unknown, { readonly sent: Body; readonly read: Body }>();
  return (seats) => {
    for (const viewer of game.sight ? [undefined, null, ...seats] : [undefined]) {
      const { ticks: tick } = round;
      const before = latest.get(viewer);
      if (before)
        compare(
          named(before.sent),
          named(before.read),
          tick,
          (now, then) =>
            `a view changed from ${then} to ${now} after it was returned, so copy what it shares with the state`,
        );
      const { state, events } = round.seen(viewer);
      const misfit =
        misfitIn(game.fields.view, state, 'view') ?? misfitIn(list(game.fields.event), events, 'events');
      if (misfit) throw new Fault(`${misfit}, at tick ${tick}`);
      const [sent, out] = [{ round: 0, tick, acks: [], state, events }, new BitWriter()];
      codec.write(out, sent, before?.sent);
      const read = codec.read(new BitReader(out.finish()), before?.read);
      compare(named(sent), named(read), tick, (one, other) => `the field table turns ${one} into ${other}`);
      latest.set(viewer, { sent, read });
    }
  };
}
