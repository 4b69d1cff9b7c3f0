// A contest's results as a page that opens from the disk. It has no script, and nothing in it differs from run to run.

import { basename } from 'node:path';
import { html, raw } from 'hono/html';
import { duration } from '#common/protocol/duration.ts';
import { PAGE_FOLDER } from './output-folder.ts';
import { type ContestReport, type GameReport, gamesByEntrant, scoreAgainst } from './report.ts';
import { describeContest, inGames, troublesIn } from './wording.ts';

type Html = ReturnType<typeof html>;

const FEW_SEEDS = 5;

const STYLE = `
:root { color-scheme: dark; font: 16px/1.45 system-ui, sans-serif; background: #0b0d1c; color: #f5f0e6 }
body { max-width: 76rem; margin: 2rem auto; padding: 0 1rem }
h1 { margin: 0; color: #ffb23e; font-size: 2.2rem; text-transform: uppercase }
h2 { margin: 2.2rem 0 .2rem }
p { margin: 0 0 .7rem; color: #a9aed2 }
a { color: #ffd488 }
nav a { margin-right: 1rem }
section { overflow-x: auto }
table { border-spacing: 0 3px; font-variant-numeric: tabular-nums }
table:not(.cross) { width: 100% }
th, td { padding: .3rem .6rem; text-align: left; font-weight: 400 }
thead th { color: #a9aed2; font-size: .85rem }
tbody th { font-weight: 600; white-space: nowrap }
tbody tr { background: #202449 }
.first { background: #4a3a2f; color: #ffd488 }
.forfeit { color: #ff8585 }
.range { white-space: nowrap }
.range div { display: inline-block; width: min(14rem, 20vw); height: .7rem; margin-right: .6rem; border-radius: .35rem;
  background: linear-gradient(90deg, #0b0d1c var(--low), #b8621b 0 calc(var(--at) - 1%), #fff 0 calc(var(--at) + 1%), #b8621b 0 var(--high), #0b0d1c 0) }
.cross { border-spacing: 2px; font-size: .85rem }
.cross :is(td, thead th) { min-width: 1.7rem; padding: .25rem .15rem; text-align: center }
.cross td[style] { background: color-mix(in srgb, #17714a var(--share), #7a2f3d) }
.cross a { color: inherit; text-decoration: none }
@media (max-width: 40rem) { tbody th { white-space: normal; overflow-wrap: anywhere; min-width: 7rem } }
tr:target { outline: 2px solid #ffb23e }
`;

