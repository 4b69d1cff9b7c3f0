// One call that checks what Sala takes for granted of every game.

import type { Game, GameTypes, Outcome } from '#common/game/contract.ts';
import { gameFault } from '#common/game/faults.ts';
import { below, chance, createRandom, pick } from '#common/game/random.ts';
import { modeOf } from '#common/protocol/modes.ts';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import { arbitraryOf } from './arbitrary.ts';
import { compare, during, Fault } from './fault.ts';
import { type Sample, versionFault } from './saved-state.ts';
import { Shape } from './shape.ts';
import { type RoundOptions, TestRound } from './test-round.ts';
import { viewCheck } from './view-check.ts';

/** Every tick is looked at closely for this long, and then one a second. */
const CLOSE_SECONDS = 10;
/** Commands and inputs come for half of these before anyone leaves. */
const MISCHIEF_TICKS = 600;

export interface CheckOptions<T extends GameTypes> extends Pick<RoundOptions<T>, 'map'> {
  /** Rounds for each of the `settings`. They take the fewest seats, the most, and teams, in turn. 3 by default. */
  readonly seeds?: number;
  /** Each is tried. By default, only the game's own defaults. */
  readonly settings?: readonly Partial<T['settings']>[];
  /** Of play, within which bots must finish a round. 20 by default. */
  readonly minutes?: number;
  /** Where the shapes of the state are kept. Commit it. `saved` by default. */
  readonly folder?: string;
}

type Setup = RoundOptions<GameTypes> & Required<Pick<RoundOptions<GameTypes>, 'players' | 'seed'>>;

/** Throws an error that names the field, what is wrong with it, and the seed. */
export function checkGame<T extends GameTypes>(rules: Game<T>, options: CheckOptions<T> = {}): void {
  const game = rules as unknown as Game;
  const { seeds = 3, settings: variants = [{}], minutes = 20, folder = 'saved', map } = options;
  const fault = gameFault(map ? { ...game, maps: { default: 'given', generators: { given: map } } } : game);
  if (fault) throw new Error(`The game cannot be served: ${fault}.`);
  const { min, max } = game.seats;
  const most = Math.min(max, (map ?? game.maps.generators[game.maps.default])?.seats ?? max);
  const shape = new Shape();
  let sample: Sample | undefined;

  for (const settings of variants) {
    for (let seed = 1; seed <= seeds; seed++) {
      const count = [Math.min(most, Math.max(min, 4)), min, most][seed % 3] ?? most;
      const players = Array.from(
        { length: count },
        (_, seat) => BOT_LEVELS[(seat + 2) % BOT_LEVELS.length] ?? 1,
      );
      const teams = modeOf(game, settings)?.teams ?? (game.teams && seed % 3 === 0 ? 2 : 0);
      const setup: Setup = { players, teams, settings, map, seed };
      try {
        previewWaitingRoom(game, setup);
        const kept = during(
          () => 'in `setup`',
          () => playBots(game, setup, minutes, shape),
        );
        sample ??= kept;
        during(
          () => 'in `setup`, with a gap between the seats',
          () => makeMischief(game, setup),
        );
      } catch (error) {
        const { message, cause } = error as Fault;
        const where = `seed ${seed}, ${count} seats${teams ? ' in teams' : ''}, settings ${JSON.stringify(settings)}`;
        throw new Error(`${message} (${where})`, cause ? { cause } : {});
      }
    }
  }
  const changed = sample && versionFault(game, shape, sample, folder);
  if (changed) throw new Error(`The state has changed shape: ${changed} (seeds 1 to ${seeds})`);
}

function previewWaitingRoom(game: Game, setup: Setup): void {
  for (const players of [[], ['person'], [null, 'person']] as const) {
    const seats = players.flatMap((player, seat) => (player ? seat : []));
    during(
      () => `in the waiting room, which deals a round with the seats [${seats}]`,
      () => viewCheck(game, new TestRound(game, { ...setup, players }))(seats),
    );
  }
}

