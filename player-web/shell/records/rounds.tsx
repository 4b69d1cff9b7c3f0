// Every round that has ended, the latest first.

import { TeamMark } from '#web/hud/team-mark.tsx';
import { shownName } from '../parts/shown-name.ts';
import './rounds.css';
import { Bot, DoorOpen, Film, Play, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { RoundRecord } from '#common/protocol/api.ts';
import { duration } from '#common/protocol/duration.ts';
import { hasWon } from '#common/protocol/view.ts';
import { verdict } from '#web/shell/play/result-summary.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { replayHash } from '#web/shell/state/records-route.ts';
import { language } from '#web/text/catalogue.ts';
import { text as shellText } from '#web/text/shell.ts';
import { DownloadLink } from './download-link.tsx';
import { PagedList } from './paged-list.tsx';
import { text } from './text.ts';

function Actions({ round: { id, replay } }: { readonly round: RoundRecord }): JSX.Element {
  const { history } = text();
  if (!replay) return <span class="hint">{history.pruned}</span>;
  return (
    <>
      <a class="button small primary" href={replayHash(id)}>
        <Play />
        {shellText().watch}
      </a>
      <DownloadLink id={id} />
    </>
  );
}

function RoundRow({
  round,
  bare,
}: {
  readonly round: RoundRecord;
  readonly bare?: boolean;
}): JSX.Element | null {
  const game = findGame(round.game);
  if (!game) return null;
  const { result } = round;
  const ended = new Date(round.endedAt);
  const words = shellText().result;
  const players =
    result?.ranking.map((line) => ({ ...line, won: hasWon(result, line) })) ??
    round.players.map((player) => ({ ...player, won: false, left: false }));
  return (
    <li class="round-row">
      <img src={game.keyArt} alt="" />
      <div class="round-row-story">
        <strong class="clipped" data-broken={!result}>
          {result ? verdict(game, result, null) : text().history.brokenOff}
        </strong>
        <p>
          {players.map(({ name, team, bot, won, left }, index) => (
            <span key={index} class="tag" data-winner={won}>
              {won && <Trophy />}
              {team !== undefined && <TeamMark team={team} named />}
              <bdi class="clipped">{shownName({ name })}</bdi>
              {bot && <Bot role="img" aria-label={text().bot} />}
              {left && <DoorOpen role="img" aria-label={words.marks.left} />}
            </span>
          ))}
        </p>
      </div>
      <div class="round-row-facts hint">
        <span>
          {game.text().title} · {duration(round.seconds)}
          {result?.unrated && <span title={words.unrated[result.unrated]}> · {words.notRated}</span>}
        </span>
        <time dateTime={ended.toISOString()}>
          {ended.toLocaleString(language.value, { dateStyle: 'medium', timeStyle: 'short' })}
        </time>
      </div>
      {!bare && (
        <div class="round-row-actions">
          <Actions round={round} />
        </div>
      )}
    </li>
  );
}

interface RoundsProps {
  readonly gameId: string | undefined;
  /** Only those with a result that this person is in. */
  readonly person?: string;
  /** With no link that leads away. */
  readonly bare?: boolean;
}

export function Rounds({ gameId, person, bare }: RoundsProps): JSX.Element {
  const { empty, rounds: label } = text().history;
  function after(rounds: readonly RoundRecord[]): Record<string, string> {
    const last = rounds.at(-1);
    return {
      all: 'true',
      ...(gameId && { game: gameId }),
      ...(person && { person }),
      ...(last && { before: last.id }),
    };
  }
  return (
    <PagedList key={gameId ?? ''} path="results" after={after} icon={Film} empty={empty} bare={bare}>
      {(rounds) => (
        <ul class="round-list" aria-label={label} data-bare={bare}>
          {rounds.map((round) => (
            <RoundRow key={round.id} round={round} bare={bare} />
          ))}
        </ul>
      )}
    </PagedList>
  );
}
