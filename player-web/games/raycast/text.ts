// What the shell says of Fortaleza. The words of a round are in hud/text.ts, off the first screen.

import { type AwardText, catalogue, type GameText } from 'sala/page';
import doors from '#assets/raycast/pictures/lesson-doors.svg?no-inline';
import fight from '#assets/raycast/pictures/lesson-fight.svg?no-inline';
import supplies from '#assets/raycast/pictures/lesson-supplies.svg?no-inline';
import survive from '#assets/raycast/pictures/lesson-survive.svg?no-inline';
import type { RaycastAward } from '#common/games/raycast/awards.ts';
import type { RaycastEnding } from '#common/games/raycast/view.ts';

const LIVES = [1, 3, 5, 9];
const TIME_LIMITS = [2, 5, 10, 15];
const CAPTURES = [1, 3, 5];
const DELAYS = [0, 3, 10];

const en: GameText = {
  title: 'Fortaleza',
  tagline: 'Stalk a torch-lit castle, grab the big guns and be the last one standing.',
  lessons: [
    {
      title: 'Shoot first',
      text: 'Turn to aim, and press {fire}. Shots hurt most from close by, and a rocket hurts you too.',
      picture: fight,
    },
    {
      title: 'Take what you find',
      text: 'Walk over guns, bullets, food and treasure. Every gun draws on the same bullets.',
      picture: supplies,
    },
    {
      title: 'Try every door',
      text: '{use} opens a door. A locked one takes a key, and some walls are doors in disguise.',
      picture: doors,
    },
    {
      title: 'Outlive them all',
      text: 'The last player with a life left wins. With unlimited lives, the most kills do.',
      picture: survive,
    },
  ],
  settings: [
    {
      name: 'mode',
      label: 'Mode',
      options: [
        { value: 'deathmatch', label: 'Deathmatch' },
        { value: 'flag', label: 'Capture the flag' },
      ],
    },
    {
      name: 'captures',
      label: 'Captures to win',
      when: { mode: 'flag' },
      options: CAPTURES.map((value) => ({ value, label: String(value) })),
    },
    {
      name: 'friendlyFire',
      label: 'Friendly fire',
      forTeams: true,
      options: [
        { value: false, label: 'Off' },
        { value: true, label: 'On' },
      ],
    },
    {
      name: 'lives',
      label: 'Lives',
      when: { mode: 'deathmatch' },
      options: [
        ...LIVES.map((value) => ({ value, label: String(value) })),
        { value: 'unlimited', label: 'Unlimited' },
      ],
    },
    {
      name: 'timeLimit',
      label: 'Time limit',
      options: TIME_LIMITS.map((value) => ({ value, label: `${value} minutes` })),
    },
    {
      name: 'sight',
      label: 'Players are sent',
      options: [
        { value: 'line', label: 'What is in sight' },
        { value: 'all', label: 'Everything' },
      ],
    },
    {
      name: 'delay',
      label: 'Spectators',
      options: DELAYS.map((value) => ({ value, label: value === 0 ? 'Live' : `${value} s behind` })),
    },
  ],
  figures: [
    { name: 'captures', label: 'Captures', optional: true },
    { name: 'defences', label: 'Defences', optional: true },
    { name: 'kills', label: 'Kills' },
    { name: 'treasure', label: 'Treasure' },
    { name: 'deaths', label: 'Deaths' },
    { name: 'fired', label: 'Bullets fired' },
  ],
  rankedBy: 'Ranked by staying in, then kills, then treasure, then fewer deaths.',
  teamsRankedBy: 'Teams rank by staying in, then by their kills, or in capture the flag their captures.',
  awards: {
    runner: {
      title: 'Flag runner',
      reason: (count) => (count === 1 ? 'The only capture' : `${count} captures`),
    },
    defender: { title: 'Best defender', reason: (count) => `Saved the flag ${count} times` },
    slayer: { title: 'Slayer', reason: (count) => `${count} kills` },
    untouchable: { title: 'Untouchable', reason: (count) => `${count} kills, and never fell` },
    hoarder: { title: 'Treasure hunter', reason: (count) => `${count} in treasure` },
  } satisfies Record<RaycastAward, AwardText>,
  teamEndings: { survivor: 'The last team standing wins.' },
  endings: {
    survivor: 'The last one standing wins, and whoever lasted longer ranks higher.',
    time: 'Time ran out.',
    captures: 'It reached the capture limit.',
    overtime: 'A capture in overtime decided it.',
  } satisfies Record<RaycastEnding, string>,
};