/** Three rounds side by side: the second is the first again, and the third is recovered from a checkpoint each second. */
function playBots(game: Game, setup: Setup, minutes: number, shape: Shape): Sample {
  const [round, again, recovered] = [
    new TestRound(game, setup),
    new TestRound(game, setup),
    new TestRound(game, setup),
  ];
  const checkViews = viewCheck(game, round);
  let sample = '';

  function inspect(tick: number, close: boolean): void {
    const saved = round.save();
    const kept = JSON.parse(JSON.stringify(saved));
    compare(saved, kept, tick, (one, other) => `a checkpoint is JSON, and would turn ${one} into ${other}`);
    compare(
      saved,
      again.save(),
      tick,
      (one, other) => `the game is not deterministic, since one run has ${one} and another ${other}`,
    );
    if (close)
      compare(
        saved,
        recovered.save(),
        tick,
        (one, other) =>
          `after a checkpoint it is ${other} in place of ${one}. Is one object in the state twice, or is something kept outside it?`,
      );
    checkViews([0, setup.players.length - 1]);
    shape.add(kept);
    if (close) sample = JSON.stringify({ saved, map: round.map });
  }

  return during(
    () => `in tick ${round.ticks}, among bots`,
    () => {
      for (let tick = 0; tick <= minutes * 60 * game.tickRate; tick++) {
        const [close, newSecond, { outcome }] = [
          tick <= CLOSE_SECONDS * game.tickRate,
          tick % game.tickRate === 0,
          round,
        ];
        if (close || newSecond || outcome) inspect(tick, close);
        if (outcome) {
          checkOutcome(outcome, setup);
          return JSON.parse(sample);
        }
        if (close && newSecond) recovered.recover();
        for (const one of close ? [round, again, recovered] : [round, again]) one.tick();
      }
      throw new Fault(
        `outcome: it is still null after ${minutes} minutes, so the bots do not finish a round`,
      );
    },
  );
}

function checkOutcome(outcome: Outcome | null, { players }: Setup, left: readonly number[] = []): void {
  if (!outcome)
    throw new Fault(
      'outcome: it must not be null when `timeUp` is true, since a host can have a round judged at any time',
    );
  for (const [seat, player] of players.entries()) {
    const lines = outcome.ranking.filter((line) => line.seat === seat).length;
    if (player !== null && lines !== 1 && !(lines === 0 && left.includes(seat)))
      throw new Fault(`outcome.ranking: it has seat ${seat} ${lines} times, and must have it once`);
  }
}

/** People with a gap between their seats send whatever the schemas allow, and then leave one by one. */
function makeMischief(game: Game, { players: bots, ...rest }: Setup): void {
  const random = createRandom(rest.seed);
  const gap = bots.length > game.seats.min ? below(random, bots.length) : -1;
  const setup = { ...rest, players: bots.map((_, seat) => (seat === gap ? null : ('person' as const))) };
  const round = new TestRound(game, setup);
  const checkViews = viewCheck(game, round);
  const seated = [...bots.keys()].filter((seat) => seat !== gap);
  const left: number[] = [];
  const commands = Object.values(game.commands?.schemas ?? {}).map(arbitraryOf);
  const inputs = game.steering && arbitraryOf(game.steering.schema);
  let last = '';

  function play(seat: number): void {
    const [command, input] = [pick(random, commands)?.(random), inputs?.(random)];
    const leaves = round.ticks > MISCHIEF_TICKS / 2 && chance(random, (2 * bots.length) / MISCHIEF_TICKS);
    last = `seat ${seat} ${leaves ? 'left' : `sent ${JSON.stringify(command ?? input) ?? 'nothing'}`}`;
    if (input) round.hold(seat, input);
    if (leaves) {
      round.leave(seat);
      left.push(...seated.splice(seated.indexOf(seat), 1));
    }
    if (command && !leaves) round.send(seat, command);
    else round.tick();
    if (round.ticks % game.tickRate > 1 && !leaves) return;
    checkViews(seated.slice(0, 1));
    checkOutcome(round.judge(), setup, left);
  }

  during(
    () => `in tick ${round.ticks}, after ${last}`,
    () => {
      while (!round.outcome && round.ticks < 2 * MISCHIEF_TICKS && seated.length > 0)
        play(pick(random, seated) ?? 0);
    },
  );
}
