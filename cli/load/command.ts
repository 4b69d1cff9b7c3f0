// `sala load`: how many players a Sala on this machine holds at full rate.

import { Command } from 'commander';
import type { Game } from '#common/game/contract.ts';
import { defaultOptions } from '#common/match/options.ts';
import { refused } from '#common/protocol/refusals.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { interruption } from '../signals.ts';
import { startOwnSala } from './child-server.ts';
import { type LoadFlags, loadOptions } from './flags.ts';
import { type JudgedStep, ramp } from './ramp.ts';
import { botScript } from './script.ts';
import { Target } from './target.ts';
import { answerOf, formatEnding, formatStep, HEADING } from './wording.ts';

/** A usual table, in a game that takes as many. */
const SEATS = 8;
/** One for every run, so that two runs can be compared. */
const SEED = 1;
const RECORDED =
  'Warning: this Sala records these rounds among its results and replays, and anyone playing on it will lag.';

/** `program` is the file of the `sala` command. */
export function loadCommand(games: readonly Game[], program: string): Command {
  const command = new Command('load').description(
    'find how many players a Sala on this machine holds at full rate',
  );
  for (const option of loadOptions(games)) command.addOption(option);
  return command.action(async (flags: LoadFlags) => {
    const game = games.find(({ id }) => id === flags.game);
    if (!game) throw refused('bad_option', 'there is no such game');
    const interrupted = interruption();
    const { url, stop } = flags.url ? { url: flags.url, stop: undefined } : await startOwnSala(program);
    await runLoad(games, game, flags, new Target(url, flags.url && flags.password), interrupted).finally(
      stop,
    );
  });
}

async function runLoad(
  games: readonly Game[],
  game: Game,
  { players, seconds, url, json }: LoadFlags,
  target: Target,
  interrupted: AbortSignal,
): Promise<void> {
  await target.scrape();
  if (url) console.error(RECORDED);
  const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const seats = Math.min(SEATS, defaultOptions(game, library, '').seats, players);
  const script = botScript(game, library, seats, SEED);
  const title = game.reference?.title ?? game.id;
  const say = json ? console.error : console.log;

  say(
    `Filling ${url ?? 'a new Sala'} with ${title}, ${seats} to a match, for up to ${seconds} s.\n\n${HEADING}`,
  );
  const onStep = (step: JudgedStep): void => say(formatStep(step));
  const report = await ramp({ target, game, script, seats, players, seconds, interrupted, onStep });
  console.log(
    json ? JSON.stringify({ answer: answerOf(report, title), ...report }) : formatEnding(report, title),
  );
  if (report.error !== undefined) throw refused('offline', report.error);
}
