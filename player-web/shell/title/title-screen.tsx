// The front door of a game that can be played offline. It needs neither a name nor the server.

import './title-screen.css';
import { ArrowLeft } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PageGame } from '#web/games/contract.ts';
import { useKit } from '#web/shell/offline/kits.ts';
import { MuteButton } from '#web/shell/parts/buttons.tsx';
import { FullScreenButton } from '#web/shell/parts/full-screen.tsx';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { useTabTitle } from '#web/shell/parts/page.tsx';
import { HOME_HASH } from '#web/shell/state/route.ts';
import { text } from '#web/text/shell.ts';
import { TitleMenu } from './title-menu.tsx';

export function TitleScreen({ game }: { readonly game: PageGame }): JSX.Element {
  const kit = useKit(game);
  const Scene = kit?.screens.TitleScene;
  const { title, tagline } = game.text();
  useTabTitle(title);

  return (
    <main class="title-screen" aria-busy={!kit}>
      <div class="title-scene" aria-hidden="true">
        <img src={game.keyArt} alt="" />
        {Scene && (
          <div>
            <Scene />
          </div>
        )}
      </div>
      <header class="title-bar">
        <a class="button" href={HOME_HASH}>
          <ArrowLeft />
          {text().allGames}
        </a>
        <FullScreenButton />
        <LanguageSwitch />
        <MuteButton />
      </header>
      <div class="title-front">
        <h1>{title}</h1>
        <p>{tagline}</p>
        <TitleMenu game={game} />
      </div>
    </main>
  );
}
