// What flashes, flies and fades when something happens. Each effect is a function of its age.

import { TICK_RATE } from '#common/games/conquista/tuning.ts';
import type { Point } from '../board.ts';
import type { News } from '../campaign.ts';
import { drawOrder } from './aiming.ts';
import type { FrameName } from './atlas.ts';
import type { Brush } from './brush.ts';
import { type Moment, sway } from './moment.ts';

const LIFE_MS = 900;
const SWELL_MS = 450;

/** `age` runs from 0 to 1. */
function pulse(
  brush: Brush,
  { calm }: Moment,
  frame: FrameName,
  at: Point,
  age: number,
  reach: number,
): void {
  if (age < 0 || age > 1) return;
  const scale = calm ? 1.1 : 1 + (reach - 1) * (1 - (1 - age) ** 2);
  brush.stamp(frame, at, { layer: 'ground', scale, alpha: 1 - age });
}

function burst(
  brush: Brush,
  { calm }: Moment,
  frame: FrameName,
  at: Point,
  age: number,
  count: number,
): void {
  if (calm || age > 1) return;
  const flown = 1 - (1 - age) ** 3;
  for (let index = 0; index < count; index++) {
    // The golden angle scatters any number evenly.
    const angle = index * 2.4 + at.x;
    const reach = 14 + flown * (26 + 12 * (index % 3));
    const spot = {
      x: at.x + reach * Math.cos(angle),
      y: at.y - 8 + 0.6 * reach * Math.sin(angle) - 20 * flown,
    };
    brush.stamp(frame, spot, { layer: 'banners', scale: 1.15 - 0.7 * age, alpha: Math.min(1, 2 - 2 * age) });
  }
}

function tally(brush: Brush, { calm }: Moment, text: string, at: Point, age: number): void {
  const spot = { x: at.x + 36, y: at.y + 4 - (calm ? 14 : 34 * age) };
  brush.number(text, spot, Infinity, { layer: 'air', scale: 0.9, alpha: Math.min(1, 3 - 3 * age) });
}

function cityOf(news: News): number | undefined {
  if (news.type === 'ordered') return news.order.type === 'send' ? news.order.to : news.order.city;
  return 'city' in news ? news.city : undefined;
}

function drawEffect(brush: Brush, moment: Moment, news: News, at: Point, age: number): void {
  switch (news.type) {
    case 'ordered':
      if (news.order.type === 'send' && age < 0.6) drawOrder(brush, moment.board, news.order, 1 - age / 0.6);
      pulse(brush, moment, 'halo gold', at, 2 * age, 0.7);
      break;
    case 'captured':
      pulse(brush, moment, `halo ${news.seat}`, at, age * 1.2, 2.3);
      pulse(brush, moment, 'halo cream', at, age * 1.2 - 0.2, 1.8);
      burst(brush, moment, 'dust', at, age * 1.2, 7);
      burst(brush, moment, 'spark', at, age, 6);
      break;
    case 'upgraded':
      pulse(brush, moment, 'halo gold', at, age, 1.7);
      burst(brush, moment, 'spark', at, age, 11);
      break;
    case 'repelled':
      burst(brush, moment, 'dust', at, age * 1.6, Math.min(6, 1 + news.troops));
      tally(brush, moment, `−${news.troops}`, at, age);
      break;
    case 'reinforced':
      if (news.seat === moment.viewer) tally(brush, moment, `+${news.troops}`, at, age);
      break;
  }
}

export class Effects {
  #live: { readonly news: News; readonly city: number; readonly since: number }[] = [];

  add(news: News, now: number): void {
    const city = cityOf(news);
    if (city !== undefined) this.#live.push({ news, city, since: now });
  }

  /** A city that is taken or built up bounces. */
  swell(id: number, { now, calm }: Moment): number {
    const latest = this.#live.findLast(
      ({ news, city }) => city === id && (news.type === 'captured' || news.type === 'upgraded'),
    );
    const age = latest ? (now - latest.since) / SWELL_MS : 1;
    return calm || age >= 1 ? 1 : 1 + 0.3 * (1 - age) * Math.sin(2 * Math.PI * age);
  }

  draw(brush: Brush, moment: Moment): void {
    this.#live = this.#live.filter(({ since }) => moment.now - since < LIFE_MS);
    for (const { news, city, since } of this.#live) {
      const at = moment.board.cities[city];
      if (at) drawEffect(brush, moment, news, at, (moment.now - since) / LIFE_MS);
    }
  }
}

/** A pin for each place that the viewer's team has pointed out, with rings that spread from it at first. */
export function drawMarks(brush: Brush, moment: Moment): void {
  for (const { tick, ...at } of moment.marks) {
    const seconds = Math.max(0, moment.tick - tick) / TICK_RATE;
    if (seconds < 3) pulse(brush, moment, 'halo cream', at, seconds % 1, 2);
    brush.stamp('pin', { x: at.x, y: at.y - 24 - 3 * sway(moment, 700) }, { layer: 'air', scale: 1.25 });
  }
}
