// The page's entry: connects to the server that served it, and draws the shell.

import './fetch-first.ts';
import { guardClicks } from './input/clicks.ts';
import './theme/theme.css';
import './theme/base.css';
import { render } from 'preact';
import { workMenusByPad } from './input/pad-menus.ts';
import { addGames, listedGames } from './outside/add-games.ts';
import { App } from './shell/app.tsx';
import { Door } from './shell/entry/password-gate.tsx';
import { openShell, ShellContext } from './shell/state/shell.ts';
import { adoptLanguage } from './text/choice.ts';

adoptLanguage();

// In a browser that is too old, too-old.js has put its message in this element's place.
const root = document.getElementById('app');
const listed = listedGames();

function start(within: HTMLElement): void {
  workMenusByPad();
  guardClicks();
  render(
    <ShellContext.Provider value={openShell()}>
      <Door>
        <App />
      </Door>
    </ShellContext.Provider>,
    within,
  );
}

if (root && listed.dev) void import('./dev/start.tsx').then(({ startDev }) => startDev(root));
else if (root) void addGames(listed).then(() => start(root));
