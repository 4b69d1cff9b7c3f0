// Draws what the player's hand is doing: the selection, the box and the aim.

import { PALETTE } from '#assets/conquista/palette.ts';
import { distance } from '#common/games/conquista/geometry.ts';
import { along, type Board, cityAt, type Point } from '../board.ts';
import { aimOf } from '../orders/aim.ts';
import { selectionBox } from '../orders/hand.ts';
import type { Brush } from './brush.ts';
import { type Moment, sway } from './moment.ts';

/** Ground units between an arrow's ends and the middles of its cities. */
const CLEARANCE = 46;

function drawArrow(brush: Brush, from: Point, to: Point, short: number, colour: string, alpha: number): void {
  const length = distance(from, to) - short;
  if (length > 30) brush.arrow(along(from, to, 30), along(from, to, length), { colour, width: 8, alpha });
}

/** The mark of an order that has been given. */
export function drawOrder(
  brush: Brush,
  board: Board,
  order: { from: number; to: number },
  alpha: number,
): void {
  const [from, to] = [board.cities[order.from], board.cities[order.to]];
  if (from && to) drawArrow(brush, from, to, CLEARANCE, PALETTE.gold, alpha);
}

export function drawAiming(brush: Brush, moment: Moment): void {
  const { hand, board, cities } = moment;
  const hovered = hand.pointer && cityAt(board, hand.pointer);
  const aim = aimOf(hand, board, cities);
  for (const [id, at] of board.cities.entries()) {
    if (id === aim?.target?.id) brush.stamp('halo gold', at, { layer: 'ground' });
    else if (hand.selected.includes(id)) {
      brush.stamp('halo cream', at, { layer: 'ground', scale: 1 + 0.03 * sway(moment, 1100) });
    } else if (id === hovered) brush.stamp('halo cream', at, { layer: 'ground', alpha: 0.4 });
  }

  const target = aim?.target && board.cities[aim.target.id];
  const tip = target ?? hand.pointer;
  for (const { id } of aim?.sources ?? []) {
    const from = board.cities[id];
    if (from && tip) drawArrow(brush, from, tip, target ? CLEARANCE : 0, PALETTE.cream, target ? 1 : 0.7);
  }
  for (const order of hand.click?.held ?? []) if (order.type === 'send') drawOrder(brush, board, order, 1);

  const box = selectionBox(hand);
  if (box && moment.viewer !== null) brush.box(box, PALETTE.cream);
}
