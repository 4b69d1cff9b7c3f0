// Fortaleza's view and input as Colyseus schemas: every field that Sala's pages get, in the smallest type
// that holds it. Names travel as their place in a list.

import { type SchemaType, schema, t } from '@colyseus/schema';
import { POSITION_STEPS } from '#common/games/raycast/tuning.ts';

/** 16 bits, in the rules' own steps. */
const position = () => t.quantized({ min: 0, max: 0xffff / POSITION_STEPS });
const degrees = () => t.quantized({ min: 0, max: 360, mode: 'wrap' });

export const Player = schema(
  {
    seat: t.uint8(),
    x: position(),
    y: position(),
    angle: degrees(),
    status: t.uint8(),
    health: t.uint8(),
    bullets: t.uint8(),
    weapon: t.uint8(),
    // The trigger lies flat, since a nested schema costs two more bytes whenever it changes.
    cooldown: t.uint8(),
    burst: t.uint8(),
    spent: t.boolean(),
    shots: t.uint16(),
    chosen: t.uint8(),
    /** A bit for each. */
    weapons: t.uint8(),
    key: t.boolean(),
    shielded: t.boolean(),
    /** -1 when they are unlimited. */
    lives: t.int8(),
    spawns: t.uint16(),
    kills: t.int16(),
    deaths: t.uint16(),
    treasure: t.uint16(),
    fired: t.uint16(),
  },
  'Player',
);

export const Door = schema(
  {
    row: t.uint8(),
    column: t.uint8(),
    kind: t.uint8(),
    locked: t.boolean(),
    open: t.quantized({ min: 0, max: 1, bits: 8 }),
  },
  'Door',
);

// These three are kept in maps, under their ids.
export const Item = schema({ kind: t.uint8(), x: position(), y: position() }, 'Item');
export const Rocket = schema({ seat: t.uint8(), x: position(), y: position(), angle: degrees() }, 'Rocket');
export const Body = schema({ seat: t.uint8(), x: position(), y: position(), fell: t.uint32() }, 'Body');

/** It has no tick and no acknowledgements: the header of each patch has a time and the client's own. */
export const State = schema(
  {
    players: t.array(Player),
    doors: t.array(Door),
    items: t.map(Item),
    rockets: t.map(Rocket),
    bodies: t.map(Body),
    secondsLeft: t.uint16(),
  },
  'State',
);
export type State = SchemaType<typeof State>;

export const Score = schema(
  { status: t.uint8(), lives: t.int8(), kills: t.int16(), deaths: t.uint16(), treasure: t.uint16() },
  'Score',
);

/** The same, for a `StateView`. Its players are in a map too, since a filtered array costs more. */
export const FilteredState = schema(
  {
    players: t.map(Player).view(),
    scores: t.array(Score),
    doors: t.array(Door),
    items: t.map(Item).view(),
    rockets: t.map(Rocket).view(),
    bodies: t.map(Body).view(),
    secondsLeft: t.uint16(),
  },
  'FilteredState',
);
export type FilteredState = SchemaType<typeof FilteredState>;

export const Input = schema(
  {
    forward: t.quantized({ min: -1, max: 1, bits: 8 }),
    strafe: t.quantized({ min: -1, max: 1, bits: 8 }),
    angle: degrees(),
    fire: t.boolean(),
    use: t.boolean(),
    /** -1 keeps the one that is chosen. */
    weapon: t.int8(),
    /** The tick that the player saw. The rules do their own rewinding, so Colyseus is spared it. */
    seen: t.uint32(),
  },
  'Input',
);
export type Input = SchemaType<typeof Input>;

/** Message types. A number is the shortest. */
export const READY = 0;
export const EFFECTS = 1;
