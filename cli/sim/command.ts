// `sala sim`: the simulator as JSON lines, for a trainer in any language. Each line gets one in answer. A line that is a
// list of requests gets a list, so that one call can step many games.

import { createInterface } from 'node:readline';
import { Command } from 'commander';
import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { MAX_COMMANDS_A_TURN } from '#common/lockstep/messages.ts';
import { check } from '#common/protocol/check.ts';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import type { GameId } from '#sdk/games.ts';
import { createSim, SalaError, type Sim, type SimOptions, type SimTurn } from '#sdk/sim.ts';
import { findGame, gameOption, settingOption } from '../game-name.ts';
import { printLine } from '../terminal.ts';

/** Each holds a round in memory until it is dropped. */
const MAX_SIMS = 10_000;

const id = z.union([z.int(), z.string().max(100)]).default(0);
const turn = z
  .object({
    commands: z.array(z.unknown()).max(MAX_COMMANDS_A_TURN).nullish(),
    input: z.unknown().optional(),
  })
  .nullable();
const request = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('reset'),
    id,
    seed: z.number().default(0),
    game: z.string().optional(),
    map: z.string().optional(),
    settings: z.record(z.string(), z.unknown()).optional(),
    players: z.array(z.literal(['agent', ...BOT_LEVELS])).optional(),
    teams: z.array(z.int()).optional(),
  }),
  z.strictObject({
    type: z.literal('step'),
    id,
    turns: z.union([z.array(turn), z.record(z.string(), turn)]).optional(),
  }),
  z.strictObject({ type: z.literal('copy'), id, to: id.unwrap() }),
  z.strictObject({ type: z.literal('drop'), id }),
]);

interface SimFlags {
  readonly game: string;
  readonly map?: string;
  readonly set?: Readonly<Record<string, unknown>>;
}

export function simCommand(games: readonly Game[]): Command {
  return new Command('sim')
    .description('play games with no server: reset and step as JSON lines, for training')
    .addOption(gameOption(games))
    .option('--map <id|file>', "a map's id, or a YAML file (default: the game's usual map)")
    .addOption(settingOption())
    .action((flags: SimFlags) => serveSims(games, flags));
}

async function serveSims(games: readonly Game[], flags: SimFlags): Promise<void> {
  const sims = new Map<number | string, Sim<GameId>>();
  const find = (key: number | string): Sim<GameId> => {
    const sim = sims.get(key);
    if (sim) return sim;
    throw new SalaError('not_playing', `there is no game with the id ${JSON.stringify(key)}: reset first`);
  };
  const keep = (key: number | string, sim: Sim<GameId>): void => {
    if (sims.size >= MAX_SIMS && !sims.has(key))
      throw new SalaError('too_many_matches', `${MAX_SIMS} games are open: drop some`);
    sims.set(key, sim);
  };

  async function obey(asked: z.output<typeof request>): Promise<object> {
    switch (asked.type) {
      case 'reset': {
        const { game = flags.game, map = flags.map, players, teams } = asked;
        const options = { map, players, teams, settings: { ...flags.set, ...asked.settings } };
        const sim = await createSim(findGame(games, game) ?? (game as GameId), options as SimOptions<GameId>);
        const frame = sim.reset(asked.seed);
        keep(asked.id, sim);
        return { game, map: sim.map, settings: sim.settings, ticksPerTurn: sim.ticksPerTurn, ...frame };
      }
      case 'step':
        return find(asked.id).step(asked.turns as Record<number, SimTurn<GameId>> | undefined);
      case 'copy':
        keep(asked.to, find(asked.id).copy());
        return {};
      case 'drop':
        sims.delete(asked.id);
        return {};
    }
  }

  async function answer(given: unknown): Promise<object> {
    const { value, refusal } = check(request, given);
    if (refusal) return { type: 'error', ...refusal };
    try {
      return { type: value.type, id: value.id, ...(await obey(value)) };
    } catch (error) {
      if (!(error instanceof SalaError)) throw error;
      return { type: 'error', id: value.id, code: error.code, message: error.message };
    }
  }

  async function answerLine(line: string): Promise<object> {
    let given: unknown;
    try {
      given = JSON.parse(line);
    } catch {
      return { type: 'error', code: 'bad_message', message: 'the line is not JSON' };
    }
    if (!Array.isArray(given)) return answer(given);
    const answers = [];
    for (const one of given) answers.push(await answer(one));
    return answers;
  }

  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    if (line.trim() !== '' && !(await printLine(await answerLine(line.trim())))) break;
  }
}
