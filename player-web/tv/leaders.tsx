// The head of a game's standings, which it keeps fresh.

import './leaders.css';
import { Bot, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Leader } from '#common/protocol/api.ts';
import type { PageGame } from '#web/games/contract.ts';
import { fetchApi } from '#web/shell/state/directory.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { language } from '#web/text/catalogue.ts';
import { text } from '#web/text/shell.ts';
import { shownName } from '../shell/parts/shown-name.ts';
import { tvText } from './text.ts';

const PLACES = 5;
const REFRESH_MS = 5000;

/** Undefined until they have come. After a failure the last ones stand. */
function useLeaders(game: string): readonly Leader[] | undefined {
  const online = useShell().client.link.value === 'online';
  const [known, setKnown] = useState<Readonly<Record<string, readonly Leader[]>>>({});
  useEffect(() => {
    if (!online) return undefined;
    async function read(): Promise<void> {
      const leaders = await fetchApi<Leader[]>(`standings/${game}?limit=${PLACES}`).catch(() => undefined);
      if (leaders) setKnown((before) => ({ ...before, [game]: leaders }));
    }
    const timer = setInterval(read, REFRESH_MS);
    void read();
    return () => clearInterval(timer);
  }, [game, online]);
  return known[game];
}

export function Leaders({ game }: { readonly game: PageGame }): JSX.Element {
  const leaders = useLeaders(game.id);
  const { standings } = text().records;
  return (
    <section class="tv-leaders" aria-label={standings}>
      <h2>
        <Trophy /> {standings}
      </h2>
      <ol>
        {leaders?.map(({ place, name, bot, program, rating }, index) => (
          <li key={index} data-first={place === 1}>
            <b>{place}</b>
            <bdi class="clipped">{shownName({ name, bot })}</bdi>
            {(bot || program) && <Bot />}
            <span>{rating.toLocaleString(language.value)}</span>
          </li>
        ))}
        {leaders &&
          Array.from({ length: PLACES - leaders.length }, (_, index) => leaders.length + index + 1).map(
            (place) => (
              <li key={`free ${place}`} data-first={place === 1} data-free aria-hidden={place > 1}>
                <b>{place}</b>
                {place === 1 && <em class="clipped">{tvText().topSpotFree}</em>}
              </li>
            ),
          )}
      </ol>
    </section>
  );
}
