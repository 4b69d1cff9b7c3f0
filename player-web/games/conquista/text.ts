// All that Conquista says.

import { type AwardText, catalogue, type GameText } from 'sala/page';
import conquer from '#assets/conquista/pictures/conquer.svg?no-inline';
import grow from '#assets/conquista/pictures/grow.svg?no-inline';
import send from '#assets/conquista/pictures/send.svg?no-inline';
import upgrade from '#assets/conquista/pictures/upgrade.svg?no-inline';
import type { ConquistaAward } from '#common/games/conquista/awards.ts';
import { SQUAD } from '#common/games/conquista/tuning.ts';
import type { ConquistaEnding } from '#common/games/conquista/view.ts';

const TIME_LIMITS = [3, 5, 10, 15, 30];
const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

const en = {
  title: 'Conquista',
  tagline: 'Raise cities, march armies and paint the map your colour.',
  lessons: [
    {
      title: 'Cities raise troops',
      text: 'Yours are blue, or in a team ringed in white. Each grows until the ring around its number is full.',
      picture: grow,
    },
    {
      title: 'Send them out',
      text: 'Click or tap your city and then any other, or drag. Troops fight one for one, so send more than it holds.',
      picture: send,
    },
    {
      title: 'Build up',
      text: 'When the gold mark shows, click or tap the city twice. It costs troops, then grows faster and holds more.',
      picture: upgrade,
    },
    {
      title: 'Take it all',
      text: 'The last player left wins. If time runs out first, the largest population does.',
      picture: conquer,
    },
  ],
  settings: [
    {
      name: 'timeLimit',
      label: 'Time limit',
      options: TIME_LIMITS.map((value) => ({ value, label: `${value} minutes` })),
    },
    {
      name: 'fog',
      label: 'Fog',
      options: [
        { value: false, label: 'Clear' },
        { value: true, label: 'Fog of war' },
      ],
    },
  ],
  figures: [
    { name: 'cities', label: 'Cities' },
    { name: 'population', label: 'Population' },
    { name: 'captures', label: 'Captures' },
  ],
  teamsRankedBy: 'Teams rank by staying in, then by population.',
  awards: {
    comeback: {
      title: 'Greatest comeback',
      reason: (percent: number): string => `Won from ${percent}% behind`,
    },
    defender: { title: 'Best defender', reason: (troops: number): string => `Held off ${troops} troops` },
    ally: { title: 'Truest ally', reason: (troops: number): string => `Sent ${troops} troops to help` },
    conqueror: { title: 'Conqueror', reason: (cities: number): string => `Took ${cities} cities` },
  } satisfies Record<ConquistaAward, AwardText>,
  endings: {
    conquest: 'No rival is left on the map.',
    time: 'Time ran out, so the populations decide.',
  } satisfies Record<ConquistaEnding, string>,

  battlefield: 'The battlefield',
  mapOf: (name: string, cities: number): string => `${name}: a map of ${cities} cities`,
  strength: 'Each player’s population',
  formerPlayer: 'Player who left',
  disconnected: 'Disconnected',
  yourCity: 'Your city',
  sendHowMany: 'Send',
  modes: { 1: `${SQUAD} troops`, 2: 'Half', 3: 'All' },
  aim: (troops: number, seconds: number): string =>
    `${troops} ${troops === 1 ? 'troop' : 'troops'} · ${seconds.toLocaleString('en', TENTHS)} s`,
  levels: ['Hamlet', 'Village', 'Town', 'Castle', 'Citadel'],
  growth: (production: number, capacity: number): string => `+${production} a second, up to ${capacity}`,
  upgradeNow: (cost: number): string => `Double-click to upgrade for ${cost}`,
  upgradeLater: (cost: number): string => `An upgrade costs ${cost}`,
  hints: {
    select: 'Click your blue city',
    selectOwn: 'Click your city: it has a white ring',
    mark: 'Click the place to ping',
    target: 'Now click where to march',
    upgrade: 'Double-click a city with a gold mark to upgrade it',
  },
  refusals: {
    not_enough_population: 'Not enough troops',
    not_your_city: 'That city is no longer yours',
    top_level: 'A citadel can rise no higher',
    rate_limited: 'Too many orders at once',
  },
  refused: 'That order was refused',
  fallen: (name: string): string => `${name} is out`,
  out: {
    title: 'Your realm has fallen',
    text: 'The war goes on without you.',
    allied: 'Your team fights on. Stay to see what it sees, and to share its result.',
    watch: 'Keep watching',
    leave: 'Leave',
  },
  watching: 'Watching',
  watchingFog: 'You see only what every player does. The replay will show it all.',
  sides: { everyone: 'Everyone', previous: 'Previous player', next: 'Next player' },
  chart: { title: 'Population over time', start: 'Start', end: 'End' },
};

