// The player's own page: their ratings, their rounds and their code, and the way to be erased.

import { Eraser, Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Profile } from '#common/protocol/api.ts';
import { pageGames } from '#web/games/index.ts';
import { refusalText } from '#web/text/shell.ts';
import { NotYouButton } from '../entry/not-you.tsx';
import { AskFirst } from '../parts/ask-first.tsx';
import { Page } from '../parts/page.tsx';
import { fetchApi } from '../state/directory.ts';
import { useShell } from '../state/shell.ts';
import { HomeLink } from '../status/status-screen.tsx';
import { OwnCode } from './own-code.tsx';
import { RatingChart } from './rating-chart.tsx';
import { Rounds } from './rounds.tsx';
import './profile.css';
import { text as shellText } from '#web/text/shell.ts';
import { text } from './text.ts';

function Ratings({ person }: { readonly person: string }): JSX.Element {
  const [ratings, setRatings] = useState<Profile['ratings'] | 'failed'>();
  useEffect(() => {
    fetchApi<Profile>(`people/${person}`).then(
      (profile) => setRatings(profile.ratings),
      () => setRatings('failed'),
    );
  }, [person]);
  if (ratings === 'failed') return <p class="problem">{text().failed}</p>;
  return (
    <div class="profile-ratings">
      {ratings &&
        pageGames.map((game) => (
          <RatingChart key={game.id} game={game} standing={ratings.find((one) => one.game === game.id)} />
        ))}
    </div>
  );
}

function Erasure(): JSX.Element {
  const { identity } = useShell();
  const [asking, setAsking] = useState(false);
  const { erase } = text().profile;
  return (
    <section class="panel profile-erase" aria-label={erase.title}>
      <h2 class="caption">{erase.title}</h2>
      <p class="hint">{erase.kept}</p>
      <button type="button" class="button small danger" onClick={() => setAsking(true)}>
        <Eraser />
        {erase.verb}
      </button>
      {asking && (
        <AskFirst
          title={erase.question}
          verb={erase.verb}
          act={() => identity.erase()}
          explain={refusalText}
          onClose={() => setAsking(false)}
        >
          <p>{erase.text}</p>
        </AskFirst>
      )}
    </section>
  );
}

export function ProfilePage(): JSX.Element {
  const { client, identity } = useShell();
  const person = client.account.person.value ?? '';
  const { profile } = text();
  const { home } = shellText();

  function changeName(): void {
    identity.choosing.value = true;
  }

  return (
    <Page class="profile" title={home.profile} tools={<HomeLink />}>
      <header class="profile-head">
        <div>
          <p class="caption">{home.profile}</p>
          <h1>
            <bdi>{client.name.value}</bdi>
          </h1>
          {!client.account.ownName.value && <p class="hint">{profile.hostNames}</p>}
        </div>
        <div class="profile-actions">
          {client.account.ownName.value && (
            <button type="button" class="button" onClick={changeName}>
              <Pencil />
              {home.changeName}
            </button>
          )}
          <NotYouButton />
        </div>
      </header>
      <Ratings person={person} />
      <aside>
        <OwnCode />
        <Erasure />
      </aside>
      <section class="profile-rounds" aria-label={profile.rounds}>
        <h2 class="caption">{profile.rounds}</h2>
        <Rounds key={`${person} ${client.name.value}`} gameId={undefined} person={person} />
      </section>
    </Page>
  );
}
