// A waiting room's teams, side by side, and its owner's ways to make them even.

import './team-columns.css';
import { Bot, Scale, Shuffle, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import { TeamMark, teamColours } from '#web/hud/team-mark.tsx';
import { teamName, teamText } from '#web/text/teams.ts';
import { type SeatsProps, TakenSeat } from './taken-seat.tsx';

function Column({ visit, screens, team }: SeatsProps & { readonly team: number }): JSX.Element {
  const { players, dealt, matched } = visit.table.value;
  const words = teamText();
  const members = players.filter((player) => player.team === team);
  const canJoin =
    visit.seat !== null && !dealt && !matched && !members.some(({ seat }) => seat === visit.seat);
  return (
    <section class="team-column" aria-label={teamName(team)} style={teamColours(team)}>
      <header>
        <TeamMark team={team} />
        <h3>{words.names[team]}</h3>
        <span role="img" aria-label={words.players(members.length)}>
          <Users /> {members.length}
        </span>
        {canJoin && (
          <button
            type="button"
            class="button small"
            aria-label={words.joinTeam(teamName(team))}
            onClick={() => visit.send({ type: 'team', team })}
          >
            {words.join}
          </button>
        )}
      </header>
      <ol>
        {members.map((player) => (
          <TakenSeat key={player.seat} visit={visit} screens={screens} player={player} />
        ))}
      </ol>
      {members.length === 0 && <p class="seat free">{words.empty}</p>}
    </section>
  );
}

export function TeamColumns({ visit, screens }: SeatsProps): JSX.Element {
  const { players, teams } = visit.table.value;
  const sizes = Array.from({ length: teams }, (_, team) => players.filter((one) => one.team === team).length);
  const taken = sizes.filter((size) => size > 0);
  return (
    <>
      <div class="team-columns" data-teams={teams}>
        {sizes.map((_, team) => (
          <Column key={team} visit={visit} screens={screens} team={team} />
        ))}
      </div>
      <p class="team-uneven" role="status">
        {new Set(taken).size > 1 && (
          <>
            <Scale /> {teamText().uneven(taken)}
          </>
        )}
      </p>
    </>
  );
}

/** `level` is that of the bots which fill the table. */
export function TeamTools({
  visit,
  level,
}: {
  readonly visit: Visit;
  readonly level: BotLevel;
}): JSX.Element {
  const { players, seats } = visit.table.value;
  const { fill, shuffle, balance } = teamText();
  return (
    <div class="team-tools">
      <button
        type="button"
        class="button small"
        disabled={players.length === seats}
        onClick={() => visit.send({ type: 'fill', level })}
      >
        <Bot /> {fill}
      </button>
      <button type="button" class="button small" onClick={() => visit.send({ type: 'shuffle' })}>
        <Shuffle /> {shuffle}
      </button>
      <button type="button" class="button small" onClick={() => visit.send({ type: 'balance' })}>
        <Scale /> {balance}
      </button>
    </div>
  );
}
