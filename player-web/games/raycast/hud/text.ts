// All that Fortaleza's own screens say.

import { catalogue } from 'sala/page';
import type { ItemKind } from '#common/games/raycast/map.ts';
import type { WeaponName } from '#common/games/raycast/tuning.ts';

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
  captures: 'Flags',
  kills: 'Kills',
  deaths: 'Deaths',
  treasure: 'Treasure',
  player: 'Player',
  scores: 'Scores',
  feed: 'Latest kills',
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
  flags: {
    ours: 'your flag',
    theirs: 'the enemy flag',
    of: (team: string): string => `the flag of ${team}`,
    taken: (name: string, flag: string): string => `${isolated(name)} has ${flag}`,
    dropped: (name: string, flag: string): string => `${isolated(name)} dropped ${flag}`,
    returned: (name: string, flag: string): string => `${isolated(name)} returned ${flag}`,
    captured: (name: string, flag: string): string => `${isolated(name)} captured ${flag}!`,
    wentHome: (flag: string): string => `Back at home: ${flag}`,
    status: { home: 'Flag at home', carried: 'Flag taken', dropped: 'Flag dropped' },
    run: 'Bring it to your own flag!',
    wait: 'Your own flag must be at home to score',
    overtime: 'Overtime: the next capture wins',
  },
  grip: {
    click: 'Click to play',
    keys: 'or just use the arrow keys',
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

const es: typeof en = {
  view: 'El castillo, en primera persona',
  overhead: 'El castillo desde arriba',
  minimap: 'Tus alrededores desde arriba',
  mapOf: () => 'Un plano del castillo',
  weapons: {
    knife: 'Cuchillo',
    pistol: 'Pistola',
    machine_gun: 'Metralleta',
    chain_gun: 'Ametralladora',
    rocket_launcher: 'Lanzacohetes',
  },
  items: {
    food: 'Un plato caliente',
    medkit: 'Botiquín',
    blood: 'Un sorbo de sangre',
    bullets: 'Balas',
    machine_gun: '¡Metralleta!',
    chain_gun: '¡Ametralladora!',
    rocket_launcher: '¡Lanzacohetes!',
    key: '¡La llave!',
    cross: 'Cruz de oro',
    cup: 'Copa de oro',
    chest: 'Cofre del tesoro',
    crown: '¡La corona!',
  },
  health: 'Salud',
  lives: 'Vidas',
  unlimited: 'Ilimitadas',
  bullets: 'Balas',
  weapon: 'Arma',
  key: 'Llave',
  captures: 'Banderas',
  kills: 'Bajas',
  deaths: 'Muertes',
  treasure: 'Tesoro',
  player: 'Nombre',
  scores: 'Marcador',
  feed: 'Últimas bajas',
  formerPlayer: 'Alguien que se fue',
  doors: { open: 'Abrir', unlock: 'Usar la llave', locked: 'Esta puerta necesita una llave' },
  secret: '¡Un pasadizo secreto!',
  slew: (name) => `Eliminaste a ${isolated(name)}`,
  killedBy: (name) => `Te eliminó ${isolated(name)}`,
  ownRocket: 'Víctima de su propio cohete',
  yourRocket: 'Víctima de tu propio cohete',
  livesLeft: (lives) => {
    if (lives === null) return 'Vuelves en un momento';
    return ['No quedan vidas', 'Queda una vida'][lives] ?? `Quedan ${lives} vidas`;
  },
  flags: {
    ours: 'tu bandera',
    theirs: 'la bandera rival',
    of: (team) => `la bandera del ${team}`,
    taken: (name, flag) => `${isolated(name)} tiene ${flag}`,
    dropped: (name, flag) => `${isolated(name)} soltó ${flag}`,
    returned: (name, flag) => `${isolated(name)} recuperó ${flag}`,
    captured: (name, flag) => `¡${isolated(name)} capturó ${flag}!`,
    wentHome: (flag) => `Vuelve a su sitio ${flag}`,
    status: { home: 'Bandera en su sitio', carried: 'Bandera robada', dropped: 'Bandera caída' },
    run: '¡Llévala hasta tu bandera!',
    wait: 'Para puntuar, tu bandera debe estar en su sitio',
    overtime: 'Prórroga: gana la próxima captura',
  },
  grip: {
    click: 'Haz clic para jugar',
    keys: 'o usa las flechas',
  },
  watch: {
    title: 'Mirando',
    out: 'Estás fuera',
    everyone: 'Todos',
    previous: 'Persona anterior',
    next: 'Persona siguiente',
    map: 'Mapa',
    leave: 'Salir',
    behind: (seconds) => `${seconds} s de retraso`,
    why: (seconds) =>
      `El público ve la ronda con ${seconds} s de retraso, para que nadie pueda dar pistas a quien juega.`,
  },
};

export const text = catalogue({ en, es });
