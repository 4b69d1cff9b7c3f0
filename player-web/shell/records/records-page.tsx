// What the history, the standings and the cups share: a heading, and a choice of game.

import { CUPS_HASH } from '../state/records-route.ts';
import './records-page.css';
import type { ComponentChildren, JSX } from 'preact';
import { pageGames } from '#web/games/index.ts';
import { Page } from '#web/shell/parts/page.tsx';
import { historyHash, standingsHash } from '#web/shell/state/records-route.ts';
import { HomeLink } from '#web/shell/status/status-screen.tsx';
import { text as shellText } from '#web/text/shell.ts';
import { text } from './text.ts';

const HASHES = { history: historyHash, standings: standingsHash, cups: (): string => CUPS_HASH };
const SECTIONS = ['history', 'standings', 'cups'] as const;

interface RecordsPageProps {
  readonly section: keyof typeof HASHES;
  readonly gameId: string | undefined;
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function RecordsPage({ section, gameId, tools, children }: RecordsPageProps): JSX.Element {
  const titles = shellText().records;
  return (
    <Page
      class="records"
      title={titles[section]}
      tools={
        <>
          {tools}
          <HomeLink />
        </>
      }
    >
      <h1 class="unseen">{titles[section]}</h1>
      <nav class="records-sections">
        {SECTIONS.map((other) => (
          <a key={other} href={HASHES[other](gameId)} aria-current={other === section}>
            {titles[other]}
          </a>
        ))}
      </nav>
      {section !== 'cups' && (
        <nav class="records-games" aria-label={text().games}>
          {section === 'history' && (
            <a class="button" href={historyHash()} aria-current={gameId === undefined}>
              {text().everyGame}
            </a>
          )}
          {pageGames.map(({ id, keyArt, text: gameText }) => (
            <a key={id} class="button" href={HASHES[section](id)} aria-current={id === gameId}>
              <img src={keyArt} alt="" />
              {gameText().title}
            </a>
          ))}
        </nav>
      )}
      {children}
    </Page>
  );
}
