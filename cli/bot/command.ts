// `sala bot`: seats a program that takes turns on a running Sala. It is started anew for each round.

import { Command, Option } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { printable } from '#common/protocol/printable.ts';
import { type Refusal, refused } from '#common/protocol/refusals.ts';
import { enter, type GameId, join, type Player, type Result, SalaError, type View } from '#sdk/index.ts';
import { gameOption } from '../game-name.ts';
import { LiveTurns } from '../programs/live-turns.ts';
import { startPipedProgram } from '../programs/program.ts';
import { USUAL_CLOCK } from '../programs/turn-taker.ts';
import { interruption } from '../signals.ts';

interface BotFlags {
  readonly game: GameId;
  readonly match?: string;
  readonly name?: string;
  readonly key?: string;
  readonly broker?: string;
  readonly cup?: boolean;
  readonly ladder?: boolean;
}

export function botCommand(games: readonly Game[]): Command {
  return new Command('bot')
    .description('seat a program that takes turns on a running Sala')
    .argument('<command>', 'a quoted shell command, such as "python3 ana.py"')
    .addOption(gameOption(games))
    .addOption(
      new Option('--match <code>', 'play one round at this match (default: main)').conflicts([
        'cup',
        'ladder',
      ]),
    )
    .option('--cup', 'wait in the lobby, and play whatever the host deals or draws')
    .option('--ladder', "the same, and climb the game's ladder meanwhile")
    .option('--name <name>', 'what it is called (default: SALA_NAME, or one that is made up)')
    .addOption(
      new Option('--key <secret>', 'keeps its name and rating from one run to the next').env('SALA_KEY'),
    )
    .option('--broker <url>', 'the address for programs (default: SALA_BROKER, or mqtt://localhost:1883)')
    .action((command: string, flags: BotFlags) =>
      runBot(games, command.replace(/^stdio:/, ''), flags).catch((error: unknown) => {
        throw error instanceof SalaError ? refused('offline', error.message) : error;
      }),
    );
}

async function runBot(games: readonly Game[], command: string, flags: BotFlags): Promise<void> {
  const say = (line: string): void => console.error(printable(line));
  const signal = interruption();
  let round:
    | {
        readonly player: Player<GameId>;
        readonly program: ReturnType<typeof startPipedProgram>;
        readonly turns: LiveTurns;
      }
    | undefined;

  function think(view: View<GameId>, map: unknown, player: Player<GameId>): Promise<void> | undefined {
    const game = games.find(({ id }) => id === player.game);
    if (round?.player !== player && game) {
      void round?.program.stop(false);
      const log = { write: (chunk: Buffer) => void process.stderr.write(chunk) };
      const program = startPipedProgram({ command }, log, USUAL_CLOCK, (warning) =>
        say(`Your program ${warning}.`),
      );
      const turns = new LiveTurns(game, program.taker, ({ message }) => {
        say(`Your program ${message}.`);
        if (flags.cup || flags.ladder) return;
        process.exitCode = 1;
        void player.leave();
      });
      round = { player, program, turns };
    }
    return round?.turns.think(view, map, player);
  }

  async function onResult(result: Result<GameId>, { seat, game }: Player<GameId>): Promise<void> {
    console.log(
      `${result.winners.includes(seat) ? 'Won' : result.winner === null ? 'Drew' : 'Lost'} at ${game} (${result.ending}).`,
    );
    round?.program.taker.tell({ type: 'result', result });
    await round?.program.stop(true);
  }

  const { game, match, name, key, broker } = flags;
  const options = { name, key, broker, onRefusal: (refusal: Refusal) => round?.turns.refused(refusal) };
  try {
    if (flags.cup || flags.ladder) {
      say(
        flags.ladder ? 'On the ladder. Press Ctrl+C to stop.' : 'Waiting for the host. Press Ctrl+C to stop.',
      );
      const strategies = Object.fromEntries(games.map(({ id }) => [id, think]));
      await enter(strategies, { ...options, ladder: flags.ladder ? game : undefined, onResult, signal });
      return;
    }
    const player = await join(game, { ...options, match });
    signal.addEventListener('abort', () => void player.leave());
    say(
      `Seat ${player.seat} of ${game}/${player.match}. The round starts when someone else is there, and ready.`,
    );
    const result = await player.play((view, map) => think(view, map, player));
    await Promise.all([onResult(result, player), player.leave()]);
  } catch (error) {
    if (!(error instanceof SalaError && error.code === 'left')) throw error;
  } finally {
    await round?.program.stop(false);
  }
}
