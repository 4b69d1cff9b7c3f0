// The plaque at the top: the clock, between the teams' scores, or the kills and the treasure of the player in view.

import type { JSX } from 'preact';
import { Clock, teamName } from 'sala/page';
import type { Bout } from '../bout.ts';
import { SeatMark } from '../seat-mark.tsx';
import { flagsOf, teamsOf } from '../sides.ts';
import { useMoment } from './hooks.ts';
import { FlagIcon, Icon } from './pixels.tsx';
import { text } from './text.ts';

function TeamScore({ bout, team }: { readonly bout: Bout; readonly team: number }): JSX.Element {
  const { score, status, own } = useMoment(bout, ({ state, subject }) => ({
    score: teamsOf(state)[team]?.score,
    status: flagsOf(state)[team]?.status,
    own: subject?.team === team,
  }));
  return (
    <figure class="raycast-team" aria-label={teamName(team)} data-own={own} data-flag={status}>
      <SeatMark seat={0} team={team} />
      <b>{score}</b>
      {status && <FlagIcon team={team} label={text().flags.status[status]} />}
    </figure>
  );
}

export function Tally({ bout }: { readonly bout: Bout }): JSX.Element {
  const seconds = useMoment(bout, ({ state }) => state.secondsLeft);
  const teams = useMoment(bout, ({ state }) => teamsOf(state).map(({ team }) => team));
  const score = useMoment(
    bout,
    ({ state, subject }) =>
      subject && teamsOf(state).length === 0 && { kills: subject.kills, treasure: subject.treasure },
  );
  const scores = teams.map((team) => <TeamScore key={team} bout={bout} team={team} />);
  const half = Math.ceil(teams.length / 2);
  return (
    <div class="raycast-tally raycast-plaque">
      {score && (
        <figure aria-label={text().kills}>
          <Icon name="skull" /> {score.kills}
        </figure>
      )}
      {scores.slice(0, half)}
      <Clock class="raycast-niche" seconds={seconds} />
      {scores.slice(half)}
      {score && (
        <figure aria-label={text().treasure}>
          <Icon name="treasure" /> {score.treasure}
        </figure>
      )}
    </div>
  );
}
