// How the round ended, and the way into the next.

import { DoorOpen, Globe } from 'lucide-preact';
import { NameList } from '../parts/name-list.tsx';
import { HOME_HASH, isOnlooker, queueHash } from '../state/route.ts';
import { useShell } from '../state/shell.ts';
import { MapVote } from '../table/map-vote.tsx';
import { BackToCup, CupPoints, OnTheLadder } from './onward.tsx';
import './result.css';
import { Check, HardDrive, Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LocalMatch } from '#common/client/local-match.ts';
import type { Visit } from '#common/client/visit.ts';
import type { Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { ReadyButton, useMissingPlayers } from '#web/shell/table/ready-button.tsx';
import { ReadyDeadline } from '#web/shell/table/ready-deadline.tsx';
import { text } from '#web/text/shell.ts';
import { ReplayLink } from './replay-link.tsx';
import { ResultSummary } from './result-summary.tsx';

/** Where a match that runs in the page leads back to. */
export interface Exit {
  readonly hash: string;
  readonly label: string;
}

interface ResultPanelProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  /** The table as it is now, which may be getting ready for the next round. Undefined if it has gone. */
  readonly live: Visit | undefined;
  readonly result: Result;
  readonly local?: LocalMatch;
  readonly exit?: Exit;
  /** While true, its buttons do nothing. */
  readonly locked?: boolean;
  /** Puts it away, for whatever is at its table now. */
  moveOn?(): void;
}

function Rematch({ live }: { readonly live: Visit }): JSX.Element {
  const { result, table } = text();
  return (
    <ul class="result-rematch" aria-label={result.rematch}>
      {live.table.value.players
        .filter(({ bot }) => !bot)
        .map(({ seat, name, ready }) => (
          <li key={seat} class="tag" data-ready={ready}>
            {ready ? <Check /> : <Hourglass />}
            <bdi class="clipped">{name}</bdi>
            <span class="unseen">: {ready ? table.ready : table.notReady}</span>
          </li>
        ))}
    </ul>
  );
}

/** Who played to the end, and has since left the table. */
function Departed({ live, result }: { readonly live: Visit; readonly result: Result }): JSX.Element | null {
  const { players } = live.table.value;
  const gone = result.ranking.filter(
    ({ person, left }) => person && !left && !players.some((one) => one.person === person),
  );
  if (gone.length === 0 || live.seat === null) return null;
  return (
    <p class="notice" role="status">
      <DoorOpen /> <span>{text().result.departed(<NameList people={gone} />, gone.length)}</span>
    </p>
  );
}

/** With nobody left to play against, the queue takes the place of another round. */
function NextRound({
  live,
  locked,
}: {
  readonly live: Visit;
  readonly locked?: boolean;
}): JSX.Element | null {
  const { client, navigation } = useShell();
  const offered = client.host.offers(live.address.game);
  const missing = useMissingPlayers(live);
  const { cup, ladder } = live.table.value;
  if (cup) return isOnlooker(navigation.route.value) ? null : <BackToCup cup={cup} />;
  if (ladder) return live.seat === null ? null : <OnTheLadder />;
  if (missing === 0 || live.seat === null) return <ReadyButton visit={live} again disabled={locked} />;
  return (
    <a class="button primary ready-button" href={offered ? queueHash(live.address.game) : HOME_HASH}>
      <Globe />
      {offered ? text().result.findAnother : text().allGames}
    </a>
  );
}

export function ResultPanel(props: ResultPanelProps): JSX.Element {
  const { game, screens, live, result, local, exit, locked, moveOn } = props;
  const { client, navigation } = useShell();
  const words = text().result;
  const own = result.ranking.find(
    ({ person, left }) => person === client.account.person.value && person && !left,
  );
  const seat = navigation.route.value.to === 'seat' ? (own?.seat ?? null) : null;
  // With two at one keyboard, neither is "you".
  const viewer = local ? (local.guest ? null : local.visit.seat) : seat;
  const won = result.winner !== null && (result.winners.includes(viewer ?? -1) || local?.guest !== undefined);
  const cup = live?.table.value.cup;
  const playsOn = live && !cup && !live.table.value.ladder ? live : undefined;

  useEffect(() => {
    document.exitPointerLock?.();
  }, []);

  return (
    <div class="result-veil">
      <section class="result" aria-label={words.title} data-won={won}>
        <ResultSummary
          game={game}
          screens={screens}
          result={result}
          viewer={viewer}
          aside={live && !local && <MapVote game={game} visit={live} />}
        >
          {cup && <CupPoints cup={cup} result={result} />}
          {playsOn && !local && <Departed live={playsOn} result={result} />}
          {result.saved === false && (
            <p class="notice">
              <HardDrive /> {words.unsaved}
            </p>
          )}
        </ResultSummary>
        <footer data-locked={locked}>
          {live ? (
            <NextRound live={live} locked={locked} />
          ) : (
            <a class="button primary ready-button" href={HOME_HASH}>
              {text().allGames}
            </a>
          )}
          {exit ? (
            <a class="button small" href={exit.hash}>
              {exit.label}
            </a>
          ) : (
            <>
              {live && <ReadyDeadline visit={live} />}
              {playsOn && <Rematch live={playsOn} />}
              <div class="result-ways">
                {result.saved && <ReplayLink id={result.id} />}
                {moveOn && playsOn === live && (
                  <button type="button" class="button small" onClick={moveOn}>
                    {words.backToTable}
                  </button>
                )}
              </div>
            </>
          )}
        </footer>
      </section>
    </div>
  );
}
