// Turns gestures into orders. It is pure: a gesture comes with its place on the ground and its time,
// whatever device made it.

import { distance } from '#common/games/conquista/geometry.ts';
import type { ConquistaCommand, SendMode } from '#common/games/conquista/orders.ts';
import { type Board, boundsOf, cityAt, type Point, type Rect } from '../board.ts';

/** From the end of one click to the start of the next. */
export const DOUBLE_CLICK_MS = 400;
/** Ground units that a click may wander. */
const SLOP = 12;

export type Gesture =
  /** `adding` keeps the selection, as Shift does. */
  | { readonly type: 'press'; readonly at: Point; readonly time: number; readonly adding: boolean }
  | { readonly type: 'move'; readonly at: Point }
  | { readonly type: 'release'; readonly at: Point; readonly time: number }
  /** Time has passed. */
  | { readonly type: 'wait'; readonly time: number }
  /** The pointer has gone, or was taken away in mid-gesture. */
  | { readonly type: 'leave' }
  | { readonly type: 'mode'; readonly mode: SendMode }
  /** Of every selected city. */
  | { readonly type: 'upgrade' }
  | { readonly type: 'selectAll' }
  | { readonly type: 'clear' };

interface Press {
  readonly at: Point;
  /** The player's own city under it. A press anywhere else draws a box. */
  readonly city: number | null;
  readonly adding: boolean;
  readonly dragging: boolean;
}

/** A click on the player's own city, which a second may yet turn into an upgrade. */
interface Click {
  readonly city: number;
  readonly time: number;
  /** The reinforcements that it means otherwise. They wait, since a double click must never send. */
  readonly held: readonly ConquistaCommand[];
}

export interface Hand {
  readonly mode: SendMode;
  readonly selected: readonly number[];
  readonly pointer: Point | null;
  readonly press: Press | null;
  readonly click: Click | null;
}

export interface Realm {
  readonly board: Board;
  /** The ids of the player's cities. */
  readonly owned: readonly number[];
}

export interface Turn {
  readonly hand: Hand;
  readonly orders: readonly ConquistaCommand[];
}

export const EMPTY_HAND: Hand = { mode: 2, selected: [], pointer: null, press: null, click: null };

export function selectionBox({ press, pointer }: Hand): Rect | null {
  return press?.dragging && press.city === null && pointer ? boundsOf([press.at, pointer]) : null;
}

function march({ selected, mode }: Hand, to: number): ConquistaCommand[] {
  return selected.filter((from) => from !== to).map((from) => ({ type: 'send', from, to, mode }));
}

/** The latest click was a single one after all. */
function settle(hand: Hand): Turn {
  return { hand: { ...hand, click: null }, orders: hand.click?.held ?? [] };
}

function press(before: Hand, at: Point, time: number, adding: boolean, { board, owned }: Realm): Turn {
  const under = cityAt(board, at);
  const second = before.click?.city === under && time - before.click.time <= DOUBLE_CLICK_MS;
  const { hand, orders } = second ? { hand: before, orders: [] } : settle(before);
  const city = under !== null && owned.includes(under) ? under : null;
  if (under !== null && city === null && hand.selected.length > 0 && !second) {
    const selected = adding ? hand.selected : [];
    return {
      hand: { ...hand, selected, pointer: at, press: null },
      orders: [...orders, ...march(hand, under)],
    };
  }
  return { hand: { ...hand, pointer: at, press: { at, city, adding, dragging: false } }, orders };
}

function move(before: Hand, at: Point, { board }: Realm): Turn {
  const { press, selected } = before;
  const hand = { ...before, pointer: at };
  if (!press || press.dragging || distance(press.at, at) < SLOP) return { hand, orders: [] };
  const dragging = { ...hand, press: { ...press, dragging: true } };
  if (press.city === null) return settle({ ...dragging, selected: press.adding ? selected : [] });
  if (cityAt(board, at) === press.city) return { hand, orders: [] };
  if (selected.includes(press.city)) return settle(dragging);
  return settle({ ...dragging, selected: press.adding ? [...selected, press.city] : [press.city] });
}

function clickCity(hand: Hand, city: number, adding: boolean, time: number): Turn {
  if (hand.click?.city === city) {
    return { hand: { ...hand, selected: [], click: null }, orders: [{ type: 'upgrade', city }] };
  }
  if (adding || hand.selected.length === 0) {
    const others = hand.selected.filter((id) => id !== city);
    const selected = hand.selected.includes(city) ? others : [...others, city];
    return { hand: { ...hand, selected, click: { city, time, held: [] } }, orders: [] };
  }
  return { hand: { ...hand, selected: [], click: { city, time, held: march(hand, city) } }, orders: [] };
}

function release(before: Hand, at: Point, time: number, { board, owned }: Realm): Turn {
  const { press } = before;
  const hand = { ...before, press: null };
  if (!press) return { hand, orders: [] };
  const kept = press.adding ? hand.selected : [];
  if (press.city === null) {
    const box = selectionBox(before);
    const boxed = owned.filter((id) => box && !kept.includes(id) && holds(box, board.cities[id]));
    return settle({ ...hand, selected: [...kept, ...boxed] });
  }
  if (!press.dragging) return clickCity(hand, press.city, press.adding, time);
  const target = cityAt(board, at);
  // A drag that comes home again is called off.
  const orders = target === null || target === press.city ? [] : march(hand, target);
  return { hand: { ...hand, selected: kept }, orders };
}

function holds({ x, y, width, height }: Rect, city: Point | undefined): boolean {
  if (!city) return false;
  return (
    city.x >= x - SLOP && city.x <= x + width + SLOP && city.y >= y - SLOP && city.y <= y + height + SLOP
  );
}

function apply(hand: Hand, gesture: Gesture, realm: Realm): Turn {
  switch (gesture.type) {
    case 'press':
      return press(hand, gesture.at, gesture.time, gesture.adding, realm);
    case 'move':
      return move(hand, gesture.at, realm);
    case 'release': {
      const moved = move(hand, gesture.at, realm);
      const released = release(moved.hand, gesture.at, gesture.time, realm);
      return { hand: released.hand, orders: [...moved.orders, ...released.orders] };
    }
    case 'wait': {
      const due = hand.click && !hand.press && gesture.time - hand.click.time > DOUBLE_CLICK_MS;
      return due ? settle(hand) : { hand, orders: [] };
    }
    case 'leave':
      return { hand: { ...hand, pointer: null, press: null }, orders: [] };
    case 'mode':
      return { hand: { ...hand, mode: gesture.mode }, orders: [] };
    case 'upgrade': {
      const settled = settle({ ...hand, selected: [] });
      const upgrades = hand.selected.map((city): ConquistaCommand => ({ type: 'upgrade', city }));
      return { hand: settled.hand, orders: [...settled.orders, ...upgrades] };
    }
    case 'selectAll':
      return settle({ ...hand, selected: realm.owned });
    case 'clear':
      return settle({ ...hand, selected: [], press: null });
  }
}

export function steer(hand: Hand, gesture: Gesture, realm: Realm): Turn {
  const lost = (id: number): boolean => !realm.owned.includes(id);
  const selected = hand.selected.filter((id) => !lost(id));
  return apply(hand.selected.some(lost) ? { ...hand, selected } : hand, gesture, realm);
}
