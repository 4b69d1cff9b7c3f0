// A banner for each thing that happens to a flag, and a standing word for its carrier and for overtime.

import type { JSX } from 'preact';
import { teamColours, teamName } from 'sala/page';
import type { Bout, Moment } from '../bout.ts';
import type { News } from '../news.ts';
import { flagsOf, teamAt } from '../sides.ts';
import { useMoment, useRecent } from './hooks.ts';
import { FlagIcon } from './pixels.tsx';
import { text } from './text.ts';

function flagNews(news: News): Extract<News, { type: 'flag' }> | undefined {
  return news.type === 'flag' ? news : undefined;
}

function errandOf({ state, subject }: Moment): { team: number; waiting: boolean } | undefined {
  const flags = flagsOf(state);
  const carried = flags.find(({ carrier }) => carrier === subject?.seat);
  return (
    carried && {
      team: carried.team,
      waiting: flags.some((flag) => flag !== carried && flag.status !== 'home'),
    }
  );
}

export function FlagNews({ bout }: { readonly bout: Bout }): JSX.Element {
  const [latest] = useRecent(bout, { most: 1, ms: 2800 }, flagNews);
  const errand = useMoment(bout, errandOf);
  const overtime = useMoment(bout, ({ state }) => state.overtime);
  const { flags } = text();

  function banner({ what, team, by }: Extract<News, { type: 'flag' }>): JSX.Element {
    const ownTeam = teamAt(bout.visit.snapshot.peek().state, bout.visit.seat);
    const flag = ownTeam === null ? flags.of(teamName(team)) : flags[ownTeam === team ? 'ours' : 'theirs'];
    // In the colours of the team for which it is good news.
    const gainer = what === 'taken' || what === 'captured' ? 1 - team : team;
    return (
      <p key={latest?.id} class="raycast-banner" data-what={what} style={teamColours(gainer)}>
        <FlagIcon team={team} />
        {by === null ? flags.wentHome(flag) : flags[what](bout.nameOf(by), flag)}
      </p>
    );
  }

  return (
    <div class="raycast-flag-news" role="status">
      {overtime && !bout.over.value && <p class="raycast-errand raycast-plaque">{flags.overtime}</p>}
      {latest && banner(latest.value)}
      {errand && !latest && !bout.watching.value && (
        <p class="raycast-errand raycast-plaque">
          <FlagIcon team={errand.team} />
          {errand.waiting ? flags.wait : flags.run}
        </p>
      )}
    </div>
  );
}
