// Every colour in Fortaleza: ramps from dark to light, laid end to end as art.ts says.

import { FIRST_GLOWING, LIVERY } from './art.ts';

/** A run of palette indices, dark to light. */
export interface Ramp {
  readonly first: number;
  readonly length: number;
}

const SHADES = 12;

/** A few stops of each ramp. Shadows lean to violet and lights to yellow, as they do by torchlight. */
const MATTE = {
  stone: [0x14111c, 0x3a3541, 0x6b6467, 0x9e9488, 0xd9cdb4],
  slate: [0x0c0e22, 0x1d2a52, 0x34508a, 0x5c82b5, 0xaac8e0],
  wood: [0x190d12, 0x43241b, 0x764524, 0xab7238, 0xe0b068],
  iron: [0x090810, 0x1c1d2b, 0x363b4e, 0x606b82, 0xb4c0d0],
  steel: [0x1b1c2e, 0x464f6a, 0x8390a6, 0xc3cdd6, 0xffffff],
  gold: [0x35170f, 0x864512, 0xd48c1a, 0xfbd040, 0xfffbd0],
  leather: [0x150a0e, 0x391c18, 0x65361f, 0x945c33, 0xcf9c62],
  skin: [0x30141c, 0x7c3c32, 0xc07650, 0xeaac7c, 0xffe4bc],
  red: [0x1f0714, 0x620f22, 0xb01e28, 0xec4c38, 0xffb094],
  moss: [0x0b1616, 0x1d3a23, 0x3e672b, 0x779d3a, 0xcfdf7c],
  bone: [0x261d24, 0x665550, 0xaa9a82, 0xe0d4b4, 0xfffdf0],
  water: [0x09142c, 0x123c68, 0x1f74a8, 0x56bcd8, 0xdcfaff],
  copper: [0x260e10, 0x6c2a16, 0xb85a1e, 0xee9838, 0xffe0a0],
  flagstone: [0x130f18, 0x312a33, 0x564c4e, 0x83756c, 0xc0b09a],
} as const;

/** These fill the palette from `FIRST_GLOWING` to its end. */
const GLOWING = {
  fire: { length: 8, stops: [0x8c1810, 0xe8501a, 0xffa028, 0xffe468, 0xfffff0] },
  magic: { length: 4, stops: [0x2468e0, 0x58d4ff, 0xf0ffff] },
  night: { length: 4, stops: [0x0c1038, 0x1a2862, 0x3c5098] },
} as const;

export type RampName = keyof typeof MATTE | keyof typeof GLOWING | 'livery';

function mix(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** `length` colours, spread evenly through the stops. */
export function gradient(stops: readonly number[], length: number): number[] {
  return Array.from({ length }, (_, step) => {
    const along = (step / (length - 1)) * (stops.length - 1);
    return mix(stops[Math.floor(along)] ?? 0, stops[Math.ceil(along)] ?? 0, along % 1);
  });
}

function layOut(): { colours: number[]; ramps: Record<string, Ramp> } {
  const colours = new Array<number>(256).fill(0);
  const ramps: Record<string, Ramp> = {};
  const add = (name: string, stops: readonly number[], ramp: Ramp): number => {
    colours.splice(ramp.first, ramp.length, ...gradient(stops, ramp.length));
    ramps[name] = ramp;
    return ramp.first + ramp.length;
  };
  let first = 1;
  for (const [name, stops] of Object.entries(MATTE)) first = add(name, stops, { first, length: SHADES });
  add('livery', MATTE.red, LIVERY);
  first = FIRST_GLOWING;
  for (const [name, { stops, length }] of Object.entries(GLOWING))
    first = add(name, stops, { first, length });
  return { colours, ramps };
}

const { colours, ramps } = layOut();

/** 256 colours as 0xRRGGBB. Unused entries are black. */
export const PALETTE: readonly number[] = colours;

export const RAMPS = ramps as Readonly<Record<RampName, Ramp>>;

/** The palette index at a brightness from 0 to 1 along a ramp. */
export function tone(name: RampName, brightness: number): number {
  const { first, length } = RAMPS[name];
  return first + Math.max(0, Math.min(length - 1, Math.round(brightness * (length - 1))));
}

/** Outlines, and the deepest shadow. */
export const INK = tone('iron', 0);

/** A colour moved up or down its own ramp, or carried over to another. What glows stays as it is. */
export function shade(index: number, steps: number, onto?: RampName): number {
  if (index === 0 || index >= FIRST_GLOWING) return index;
  const own = index >= LIVERY.first ? LIVERY : { first: index - ((index - 1) % SHADES), length: SHADES };
  const { first, length } = onto ? RAMPS[onto] : own;
  return first + Math.max(0, Math.min(length - 1, index - own.first + Math.round(steps)));
}
