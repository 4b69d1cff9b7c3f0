// Every match, with the controls for one and for all.

import { TeamMark } from '#web/hud/team-mark.tsx';
import { teamText } from '#web/text/teams.ts';
import { finishQuestion } from '../cup/bar.tsx';
import { hostCupText } from '../cup/text.ts';
import './matches.css';
import { CircleStop, Eye, Gavel, MapPin, Pause, Play, Rocket } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MatchRow } from '#common/protocol/console.ts';
import { duration } from '#common/protocol/duration.ts';
import { matchTitle } from '#web/shell/parts/match-title.ts';
import { findGame } from '#web/shell/state/games.ts';
import { observeHash } from '#web/shell/state/route.ts';
import { text as shellText } from '#web/text/shell.ts';
import { Tool } from '../parts/tool.tsx';
import { useConsole } from '../state/context.ts';
import { gameTitle, inRound } from '../state/places.ts';
import { useSteadyRows } from '../state/steady-rows.ts';
import { text } from '../text.ts';

const STEP_ICONS = { start: Rocket, pause: Pause, resume: Play };

function nextStep(row: MatchRow): keyof typeof STEP_ICONS {
  if (row.paused) return 'resume';
  return inRound(row) ? 'pause' : 'start';
}

function Match({ row, gone }: { readonly row: MatchRow; readonly gone: boolean }): JSX.Element {
  const { act, confirm } = useConsole();
  const { matches } = text();
  const { phases, paused, watch } = shellText();
  const match = { game: row.game, match: row.match };
  const resting = gone || row.players.length === 0;
  const step = nextStep(row);
  const state = row.paused ? paused : phases[row.phase];
  const players = row.players.toSorted((a, b) => (a.team ?? 0) - (b.team ?? 0));
  const mark = row.marks.at(-1);
  const marker = players.find(({ seat }) => seat === mark?.seat);

  function end(): void {
    confirm({
      title: matches.endTitle,
      text: matches.endText(<bdi>{matchTitle(row)}</bdi>),
      verb: matches.end,
      action: { type: 'end', match },
    });
  }

  return (
    <li class="match" data-gone={gone} data-state={row.paused ? 'paused' : row.phase} data-idle={resting}>
      <img src={findGame(row.game)?.keyArt} alt="" />
      <p class="match-name">
        <bdi class="clipped">{matchTitle(row)}</bdi>
        {mark ? (
          <span class="hint clipped" title={teamText().marked(Math.round(mark.x), Math.round(mark.y))}>
            <MapPin aria-label={teamText().mark} /> <bdi>{marker?.name}</bdi>
          </span>
        ) : (
          <span class="hint clipped">{gameTitle(row.game)}</span>
        )}
      </p>
      <span class="tag">
        {gone ? matches.over : state} {!gone && row.phase === 'playing' && duration(row.seconds)}
      </span>
      <p class="match-players hint clipped" title={row.players.map(({ name }) => name).join(', ')}>
        {row.players.length === 0 && matches.empty}
        {players.map(({ seat, team, name, connected }, index) => [
          index > 0 && (team === players[index - 1]?.team ? ', ' : ' '),
          team !== null && team !== players[index - 1]?.team && (
            <TeamMark key={`team ${team}`} team={team} named />
          ),
          <bdi key={seat} class={connected ? undefined : 'problem'}>
            {name}
          </bdi>,
        ])}
      </p>
      <div class="match-tools">
        <a
          class="button small tool quiet"
          href={observeHash(row)}
          target="_blank"
          rel="noopener"
          aria-label={watch}
          title={watch}
        >
          <Eye />
        </a>
        <Tool
          icon={STEP_ICONS[step]}
          label={matches[step]}
          look="quiet"
          resting={resting}
          onClick={() => act({ type: step, match })}
        />
        <Tool
          icon={Gavel}
          label={hostCupText().finish}
          look="quiet"
          resting={resting || row.phase !== 'playing'}
          onClick={() => confirm(finishQuestion(match))}
        />
        <Tool icon={CircleStop} label={matches.end} look="quiet" resting={resting} onClick={end} />
      </div>
    </li>
  );
}

function AllMatches({ occupied }: { readonly occupied: readonly MatchRow[] }): JSX.Element {
  const { act, confirm, overview } = useConsole();
  const { matches } = text();
  const waiting = occupied.some(({ dealt, phase }) => dealt && phase === 'waiting');

  function end(): void {
    confirm({
      title: matches.endAllTitle,
      text: matches.endAllText,
      verb: matches.endAll,
      action: { type: 'end' },
    });
  }

  return (
    <div class="matches-all">
      <Tool
        icon={Rocket}
        label={matches.startAll}
        look={waiting ? 'primary' : undefined}
        resting={!waiting}
        onClick={() => act({ type: 'start' })}
      />
      <Tool
        icon={Pause}
        label={matches.pauseAll}
        resting={overview.paused && occupied.every(({ paused }) => paused)}
        onClick={() => act({ type: 'pause' })}
      />
      <Tool
        icon={Play}
        label={matches.resumeAll}
        look={overview.paused ? 'primary' : undefined}
        resting={!overview.paused && !occupied.some(({ paused }) => paused)}
        onClick={() => act({ type: 'resume' })}
      />
      <Tool
        icon={CircleStop}
        label={matches.endAll}
        look="danger"
        resting={occupied.length === 0}
        onClick={end}
      />
    </div>
  );
}

export function MatchesPanel(): JSX.Element {
  const all = useConsole().overview.matches;
  const occupied = all.filter(({ players }) => players.length > 0);
  const { rows, holding } = useSteadyRows([...new Set([...occupied, ...all])], observeHash);
  const { title } = text().matches;
  return (
    <section class="panel matches" aria-label={title}>
      <header>
        <h2 class="caption">
          {title} <span class="count">{occupied.length}</span>
        </h2>
      </header>
      <AllMatches occupied={occupied} />
      <ul class="board-rows" {...holding}>
        {rows.map(({ id, item, gone }) => (
          <Match key={id} row={item} gone={gone} />
        ))}
      </ul>
    </section>
  );
}