export const watchPage = (tags: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Replay</title>${tags}
<link rel="stylesheet" href="viewer.css">
<body><script src="viewer.js"></script></body>
</html>
`;

const percent = (share: number): string => `${Math.round(100 * share)}%`;
const fileLink = (path: string | null, label: string): Html | '' =>
  path ? html`<a href="./${encodeURIComponent(basename(path))}">${label}</a>` : '';
const watchLink = ({ number, replay }: Pick<GameReport, 'number' | 'replay'>): Html | '' =>
  replay ? html`<a href="${PAGE_FOLDER}/watch.html#${number}">Watch</a>` : '';

function table(head: readonly (string | number)[], rows: readonly Html[], kind = ''): Html {
  return html`<section tabindex="0"><table class="${kind}">
<thead><tr>${head.map((one) => html`<th scope="col">${one}</th>`)}</tr></thead>
<tbody>${rows.map((row) => html`${row}\n`)}</tbody></table></section>`;
}

function standingsTable({ standings }: ContestReport): Html {
  const rows = standings.map(
    ({ place, name, points, played, won, drawn, lost, forfeited, late, range: [low, high] }) => {
      const share = percent(points / (played || 1));
      const bar = html`<div style="--low: ${percent(low)}; --at: ${share}; --high: ${percent(high)}"></div>`;
      return html`<tr class="${place === 1 ? 'first' : ''}"><td>${place}</td><th scope="row"><bdi>${name}</bdi></th>
<td>${points}</td><td class="range">${bar}${share} (${percent(low)} to ${percent(high)})</td>
${[played, won, drawn, lost, forfeited, late].map((figure) => html`<td>${figure}</td>`)}</tr>`;
    },
  );
  return table(
    [
      'Place',
      'Bot',
      'Points',
      'Share of the points',
      'Played',
      'Won',
      'Drawn',
      'Lost',
      'Forfeited',
      'Late turns',
    ],
    rows,
  );
}

function crossTable({ standings, games }: ContestReport): Html {
  const parts = gamesByEntrant(games);
  const rows = standings.map(({ name }, row) => {
    const met = new Map<string, { score: number; games: number[] }>();
    for (const { game, own } of parts.get(name) ?? []) {
      for (const other of game.players.filter((one) => one !== own)) {
        const { score = 0, games: numbers = [] } = met.get(other.name) ?? {};
        met.set(other.name, { score: score + scoreAgainst(own, other), games: [...numbers, game.number] });
      }
    }
    const cells = standings.map((other) => {
      const { score, games: numbers } = met.get(other.name) ?? { score: 0, games: [] };
      if (numbers.length === 0) return html`<td></td>`;
      return html`<td style="--share: ${percent(score / numbers.length)}"><a href="#game-${numbers[0]}" title="${score} of ${numbers.length} against ${other.name}">${score}</a></td>`;
    });
    return html`<tr><th scope="row">${row + 1}. <bdi>${name}</bdi></th>${cells}</tr>`;
  });
  return table(['Bot', ...standings.map((_, at) => at + 1)], rows, 'cross');
}

function troubleTable({ games }: ContestReport): Html {
  const rows = troublesIn(games).map(
    ({ name, message, forfeit, log, games: where }) =>
      html`<tr><th scope="row"><bdi>${name}</bdi></th><td class="${forfeit ? 'forfeit' : ''}">${forfeit ? 'Forfeit: it' : 'It'} ${message}</td>
<td><a href="#game-${where[0]}">${inGames(where)}</a></td><td>${fileLink(log, 'Log')}</td></tr>`,
  );
  return rows.length > 0
    ? table(['Bot', 'What happened', 'Where', 'Log'], rows)
    : html`<p>There were none.</p>`;
}

function gameTable({ games }: ContestReport): Html {
  const rows = games.map((game) => {
    const sides = game.players.map(
      ({ name, fault, log }, at) =>
        html`${at > 0 ? ' vs ' : ''}<bdi class="${fault ? 'forfeit' : ''}">${name}</bdi> ${fileLink(log, '(log)')}`,
    );
    return html`<tr id="game-${game.number}"><td>${game.number}</td><td>${sides}</td><td>${game.map}</td>
<th scope="row"><bdi>${game.winner ?? '–'}</bdi></th><td>${game.ending}, ${duration(game.seconds)}</td>
<td>${watchLink(game)} ${fileLink(game.replay, 'File')}</td></tr>`;
  });
  return table(['Game', 'Players', 'Map', 'Winner', 'Ending', 'Replay'], rows);
}

export function resultsPage(report: ContestReport, title: string): Html {
  const { games, planned } = report;
  const seeds = new Set(games.map(({ seed }) => seed)).size;
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} contest</title>
<style>${raw(STYLE)}</style>
<main>
<h1>${title} contest</h1>
<p>${describeContest(report)}.${games.length < planned ? ` It was stopped after ${games.length} of them.` : ''}</p>
<nav><a href="#cross">Cross table</a><a href="#faults">Faults</a><a href="#games">Games</a><a href="results.csv">CSV</a></nav>
<h2>Standings</h2>
<p>Each bar is a 95% interval for the bot's share against this field. Where two overlap by much, more games could swap those bots.
${seeds < FEW_SEEDS ? `These games had only ${seeds === 1 ? 'one seed' : `${seeds} seeds`}, and the bars do not allow for other maps or starts. For that, play more --games.` : ''}</p>
${standingsTable(report)}
<h2 id="cross">Cross table</h2>
<p>The points that each row's bot took from each column's.</p>
${crossTable(report)}
<h2 id="faults">Faults</h2>
${troubleTable(report)}
<h2 id="games">Games</h2>
${gameTable(report)}
</main>
</html>
`;
}
