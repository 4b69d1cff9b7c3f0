// All that Fortaleza's own screens say.

import type { ItemKind } from '#common/games/raycast/map.ts';
import type { WeaponName } from '#common/games/raycast/tuning.ts';
import { catalogue } from '#web/text/catalogue.ts';

/** Sets a player's name apart, so that one written right to left cannot reorder its sentence. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

const weapons: Record<WeaponName, string> = {
  knife: 'Knife',
  pistol: 'Pistol',
  machine_gun: 'Machine gun',
  chain_gun: 'Chain gun',
  rocket_launcher: 'Rocket launcher',
};

const items: Record<ItemKind, string> = {
  food: 'A hot meal',
  medkit: 'Medkit',
  blood: 'A sip of blood',
  bullets: 'Bullets',
  machine_gun: 'Machine gun!',
  chain_gun: 'Chain gun!',
  rocket_launcher: 'Rocket launcher!',
  key: 'The key!',
  cross: 'Golden cross',
  cup: 'Golden cup',
  chest: 'Treasure chest',
  crown: 'The crown!',
};

const en = {
  view: 'The castle, in first person',
  overhead: 'The castle from above',
  minimap: 'Your surroundings from above',
  mapOf: (name: string): string => `A plan of ${name}`,
  weapons,
  items,
  health: 'Health',
  lives: 'Lives',
  unlimited: 'Unlimited',
  bullets: 'Bullets',
  weapon: 'Weapon',
  key: 'Key',
  kills: 'Kills',
  deaths: 'Deaths',
  treasure: 'Treasure',
  player: 'Player',
  scores: 'Scores',
  feed: 'Latest kills',
  timeLeft: 'Time left',
  ping: (ms: number | null): string => `Ping ${ms ?? '–'} ms`,
  formerPlayer: 'Player who left',
  doors: { open: 'Open', unlock: 'Unlock', locked: 'This door needs a key' },
  secret: 'A secret passage!',
  slew: (name: string): string => `You killed ${isolated(name)}`,
  killedBy: (name: string): string => `Killed by ${isolated(name)}`,
  ownRocket: 'Blown up by their own rocket',
  yourRocket: 'Blown up by your own rocket',
  livesLeft: (lives: number | null): string => {
    if (lives === null) return 'Back in a moment';
    return ['No lives left', 'One life left'][lives] ?? `${lives} lives left`;
  },
  grip: {
    click: 'Click to play',
    keys: 'or just use the arrow keys',
    sensitivity: 'Mouse speed',
    legend: [
      ['{KeyW}{KeyA}{KeyS}{KeyD}', 'move'],
      ['Space', 'fire'],
      ['{KeyE}', 'open'],
      ['Tab', 'scores'],
    ] as const,
  },
  watch: {
    title: 'Watching',
    out: 'You are out',
    everyone: 'Everyone',
    previous: 'Previous player',
    next: 'Next player',
    map: 'Map',
    leave: 'Leave',
    behind: (seconds: number): string => `${seconds} s behind`,
    why: (seconds: number): string =>
      `Spectators see the round ${seconds} s late, so that nobody can tip off a player.`,
  },
};

export const words = catalogue({ en, es: en });
