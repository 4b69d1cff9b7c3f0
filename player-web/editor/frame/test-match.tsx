// A match on the open map against bots, run in the page.

import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LocalMatch } from '#common/client/local-match.ts';
import { LocalPlay } from '#web/shell/offline/offline-screen.tsx';
import { type Screens, useScreens } from '#web/shell/state/games.ts';
import { EDITOR_HASH } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { Pending } from '#web/shell/status/status-screen.tsx';
import { text as shellText } from '#web/text/shell.ts';
import type { Sheet } from '../state/sheet.ts';
import { text } from '../text.ts';

/** Few and gentle, so that the author has time to look around. */
const BOTS = { most: 3, level: 1 } as const;

function begin({ craft, document }: Sheet, name: string): LocalMatch {
  const map = document.settled.peek();
  const { seats } = craft.format.describe(map);
  const [seed = 0] = crypto.getRandomValues(new Uint32Array(1));
  return new LocalMatch({
    game: craft.editor.rules,
    map: { name: map.name, seats, generate: () => map },
    seed,
    name,
    rival: BOTS.level,
    bots: Math.min(seats - 1, BOTS.most),
    clock: () => performance.now(),
  });
}

function Running({ sheet, screens }: { readonly sheet: Sheet; readonly screens: Screens }): JSX.Element {
  const { client } = useShell();
  const [match] = useState(() => begin(sheet, client.name.peek() ?? shellText().offline.player(1)));
  const exit = { hash: EDITOR_HASH, label: text().backToEditor };
  return <LocalPlay game={sheet.craft.game} screens={screens} match={match} exit={exit} />;
}

function Loading({ sheet }: { readonly sheet: Sheet }): JSX.Element {
  const screens = useScreens(sheet.craft.game);
  return screens ? <Running sheet={sheet} screens={screens} /> : <Pending what="loading" />;
}

/** A link or the Back button can lead here with nothing to play on. */
export function TestMatch({ sheet }: { readonly sheet: Sheet | null }): JSX.Element | null {
  const playable = sheet?.playable.value === true;
  useEffect(() => {
    if (!playable) location.replace(EDITOR_HASH);
  }, [playable]);
  return sheet && playable ? <Loading sheet={sheet} /> : null;
}
