// What is next for the player in a running cup: their place, their table and opponents, and the game's controls.

import './own-round.css';
import { Eye, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { CupRoundView, CupTableView, CupView } from '#common/protocol/cups.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import { ControlsSummary } from '#web/shell/controls/controls-summary.tsx';
import { HelpButton } from '#web/shell/help/help.tsx';
import { NameList } from '#web/shell/parts/name-list.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { watchHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { cupText } from './text.ts';
import { outlook, roundName, tableName } from './wording.tsx';

interface OwnProps {
  readonly cup: CupView;
  readonly round: CupRoundView;
  readonly own: number;
}

function Company({ cup, round, own, table }: OwnProps & { readonly table: CupTableView }): JSX.Element {
  const person = useShell().client.account.person.value;
  const { entrants } = table;
  const sideOf = (entrant: number): number => entrants.indexOf(entrant) % (round.teams || entrants.length);
  const [allies = [], rivals = []] = [true, false].map((same) =>
    entrants
      .filter((entrant) => (sideOf(entrant) === sideOf(own)) === same)
      .flatMap((entrant) => cup.entrants[entrant] ?? [])
      .filter((one) => one.person !== person && !one.withdrawn),
  );
  const words = cupText();
  return (
    <dl class="cup-company">
      {allies.length > 0 && (
        <>
          <dt>{words.own.with}</dt>
          <dd>
            <NameList people={allies} />
          </dd>
        </>
      )}
      <dt>{words.own.against}</dt>
      <dd>{rivals.length > 0 ? <NameList people={rivals} /> : words.bot}</dd>
    </dl>
  );
}

/** For someone who has left their table, or whose seat is in another tab. */
function WayBack({
  game,
  match,
}: {
  readonly game: string;
  readonly match: string | undefined;
}): JSX.Element {
  const { client, navigation } = useShell();
  const { seating, goThere, playing } = cupText().own;
  if (match === undefined) return <p role="status">{seating}</p>;
  const address = { game, match };
  const waiting = client.matches.value.some((one) => sameMatch(one, address) && one.phase === 'waiting');
  if (waiting || sameMatch(client.account.elsewhere.value ?? {}, address)) {
    return (
      <button type="button" class="button primary large" onClick={() => navigation.playHere(address)}>
        <Play fill="currentColor" /> {goThere}
      </button>
    );
  }
  return (
    <a class="button" href={watchHash(address)}>
      <Eye /> {playing} {text().watch}
    </a>
  );
}

/** For someone who has nothing to play: the first table that is playing, which in a knockout has most at stake. */
function WatchOne({
  round: { game, tables },
  own,
}: Pick<OwnProps, 'round'> & { readonly own?: number }): JSX.Element | null {
  const open = tables.filter(({ result }) => !result);
  const match = open.find((table) => table.match)?.match;
  if (!match || open.some(({ entrants }) => entrants.includes(own ?? -1))) return null;
  return (
    <a class="button" href={watchHash({ game, match })}>
      <Eye /> {cupText().own.watch}
    </a>
  );
}

function Situation({ cup, round, own }: OwnProps): JSX.Element {
  const person = useShell().client.account.person.value;
  const words = cupText().own;
  const table = round.tables.find(({ entrants }) => entrants.includes(own));
  if (cup.entrants[own]?.some((one) => one.person === person && one.withdrawn))
    return <p>{words.withdrawn}</p>;
  if (round.byes.includes(own)) return <p>{words.bye}</p>;
  if (!table) return <p>{cup.format === 'knockout' ? words.out : words.sitsOut}</p>;
  if (table.result) return <p>{words.done}</p>;
  return (
    <>
      <h3>{tableName(table, round.tables.indexOf(table))}</h3>
      <Company cup={cup} round={round} own={own} table={table} />
      {round.phase === 'playing' && <WayBack game={round.game} match={table.match} />}
    </>
  );
}

export function OwnRound({ cup, own }: { readonly cup: CupView; readonly own?: number }): JSX.Element | null {
  const status = useShell().cup.status.value;
  const round = cup.rounds.at(-1);
  const game = findGame(round?.game);
  if (!round || !game) return null;
  const words = cupText().own;
  const done = round.tables.some(({ entrants, result }) => result && entrants.includes(own ?? -1));
  const coming = done ? findGame(cup.ahead[0]) : game;
  return (
    <section class="panel cup-own" aria-label={words.title}>
      <header>
        <img src={game.keyArt} alt="" />
        <div>
          <p class="caption">{roundName(cup, cup.rounds.length - 1)}</p>
          <h2>{game.text().title}</h2>
          <p class="cup-outlook" role="timer">
            {outlook(cup, status)}
          </p>
        </div>
      </header>
      <div class="cup-situation">
        {own === undefined ? <p>{words.outside}</p> : <Situation cup={cup} round={round} own={own} />}
        <WatchOne round={round} own={own} />
      </div>
      {coming && own !== undefined && (
        <div>
          <h3 class="caption">
            {done ? words.upNext : words.controls} · {coming.text().title}
            <HelpButton game={coming} compact />
          </h3>
          <ControlsSummary scheme={coming.scheme} />
        </div>
      )}
    </section>
  );
}
