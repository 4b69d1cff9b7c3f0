// A cup's page. While it runs, it is where a player waits between rounds. Afterwards it is the record, with the replays.

import { language } from '../text/catalogue.ts';
import './cup-page.css';
import { Eye, Film, MapPinOff, Table2 } from 'lucide-preact';
import type { JSX } from 'preact';
import type { CupRoundView, CupTableView, CupView } from '#common/protocol/cups.ts';
import { cupTitle } from '#web/shell/parts/match-title.ts';
import { Page } from '#web/shell/parts/page.tsx';
import { entrantOf } from '#web/shell/state/cup-watch.ts';
import { findGame } from '#web/shell/state/games.ts';
import { leagueHash, replayHash } from '#web/shell/state/records-route.ts';
import { watchHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { HomeLink, Pending, StatusScreen } from '#web/shell/status/status-screen.tsx';
import { text } from '#web/text/shell.ts';
import { Bracket } from './bracket.tsx';
import { bracketColumns } from './bracket-columns.ts';
import { Corrections } from './corrections.tsx';
import { useFetched } from './fetched.ts';
import { OwnRound } from './own-round.tsx';
import { Podium } from './podium.tsx';
import { CupStandings } from './standings.tsx';
import { CupTables } from './tables.tsx';
import { cupText } from './text.ts';
import { roundName } from './wording.tsx';

export function NotFound(): JSX.Element {
  return (
    <StatusScreen icon={MapPinOff} words={cupText().gone}>
      <HomeLink />
    </StatusScreen>
  );
}

function tableLink({ game }: CupRoundView, { match, result }: CupTableView): JSX.Element | undefined {
  const [href, Icon, label] = match
    ? [watchHash({ game, match }), Eye, text().watch]
    : [result?.replay && replayHash(result.replay), Film, cupText().replay];
  if (!href) return undefined;
  return (
    <a class="button small" href={href}>
      <Icon /> {label}
    </a>
  );
}

function Rounds({ cup, own }: { readonly cup: CupView; readonly own?: number }): JSX.Element {
  const rounds = cup.rounds.map((round, at) => (
    <section key={at} class="panel cup-round" aria-label={cupText().round(at + 1)}>
      <h2 class="caption">
        {roundName(cup, at)} · {findGame(round.game)?.text().title ?? round.game}
      </h2>
      <CupTables cup={cup} round={round} own={own} tools={(table) => tableLink(round, table)} />
    </section>
  ));
  return <>{cup.phase === 'finished' ? rounds : rounds.reverse()}</>;
}

function Shown({ cup }: { readonly cup: CupView }): JSX.Element {
  const own = entrantOf(cup, useShell().client.account.person.value);
  const line = cup.standings.find(({ entrant }) => entrant === own);
  const words = cupText();
  const knockout = cup.format === 'knockout';
  const placed = cup.phase === 'finished' || (!knockout && cup.standings.some(({ place }) => place > 1));
  return (
    <Page class="cup-page" title={cupTitle(cup)} tools={<HomeLink />}>
      <header class="cup-head">
        <div>
          <p class="caption">
            {words.formats[cup.format]} ·{' '}
            {new Date(cup.startedAt).toLocaleDateString(language.value, { dateStyle: 'long' })}
          </p>
          <h1>
            <bdi>{cupTitle(cup)}</bdi>
          </h1>
        </div>
        {cup.league && (
          <a class="button" href={leagueHash(cup.league)}>
            <Table2 /> <bdi class="clipped">{cup.league}</bdi>
          </a>
        )}
        {line && placed && (
          <p class="cup-place" role="status">
            <span class="caption">{words.own.place}</span>
            <b>{words.place(line.place)}</b>
            {!knockout && words.points(line.points)}
          </p>
        )}
      </header>
      {cup.phase === 'finished' ? (
        <div class="panel cup-podium">
          <Podium cup={cup} />
        </div>
      ) : (
        <OwnRound cup={cup} own={own} />
      )}
      <section class="panel cup-ranking" aria-label={words.standings}>
        <h2 class="caption">{words.standings}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus */}
        <div tabIndex={0}>
          <CupStandings key={cup.rounds.length} cup={cup} own={own} />
        </div>
        <p class="hint">{words.rules[cup.format]}</p>
      </section>
      {knockout && cup.rounds.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
        <section class="panel cup-round cup-tree" aria-label={words.bracket} tabIndex={0}>
          <h2 class="caption">{words.bracket}</h2>
          <Bracket cup={cup} columns={bracketColumns(cup)} own={own} />
        </section>
      )}
      <Rounds cup={cup} own={own} />
      <Corrections cup={cup} />
    </Page>
  );
}

export function CupPage({ id }: { readonly id: string }): JSX.Element {
  const live = useShell().cup.view.value;
  const stored = useFetched<CupView>(live?.id === id ? undefined : `cups/${id}`);
  const cup = live?.id === id ? live : stored;
  if (cup === undefined) return <Pending what="fetching" />;
  return cup ? <Shown cup={cup} /> : <NotFound />;
}
