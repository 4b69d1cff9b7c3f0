import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Cell } from '#common/games/raycast/layout.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { MapDocument } from '#web/editor/state/document.ts';
import { draft } from '../draft.ts';
import { anyCell, anyMap, anyTile, mapOf, SEEDED } from '../grid/testing/maps.ts';
import { Easel, TOOLS, type Tool } from './easel.ts';
import { type Modifiers, press } from './gestures.ts';

const at = (row: number, column: number): Cell => ({ row, column });

function easelWith(map: RaycastMap, tool: Tool): Easel {
  const easel = new Easel(new MapDocument(map));
  easel.use(tool);
  return easel;
}

function drag(easel: Easel, from: Cell, to: Cell, modifiers?: Modifiers): readonly string[] {
  const gesture = press(easel, from, modifiers);
  gesture?.move?.(to);
  gesture?.end?.(to);
  return easel.document.settled.value.rows;
}

test('any gesture leaves a sound map and is one step at most, and a cancelled drag is none', () => {
  const anyGesture = fc.record({
    tool: fc.constantFrom(...TOOLS),
    tile: anyTile,
    symmetry: fc.record({ across: fc.boolean(), down: fc.boolean() }),
    modifiers: fc.record({ shift: fc.boolean(), alt: fc.boolean() }),
    from: anyCell,
    path: fc.array(anyCell, { maxLength: 4 }),
    cancelled: fc.boolean(),
  });
  fc.assert(
    fc.property(anyMap, fc.array(anyGesture), (map, gestures) => {
      const easel = easelWith(map, 'brush');
      const { document } = easel;
      const steps = [map];
      for (const { tool, tile, symmetry, modifiers, from, path, cancelled } of gestures) {
        easel.choose(tile);
        easel.use(tool);
        easel.symmetry.value = symmetry;
        if (tool === 'move') easel.selection.select({ ...at(0, 0), width: map.width, height: 1 });
        const gesture = press(easel, from, modifiers);
        for (const cell of path) gesture?.move?.(cell);
        if (cancelled) gesture?.cancel?.();
        else gesture?.end?.(from);
        const after = document.map.value;
        expect(draft.parse(after)).toEqual(document.settled.value);
        if (gesture && cancelled) expect(after).toBe(steps.at(-1));
        if (after !== steps.at(-1)) steps.push(after);
      }
      for (const step of steps.toReversed()) {
        expect(document.map.value).toBe(step);
        document.undo();
      }
    }),
    SEEDED,
  );
});

test('Shift joins a stroke to the last, and the right button erases with any tool', () => {
  const easel = easelWith(mapOf('.....'), 'brush');
  drag(easel, at(0, 0), at(0, 0));
  expect(drag(easel, at(0, 3), at(0, 3), { shift: true })).toEqual(['XXXX.']);
  easel.use('fill');
  expect(drag(easel, at(0, 1), at(0, 2), { secondary: true })).toEqual(['X..X.']);
});

test('a room is mirrored, and stops at the edge of the map', () => {
  const easel = easelWith(mapOf('.......', '.k.....', '.......'), 'room');
  easel.toggleMirror('across');
  expect(drag(easel, at(0, 2), at(9, -9))).toEqual(['XXX.XXX', 'XkX.X.X', 'XXX.XXX']);
});

test('a wall keeps the fill in hand, and anything else brings back the brush', () => {
  const easel = easelWith(mapOf('Bk'), 'fill');
  press(easel, at(0, 0), { alt: true });
  expect([easel.tile.value, easel.tool.value]).toEqual(['blue_wall', 'fill']);
  press(easel, at(0, 1), { alt: true });
  expect([easel.tile.value, easel.tool.value]).toEqual(['key', 'brush']);
});

test('what is moved on uncovers what it hid, stops at the edge, and with Alt leaves a copy', () => {
  const easel = easelWith(mapOf('kDXX...'), 'move');
  drag(easel, at(0, 0), at(0, 1));
  expect(drag(easel, at(0, 0), at(0, 2))).toEqual(['..kD...']);
  expect(drag(easel, at(0, 2), at(5, 20))).toEqual(['..XX.kD']);
  expect(drag(easel, at(0, 5), at(0, 0), { alt: true })).toEqual(['kDXX.kD']);
  easel.document.undo();
  expect(easel.selection.area.value).toBeNull();
});

test('an area is cut, pasted as near as fits, flipped and deleted', () => {
  const easel = easelWith(mapOf('kD..X'), 'move');
  const { selection, document } = easel;
  drag(easel, at(0, 0), at(0, 1));
  selection.cut();
  selection.paste(at(0, 4));
  expect(document.map.value.rows).toEqual(['...kD']);
  selection.flip('across');
  expect(document.map.value.rows).toEqual(['...Dk']);
  selection.remove();
  expect(document.map.value.rows).toEqual(['....X']);
  selection.flip('across');
  expect(document.map.value.rows).toEqual(['X....']);
});
