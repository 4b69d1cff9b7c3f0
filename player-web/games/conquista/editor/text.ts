// All that Conquista's editor says.

import { catalogue } from 'sala/page';
import type { Finding } from '#common/games/conquista/map-checks.ts';
import { WORDING } from '#common/games/conquista/map-wording.ts';

const en = {
  palette: 'Cities',
  start: 'Start',
  startNote: 'A player begins here',
  levels: ['Hamlet', 'Village', 'Town', 'Castle', 'Citadel'],
  levelNote: (production: number, capacity: number): string => `+${production} a second, to ${capacity}`,

  tools: {
    title: 'Tools',
    select: 'Select and move',
    erase: 'Delete cities',
    pan: 'Move the view',
    snap: 'Snap to the grid',
  },
  steps: {
    place: 'Place a city',
    move: 'Move cities',
    change: 'Change cities',
    remove: 'Delete cities',
    twin: 'Add twins',
    resize: 'Resize the map',
  },
  hints: {
    empty: 'Drag a Start from the list of cities onto the map. Land rises around each city.',
    select: 'Drag a city to move it, or a box to select several. A right click deletes.',
    place: 'Click to place a city. Drag one to move it. A right click deletes.',
    erase: 'Click a city, or sweep over several, to delete them.',
    pan: 'Drag to move the view. The wheel zooms.',
    full: (most: number): string => `There is no room for more: a map may have ${most} cities.`,
  },

  symmetry: {
    title: 'Symmetry',
    none: 'No symmetry',
    across: 'Mirror left and right',
    down: 'Mirror top and bottom',
    both: 'Mirror both ways',
    turns: (count: number): string => `Repeat ${count} times around the middle`,
    complete: 'Add missing twins',
  },

  city: {
    title: 'Selection',
    none: 'Click a city to set its level, its population, and whether a player starts there.',
    one: (id: number, x: number, y: number): string => `City ${id} at ${x}, ${y}`,
    many: (count: number): string => `${count} cities`,
    level: 'Level',
    population: 'Population',
    mixed: 'Mixed',
    remove: 'Delete',
  },

  size: {
    title: 'Size',
    width: 'Width',
    height: 'Height',
    count: (count: number): string => (count === 1 ? '1 city' : `${count} cities`),
  },

  fairness: {
    title: 'Fairness',
    verdicts: { fair: 'Fair', uneven: 'Uneven', unfair: 'Unfair' },
    explanation: 'Each start’s share of the map, by how soon it could take each city.',
    none: 'With two starts, this shows how evenly the map treats them.',
    share: (share: number): string => `${Math.round(share * 100)}%`,
    start: (id: number): string => `City ${id}`,
  },

  problems: WORDING,

  finding(found: Finding): string {
    const [city, other] = found.cities;
    switch (found.code) {
      case 'too_few_starts':
        return `A map needs ${found.needed} starts, and this one has ${found.starts || 'none'}.`;
      case 'too_many_cities':
        return `There are ${found.count} cities, and a map may have ${found.most}.`;
      case 'city_outside':
        return `City ${city} is outside the map.`;
      case 'cities_overlap':
        return `City ${city} hides city ${other}. Keep them ${found.spacing} apart.`;
      case 'cities_close':
        return `Cities ${other} and ${city} are ${found.gap} apart. Below ${found.spacing} they are hard to tell apart.`;
    }
  },
};

const es: typeof en = {
  palette: 'Ciudades',
  start: 'Inicio',
  startNote: 'Aquí empieza alguien',
  levels: ['Aldea', 'Pueblo', 'Villa', 'Castillo', 'Ciudadela'],
  levelNote: (production, capacity) => `+${production.toLocaleString('es')}/s, hasta ${capacity}`,

  tools: {
    title: 'Herramientas',
    select: 'Seleccionar y mover',
    erase: 'Eliminar ciudades',
    pan: 'Mover la vista',
    snap: 'Ajustar a la cuadrícula',
  },
  steps: {
    place: 'Colocar una ciudad',
    move: 'Mover ciudades',
    change: 'Cambiar ciudades',
    remove: 'Eliminar ciudades',
    twin: 'Añadir gemelas',
    resize: 'Cambiar el tamaño del mapa',
  },
  hints: {
    empty: 'Arrastra un Inicio de la lista de ciudades al mapa. Alrededor de cada ciudad surge tierra.',
    select: 'Arrastra una ciudad para moverla, o traza un marco para elegir varias. El clic derecho elimina.',
    place: 'Haz clic para colocar una ciudad. Arrástrala para moverla. El clic derecho elimina.',
    erase: 'Haz clic en una ciudad, o pasa sobre varias, para eliminarlas.',
    pan: 'Arrastra para mover la vista. La rueda acerca y aleja.',
    full: (most) => `No caben más: un mapa puede tener ${most} ciudades.`,
  },

  symmetry: {
    title: 'Simetría',
    none: 'Sin simetría',
    across: 'Espejo de izquierda a derecha',
    down: 'Espejo de arriba abajo',
    both: 'Espejo en ambos sentidos',
    turns: (count) => `Repetir ${count} veces alrededor del centro`,
    complete: 'Completar gemelas',
  },

  city: {
    title: 'Selección',
    none: 'Haz clic en una ciudad para fijar su nivel, su población y si alguien empieza en ella.',
    one: (id, x, y) => `Ciudad ${id} en ${x}, ${y}`,
    many: (count) => `${count} ciudades`,
    level: 'Nivel',
    population: 'Población',
    mixed: 'Varía',
    remove: 'Eliminar',
  },

  size: {
    title: 'Tamaño',
    width: 'Ancho',
    height: 'Alto',
    count: (count) => (count === 1 ? '1 ciudad' : `${count} ciudades`),
  },

  fairness: {
    title: 'Equilibrio',
    verdicts: { fair: 'Justo', uneven: 'Desigual', unfair: 'Injusto' },
    explanation: 'La parte del mapa de cada inicio, según lo pronto que podría tomar cada ciudad.',
    none: 'Con dos inicios, aquí verás si el mapa los trata por igual.',
    share: (share) => `${Math.round(share * 100)}\u00a0%`,
    start: (id) => `Ciudad ${id}`,
  },

  problems: {
    bad_size: () => 'size debe ser dos números: [ancho, alto]',
    the_width: () => 'el ancho',
    the_height: () => 'el alto',
    city: (id) => `la ciudad ${id}`,
    key_of_city: (key, id) => `${key} de la ciudad ${id}`,
    too_many_cities: (count, most) => `hay ${count} ciudades, y un mapa puede tener ${most}`,
  },

  finding(found) {
    const [city, other] = found.cities;
    switch (found.code) {
      case 'too_few_starts':
        return `Un mapa necesita ${found.needed} inicios, y este ${found.starts ? `tiene ${found.starts}` : 'no tiene ninguno'}.`;
      case 'too_many_cities':
        return `Hay ${found.count} ciudades, y un mapa puede tener ${found.most}.`;
      case 'city_outside':
        return `La ciudad ${city} está fuera del mapa.`;
      case 'cities_overlap':
        return `La ciudad ${city} tapa la ciudad ${other}. Sepáralas al menos ${found.spacing}.`;
      case 'cities_close':
        return `Las ciudades ${other} y ${city} están a ${found.gap}. A menos de ${found.spacing} cuesta distinguirlas.`;
    }
  },
};

export const text = catalogue({ en, es });
