// The wait for opponents, with the lobby's chat to pass the time.

import { duration } from '#common/protocol/duration.ts';
import { teamText } from '#web/text/teams.ts';
import { Choice } from '../parts/choice.tsx';
import { queueHash } from '../state/route.ts';
import { Elsewhere } from '../status/elsewhere.tsx';
import './queue-screen.css';
import { Bot, Undo2, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { PageGame } from '#web/games/contract.ts';
import { bindKeys } from '#web/input/keyboard.ts';
import { LobbyPanel } from '#web/shell/chat/lobby-panel.tsx';
import { HelpButton } from '#web/shell/help/help.tsx';
import { Page } from '#web/shell/parts/page.tsx';
import { RefusalToast } from '#web/shell/parts/refusal-toast.tsx';
import { HOME_HASH, titleHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { HomeLink, StatusScreen } from '#web/shell/status/status-screen.tsx';
import { refusalText, text } from '#web/text/shell.ts';

const BOT_OFFER_SECONDS = 10;

function useSecondsWaited(): number {
  const [seconds, setSeconds] = useState(0);
  useEffect(() => {
    const since = performance.now();
    const timer = setInterval(() => setSeconds(Math.floor((performance.now() - since) / 1000)), 250);
    return () => clearInterval(timer);
  }, []);
  return seconds;
}

/** The queue leaves no step in the history, so that Back never queues anyone. */
function cancel(game: PageGame): void {
  location.replace(game.loadRules ? titleHash(game.id) : HOME_HASH);
}

function Search({ game }: { readonly game: PageGame }): JSX.Element {
  const { client, navigation, directory } = useShell();
  const [refusal, setRefusal] = useState<Refusal>();
  const seconds = useSecondsWaited();
  const { queue, home } = text();
  const listing = directory.value?.games.find(({ id }) => id === game.id);
  const pairs = listing?.seats.max === 2 || 'ladder' in navigation.route.value;
  const route = navigation.route.value;
  const [inTeams, ladder] = ['teams' in route, 'ladder' in route];
  const kinds = [
    { value: queueHash(game.id), label: listing?.teams ? teamText().queue.alone : queue.table },
    ...(listing?.teams ? [{ value: queueHash(game.id, { teams: 2 }), label: teamText().queue.teams }] : []),
    { value: queueHash(game.id, { ladder: true }), label: queue.ladder.title },
  ];
  const offering = seconds >= BOT_OFFER_SECONDS;
  useEffect(() => bindKeys({ cancel: ['Escape'] }, { pressed: () => cancel(game) }).stop, [game]);

  return (
    <section class="panel search" aria-label={queue.title} aria-busy={client.queuedFor.value !== game.id}>
      <div class="search-radar">
        <img src={game.keyArt} alt="" />
      </div>
      <p class="caption">{game.text().title}</p>
      <h1>{pairs ? queue.seekingOne : queue.seekingMany}</h1>
      <p class="search-time" role="timer" aria-label={queue.waited}>
        {duration(seconds)}
      </p>
      {navigation.requeued.value && (
        <p class="notice" role="status">
          <Undo2 /> {queue.requeued}
        </p>
      )}
      <p class="search-outlook" role="status">
        {offering ? queue.offer : ladder ? queue.ladder.pairs : pairs ? queue.pairs : queue.gathers}{' '}
        {inTeams && teamText().queue.bots}
      </p>
      <Choice
        label={queue.kind}
        options={kinds}
        value={queueHash(game.id, { teams: inTeams ? 2 : 0, ladder })}
        onChange={(hash) => location.replace(hash)}
      />
      <div class="status-actions">
        <button type="button" class="button" onClick={() => cancel(game)}>
          <X />
          {text().cancel}
        </button>
        {offering && (
          <button
            type="button"
            class="button primary"
            onClick={async () => setRefusal(await navigation.createWithBot(game.id))}
          >
            <Bot />
            {home.playBot}
          </button>
        )}
      </div>
      <RefusalToast refusal={refusal} />
    </section>
  );
}

export function QueueScreen({ game }: { readonly game: PageGame }): JSX.Element {
  const { client, navigation } = useShell();
  const refusal = navigation.refusal.value;
  const moved = client.ending.value?.reason === 'moved';
  const { queue } = text();
  if (moved || refusal?.code === 'elsewhere') return <Elsewhere moved={moved} />;
  if (refusal) {
    return (
      <StatusScreen icon={X} words={{ title: queue.refused, text: refusalText(refusal) }}>
        <HomeLink />
      </StatusScreen>
    );
  }
  return (
    <Page class="queue" title={queue.title} tools={<HelpButton game={game} />}>
      <Search game={game} />
      <LobbyPanel />
    </Page>
  );
}
