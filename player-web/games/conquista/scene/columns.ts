// Draws the troops on the road: files of soldiers behind a banner, who take to boats over water.

import { clamp } from 'sala/game';
import { BANNER_NUMBER } from '#assets/conquista/heraldry.ts';
import { PALETTE } from '#assets/conquista/palette.ts';
import { distance } from '#common/games/conquista/geometry.ts';
import type { MoveView } from '#common/games/conquista/view.ts';
import { along, type Point } from '../board.ts';
import type { Country } from '../land/country.ts';
import type { Brush, Style } from './brush.ts';
import type { Moment } from './moment.ts';

/** Ground units. Soldiers come out of a city, and go into one, this far from its middle. */
const GATE = 24;
const RANK_GAP = 16;
const FILE_GAP = 12;
/** Columns keep to the right, so that two on one road pass each other. */
const KEEP_RIGHT = 6;
const STRIDE = 11;
const MAX_SOLDIERS = 21;
const SOLDIERS_TO_A_BOAT = 8;
/** Time enough for the longest column to file in after its banner. */
const FILING_MS = 3000;

function soldiersFor(troops: number): number {
  return Math.min(troops, MAX_SOLDIERS, Math.ceil(2 * Math.sqrt(troops)));
}

export class Columns {
  readonly #country: Country;
  #marching: readonly MoveView[] = [];
  /** Those that have arrived, whose rear ranks are still outside. */
  #arrived: { readonly move: MoveView; readonly since: number }[] = [];

  constructor(country: Country) {
    this.#country = country;
  }

  draw(brush: Brush, moment: Moment): void {
    const { moves, tick, now } = moment;
    const ids = new Set(moves.map(({ id }) => id));
    for (const move of this.#marching) {
      if (!ids.has(move.id) && Math.abs(tick - move.arrives) < 10) this.#arrived.push({ move, since: now });
    }
    this.#marching = moves;
    this.#arrived = this.#arrived.filter(({ since }) => now - since < FILING_MS);
    for (const move of moves) this.#drawColumn(brush, moment, move, true);
    for (const { move } of this.#arrived) this.#drawColumn(brush, moment, move, false);
  }

  #drawColumn(brush: Brush, moment: Moment, move: MoveView, marching: boolean): void {
    const [from, to] = [moment.board.cities[move.from], moment.board.cities[move.to]];
    if (!from || !to) return;
    const road = distance(from, to) - 2 * GATE;
    const marched = (road * (moment.tick - move.departs)) / (move.arrives - move.departs);
    const count = soldiersFor(move.troops);
    const files = count > 12 ? 3 : Math.min(count, 2);
    const who = `${move.owner} ${to.x < from.x ? 'left' : 'right'}` as const;
    const [stride, stand] = [`stride ${who}`, `stand ${who}`] as const;
    for (let index = 0; index < count; index++) {
      const length = marched - Math.floor(index / files) * RANK_GAP - (index % files) * 3;
      if (length < 0 || length > road) continue;
      const at = along(from, to, GATE + length, KEEP_RIGHT + ((index % files) - (files - 1) / 2) * FILE_GAP);
      const alpha = clamp(Math.min(length, road - length) / 8, 0, 1);
      const style: Style = { layer: 'standing', alpha };
      if (this.#country.isLand(at)) {
        const striding = moment.calm || Math.floor(length / STRIDE) % 2 === 0;
        const step = { x: at.x, y: at.y + (striding ? 5 : 4) };
        brush.stamp(striding ? stride : stand, step, style);
      } else if (index % SOLDIERS_TO_A_BOAT === 0) {
        brush.stamp(`boat ${who}`, at, style);
      }
    }
    if (!marching) return;
    const head = along(from, to, GATE + clamp(marched, 0, road), KEEP_RIGHT);
    drawRoute(brush, moment, move, head, to);
    drawBanner(brush, move, head, clamp(0.5 + marched / 40, 0.5, 1));
  }
}

/** Only of the columns that concern the viewer: their own, and those that come for them or an ally. */
function drawRoute(
  brush: Brush,
  { viewer, cities, liveries, sideOf }: Moment,
  move: MoveView,
  head: Point,
  to: Point,
): void {
  if (viewer === null) return;
  if (move.owner === viewer) {
    brush.line(head, to, { colour: liveries(viewer).dark, width: 2.5, alpha: 0.4 });
  } else if (
    sideOf(cities[move.to]?.owner ?? null) === sideOf(viewer) &&
    sideOf(move.owner) !== sideOf(viewer)
  ) {
    brush.line(head, to, { colour: PALETTE.alarm, width: 3, alpha: 0.75 });
  }
}

function drawBanner(brush: Brush, { owner, troops }: MoveView, head: Point, raised: number): void {
  const scale = raised * (troops < 10 ? 0.88 : 1);
  const at = { x: head.x + 14 * scale, y: head.y - 6 };
  const style: Style = { layer: 'banners', depth: head.y, scale };
  brush.stamp(`banner ${owner}`, at, style);
  brush.number(troops, { x: at.x + BANNER_NUMBER.x * scale, y: at.y + BANNER_NUMBER.y * scale }, 29, style);
}