const es: GameText = {
  title: 'Fortaleza',
  tagline: 'Acecha en un castillo a la luz de las antorchas, ármate bien y sobrevive al resto.',
  mapNames: {
    'The Bastions': 'Los Baluartes',
    'The Granary': 'El Granero',
    'The Sluice': 'La Esclusa',
    'The Cistern': 'El Aljibe',
    'The Citadel': 'La Ciudadela',
    'The Cloister': 'El Claustro',
    'The Crypt': 'La Cripta',
    'The Keep': 'El Torreón',
    'The Manor': 'La Mansión',
  },
  lessons: [
    {
      title: 'Dispara primero',
      text: 'Gira para apuntar y pulsa {fire}. De cerca haces más daño, y un cohete también te hiere a ti.',
      picture: fight,
    },
    {
      title: 'Recógelo todo',
      text: 'Pasa sobre armas, balas, comida y tesoros. Todas las armas usan las mismas balas.',
      picture: supplies,
    },
    {
      title: 'Prueba cada puerta',
      text: '{use} abre una puerta. Si tiene cerradura, necesitas una llave. Algunos muros son puertas ocultas.',
      picture: doors,
    },
    {
      title: 'Sobrevive',
      text: 'Gana la última persona con vida. Con vidas ilimitadas, gana quien cause más bajas.',
      picture: survive,
    },
  ],
  settings: [
    {
      name: 'mode',
      label: 'Modo',
      options: [
        { value: 'deathmatch', label: 'A muerte' },
        { value: 'flag', label: 'Captura la bandera' },
      ],
    },
    {
      name: 'captures',
      label: 'Capturas para ganar',
      when: { mode: 'flag' },
      options: CAPTURES.map((value) => ({ value, label: String(value) })),
    },
    {
      name: 'friendlyFire',
      label: 'Fuego amigo',
      forTeams: true,
      options: [
        { value: false, label: 'Desactivado' },
        { value: true, label: 'Activado' },
      ],
    },
    {
      name: 'lives',
      label: 'Vidas',
      when: { mode: 'deathmatch' },
      options: [
        ...LIVES.map((value) => ({ value, label: String(value) })),
        { value: 'unlimited', label: 'Ilimitadas' },
      ],
    },
    {
      name: 'timeLimit',
      label: 'Tiempo límite',
      options: TIME_LIMITS.map((value) => ({ value, label: `${value} minutos` })),
    },
    {
      name: 'sight',
      label: 'Cada cual recibe',
      options: [
        { value: 'line', label: 'Lo que tiene a la vista' },
        { value: 'all', label: 'Todo' },
      ],
    },
    {
      name: 'delay',
      label: 'Público',
      options: DELAYS.map((value) => ({ value, label: value === 0 ? 'En directo' : `${value} s después` })),
    },
  ],
  figures: [
    { name: 'captures', label: 'Capturas', optional: true },
    { name: 'defences', label: 'Defensas', optional: true },
    { name: 'kills', label: 'Bajas' },
    { name: 'treasure', label: 'Tesoro' },
    { name: 'deaths', label: 'Muertes' },
    { name: 'fired', label: 'Disparos' },
  ],
  rankedBy: 'Cuenta seguir en juego; luego las bajas, el tesoro y tener menos muertes.',
  teamsRankedBy: 'Entre equipos cuenta seguir en juego; luego las bajas o, con banderas, las capturas.',
  awards: {
    runner: {
      title: 'Portabanderas',
      reason: (count) => (count === 1 ? 'La única captura' : `${count} capturas`),
    },
    defender: { title: 'Mejor defensa', reason: (count) => `Salvó la bandera ${count} veces` },
    slayer: { title: 'Letal', reason: (count) => `${count} bajas` },
    untouchable: { title: 'Intocable', reason: (count) => `${count} bajas, sin caer nunca` },
    hoarder: { title: 'Cazatesoros', reason: (count) => `${count} en tesoros` },
  } satisfies Record<RaycastAward, AwardText>,
  teamEndings: { survivor: 'Gana el último equipo en pie.' },
  endings: {
    survivor: 'Gana quien queda en pie, y quien aguantó más queda más arriba.',
    time: 'Se acabó el tiempo.',
    captures: 'Logró todas las capturas que hacían falta.',
    overtime: 'Lo decidió una captura en la prórroga.',
  } satisfies Record<RaycastEnding, string>,
};

export const text = catalogue({ en, es });