const es: typeof en & Pick<GameText, 'mapNames'> = {
  title: 'Conquista',
  tagline: 'Levanta ciudades, mueve ejércitos y pinta el mapa de tu color.',
  mapNames: {
    Symmetric: 'Simétrico',
    Archipelago: 'Archipiélago',
    Classic: 'Clásico',
    'Four Crowns': 'Cuatro Coronas',
    'High Pass': 'Paso Alto',
    'Knife Fight': 'Cuerpo a Cuerpo',
    Pentacle: 'Pentáculo',
    'Ring of Kings': 'Anillo de Reyes',
    Triskelion: 'Trisquel',
    'Two Shores': 'Dos Orillas',
  },
  lessons: [
    {
      title: 'Las ciudades dan tropas',
      text: 'Las tuyas son azules o, en equipo, llevan un anillo blanco. Cada una crece hasta llenar el anillo que rodea su número.',
      picture: grow,
    },
    {
      title: 'Envíalas',
      text: 'Pulsa tu ciudad y luego otra, o arrastra. Las tropas caen una por una: envía más de las que tenga.',
      picture: send,
    },
    {
      title: 'Mejora',
      text: 'Cuando veas la marca dorada, pulsa la ciudad dos veces. Cuesta tropas, pero crece más rápido y aloja más.',
      picture: upgrade,
    },
    {
      title: 'Conquístalo todo',
      text: 'Gana quien quede en pie. Si antes se acaba el tiempo, gana la mayor población.',
      picture: conquer,
    },
  ],
  settings: [
    {
      name: 'timeLimit',
      label: 'Tiempo límite',
      options: TIME_LIMITS.map((value) => ({ value, label: `${value} minutos` })),
    },
    {
      name: 'fog',
      label: 'Niebla',
      options: [
        { value: false, label: 'Despejado' },
        { value: true, label: 'Niebla de guerra' },
      ],
    },
  ],
  figures: [
    { name: 'cities', label: 'Ciudades' },
    { name: 'population', label: 'Población' },
    { name: 'captures', label: 'Capturas' },
  ],
  teamsRankedBy: 'Entre equipos cuenta seguir en juego, y luego la población.',
  awards: {
    comeback: { title: 'Mayor remontada', reason: (percent) => `Ganó tras ir un ${percent} % por detrás` },
    defender: { title: 'Mejor defensa', reason: (troops) => `Rechazó ${troops} tropas` },
    ally: { title: 'Mejor apoyo', reason: (troops) => `Envió ${troops} tropas de ayuda` },
    conqueror: { title: 'Más conquistas', reason: (cities) => `Tomó ${cities} ciudades` },
  },
  endings: {
    conquest: 'No queda ningún rival en el mapa.',
    time: 'Se acabó el tiempo, así que decide la población.',
  },

  battlefield: 'El campo de batalla',
  mapOf: (_name, cities) => `Un mapa de ${cities} ciudades`,
  strength: 'La población de cada bando',
  formerPlayer: 'Alguien que se fue',
  disconnected: 'Sin conexión',
  yourCity: 'Tu ciudad',
  sendHowMany: 'Enviar',
  modes: { 1: `${SQUAD} tropas`, 2: 'Mitad', 3: 'Todas' },
  aim: (troops, seconds) =>
    `${troops} ${troops === 1 ? 'tropa' : 'tropas'} · ${seconds.toLocaleString('es', TENTHS)} s`,
  levels: ['Aldea', 'Pueblo', 'Villa', 'Castillo', 'Ciudadela'],
  growth: (production, capacity) => `+${production.toLocaleString('es')} por segundo, hasta ${capacity}`,
  upgradeNow: (cost) => `Doble clic para mejorarla por ${cost}`,
  upgradeLater: (cost) => `Mejorarla cuesta ${cost}`,
  hints: {
    select: 'Haz clic en tu ciudad azul',
    selectOwn: 'Haz clic en tu ciudad: lleva un anillo blanco',
    mark: 'Haz clic en el lugar que quieres señalar',
    target: 'Ahora haz clic en el destino',
    upgrade: 'Haz doble clic en una ciudad con marca dorada para mejorarla',
  },
  refusals: {
    not_enough_population: 'No hay tropas suficientes',
    not_your_city: 'Esa ciudad ya no es tuya',
    top_level: 'Una ciudadela no puede mejorar más',
    rate_limited: 'Demasiadas órdenes a la vez',
  },
  refused: 'Esa orden fue rechazada',
  fallen: (name) => `${name} queda fuera`,
  out: {
    title: 'Tu reino ha caído',
    text: 'La guerra sigue sin ti.',
    allied: 'Tu equipo sigue luchando. Quédate para ver lo que ve y compartir su resultado.',
    watch: 'Seguir mirando',
    leave: 'Salir',
  },
  watching: 'Mirando',
  watchingFog: 'Solo ves lo que ven todos los bandos. La repetición lo mostrará todo.',
  sides: { everyone: 'Todos', previous: 'Bando anterior', next: 'Bando siguiente' },
  chart: { title: 'Evolución de la población', start: 'Inicio', end: 'Final' },
};

export const text = catalogue<typeof en>({ en, es });
