// A game's card: its key art, and the ways into it.

import './game-card.css';
import { Armchair, Ban, Bot, Globe, Play, Plus, Users } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Refusal } from '#common/protocol/refusals.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import type { PageGame } from '#web/games/contract.ts';
import { HelpButton } from '#web/shell/help/help.tsx';
import { RefusalToast } from '#web/shell/parts/refusal-toast.tsx';
import { CreateDialog } from '#web/shell/setup/setup-dialogs.tsx';
import { queueHash, seatHash, titleHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

function ClosedCard({ game }: { readonly game: PageGame }): JSX.Element {
  const { title, tagline } = game.text();
  return (
    <article class="game-card closed" aria-label={title}>
      <div class="game-card-face">
        <img src={game.keyArt} alt="" />
        <div class="game-card-body">
          <p class="caption">
            <Ban /> {text().home.notOffered}
          </p>
          <h2>{title}</h2>
          <p class="game-card-tagline">{tagline}</p>
        </div>
      </div>
    </article>
  );
}

export function GameCard({ game }: { readonly game: PageGame }): JSX.Element {
  const { client, navigation, directory } = useShell();
  const [creating, setCreating] = useState(false);
  const [refusal, setRefusal] = useState<Refusal>();
  const { title, tagline } = game.text();
  const { home } = text();
  const seats = directory.value?.games.find(({ id }) => id === game.id)?.seats;

  if (!client.host.offers(game.id)) return <ClosedCard game={game} />;
  return (
    <article class="game-card" aria-label={title}>
      <div class="game-card-face">
        <img src={game.keyArt} alt="" />
        <div class="game-card-body">
          <p class="caption">
            <Users /> {seats && home.players(seats.min, seats.max)}
          </p>
          <h2>{title}</h2>
          <p class="game-card-tagline">{tagline}</p>
          <div class="game-card-actions">
            {game.loadRules ? (
              <a class="button primary" href={titleHash(game.id)}>
                <Play fill="currentColor" />
                {home.play}
              </a>
            ) : (
              <a class="button primary" href={queueHash(game.id)}>
                <Globe />
                {home.playOnline}
              </a>
            )}
            <button
              type="button"
              class="button"
              onClick={async () => setRefusal(await navigation.createWithBot(game.id))}
            >
              <Bot />
              {home.playBot}
            </button>
            <a class="button" href={seatHash({ game: game.id, match: MAIN_TABLE })}>
              <Armchair />
              {text().mainTable}
            </a>
          </div>
          <div class="game-card-more">
            <button type="button" class="button" onClick={() => setCreating(true)}>
              <Plus />
              {home.create}
            </button>
            <HelpButton game={game} />
          </div>
        </div>
      </div>
      {creating && <CreateDialog game={game} onClose={() => setCreating(false)} />}
      <RefusalToast refusal={refusal} />
    </article>
  );
}
