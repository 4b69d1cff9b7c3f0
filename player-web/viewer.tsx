// The entry of the viewer that goes with a contest's page. It plays the replay whose number follows the `#`, which lies
// beside it as a script.

import './theme/theme.css';
import './theme/base.css';
import { render } from 'preact';
import { addGames, listedGames } from './outside/add-games.ts';
import { text } from './shell/records/text.ts';
import { loadReplay } from './shell/replay/load.ts';
import { Theatre } from './shell/replay/theatre.tsx';
import { findGame } from './shell/state/games.ts';
import { adoptLanguage } from './text/choice.ts';

const number = Number(location.hash.slice(1));

function fail(why: keyof ReturnType<typeof text>['problems']): void {
  render(<p class="notice">{text().problems[why].title}</p>, document.body);
}

async function show(base64: string): Promise<void> {
  const replay = await loadReplay(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  if (typeof replay === 'string') return fail(replay);
  await addGames(listedGames());
  const game = findGame(replay.recording.header.game);
  if (!game) return fail('otherGame');
  render(
    <Theatre game={game} screens={await game.load()} replay={replay} exit={`../index.html#game-${number}`} />,
    document.body,
  );
}

adoptLanguage();
Object.assign(window, { salaReplay: show, onhashchange: () => location.reload() });
document.head.append(
  Object.assign(document.createElement('script'), { src: `${number}.js`, onerror: () => fail('unknown') }),
);
