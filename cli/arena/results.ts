// The files in which a contest's results stand: JSON, a CSV, and a page with its player of replays.

import { existsSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import type { Game } from '#common/game/contract.ts';
import { usualSeparator } from '#common/protocol/separator.ts';
import { builtGames } from '#room/built-games.ts';
import { BOM, csvRow } from '#room/http/csv.ts';
import { gamesTag } from '#room/http/game-files.ts';
import { BUILT_VIEWER } from '#room/installation.ts';
import { printableLines } from '../terminal.ts';
import { type OutputFolder, PAGE_FILE, PAGE_FOLDER } from './output-folder.ts';
import type { ContestReport } from './report.ts';
import { resultsPage, watchPage } from './results-page.ts';

const COLUMNS = ['place', 'name', 'points', 'played', 'won', 'drawn', 'lost', 'forfeited', 'late'] as const;

export function reportJson(report: ContestReport): string {
  return printableLines(JSON.stringify(report, null, 2));
}

function standingsCsv({ standings }: ContestReport): string {
  const separator = usualSeparator();
  const rows = standings.map((one) =>
    csvRow([...COLUMNS.map((column) => one[column]), ...one.range], separator),
  );
  return BOM + csvRow([...COLUMNS, 'low', 'high'], separator) + rows.join('');
}

export async function saveResults(report: ContestReport, folder: OutputFolder, game: Game): Promise<void> {
  const [built] = builtGames([game]);
  await Promise.all([
    folder.save('results.json', `${reportJson(report)}\n`),
    folder.save('results.csv', standingsCsv(report)),
    folder.save(PAGE_FILE, `${await resultsPage(report, game.reference?.title ?? game.id)}`),
    folder.save(join(PAGE_FOLDER, 'watch.html'), watchPage(built ? gamesTag({ folders: ['.'] }) : '')),
    ...Object.entries(built?.build.pageFiles ?? {}).map(([name, text]) =>
      folder.save(join(PAGE_FOLDER, name), text),
    ),
    // Sala has none while it is run from source that was never built.
    existsSync(BUILT_VIEWER) && cp(BUILT_VIEWER, join(folder.path, PAGE_FOLDER), { recursive: true }),
  ]);
}
