// One screenful of a match: a headline, the picture and the scoreboard. All that came from the broker is
// made printable here, on its way out.

import { type Sketch, seatLetter } from '#common/game/sketch.ts';
import { duration } from '#common/protocol/duration.ts';
import { printable } from '#common/protocol/printable.ts';
import type { MatchView, PlayerView } from '#common/protocol/view.ts';
import type { Cell, Picture } from './picture.ts';

export interface Scene {
  readonly view: MatchView;
  readonly tickRate: number;
  readonly sketch: Sketch | undefined;
  readonly picture: Picture;
}

export interface Display {
  readonly columns: number;
  readonly rows: number;
  readonly colour: boolean;
}

/** Bold, in the colours that read on both dark and light grounds. */
const SEAT_STYLES = [31, 34, 32, 33, 35, 36, 91, 94].map((colour) => `\u001b[1;${colour}m`);
const PLAIN = '\u001b[0m';

export function formatFrame(scene: Scene, { columns, rows, colour }: Display): string[] {
  const tint = (text: string, seat: number | null): string =>
    colour && seat !== null
      ? `${SEAT_STYLES[seat % SEAT_STYLES.length] ?? ''}${printable(text)}${PLAIN}`
      : printable(text);

  const board = scoreboard(scene).map(([text, seat]) => tint(text, seat));
  const head = [printable(headline(scene)).slice(0, columns), ''];
  const foot = [...(scene.sketch ? [scene.sketch.legend] : []), '', ...board];
  const paint = (row: readonly Cell[]): string =>
    row
      .map(({ character, seat }) => tint(character, seat))
      .join('')
      .trimEnd();
  return [...head, ...scene.picture.grid(columns, rows - head.length - foot.length).map(paint), ...foot];
}

function headline({ view, tickRate }: Scene): string {
  const clock = duration(view.tick / tickRate);
  const winner = view.result?.ranking.find(({ seat }) => seat === view.result?.winner);
  const team = view.result?.winningTeam ?? null;
  const victor = team === null ? winner?.name : `team ${team}`;
  const status = {
    waiting: `waiting, with ${view.players.length} of ${view.seats} seats taken`,
    countdown: view.countdown === null ? 'about to resume' : `starts in ${view.countdown}`,
    playing: clock,
    finished: `${victor ?? 'nobody'} won at ${clock}`,
  }[view.phase];
  return `${view.game}/${view.match}  ${view.title}  ${status}`;
}

/** The name comes last, since a terminal may give its characters any width. */
function scoreboard({ view, sketch }: Scene): [text: string, seat: number | null][] {
  const scores = sketch?.scores ?? [];
  const figures = Object.keys(scores[0] ?? {}).filter((figure) => figure !== 'seat');
  const rows = view.players.map((player) => {
    const score = scores.find(({ seat }) => seat === player.seat);
    const cells = figures.map((figure) => String(score?.[figure] ?? '-'));
    return { seat: player.seat, cells: [seatLetter(player.seat), ...cells, describe(player, view)] };
  });
  if (rows.length === 0) return [];

  const table = [{ seat: null, cells: ['', ...figures, ''] }, ...rows];
  const width = (column: number): number => Math.max(...table.map(({ cells }) => cells[column]?.length ?? 0));
  return table.map(({ seat, cells }) => [
    cells
      .map((cell, column) => (column > figures.length ? cell : cell.padStart(width(column))))
      .join('  ')
      .trimEnd(),
    seat,
  ]);
}

function describe({ name: own, team, bot, connected, ready }: PlayerView, { phase }: MatchView): string {
  const name = typeof team === 'number' ? `team ${team}  ${own}` : own;
  if (bot) return `${name} (bot)`;
  if (!connected) return `${name} (disconnected)`;
  return phase === 'waiting' && ready ? `${name} (ready)` : name;
}
