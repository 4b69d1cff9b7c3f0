// What Conquista's controls are called, in the help and on the screen.

import { catalogue } from 'sala/page';
import { SQUAD } from '#common/games/conquista/tuning.ts';

const en = {
  actions: {
    squad: `Send ${SQUAD} troops`,
    half: 'Send half',
    all: 'Send all',
    upgrade: 'Upgrade the selection',
    selectAll: 'Select all your cities',
    mark: 'Ping a place for your team',
  },
  fixed: [
    { keys: ['Click', 'Drag'], does: 'Send troops from your city to another' },
    { keys: ['Double click'], does: 'Upgrade your city' },
    { keys: ['Drag a box', 'Shift+click'], does: 'Select several cities' },
    { keys: ['Esc', 'Right click'], does: 'Clear the selection' },
  ],
  touch: [
    { keys: ['Tap', 'Drag'], does: 'Send troops from your city to another' },
    { keys: ['Double tap', 'Upgrade'], does: 'Upgrade your city' },
    { keys: ['Tap the land'], does: 'Clear the selection' },
    { keys: ['Pin, then tap'], does: 'Ping a place for your team' },
    { keys: ['Pinch'], does: 'Zoom' },
    { keys: ['Drag the land'], does: 'Move about, once zoomed in' },
  ],
  buttons: { upgrade: 'Upgrade', selectAll: 'Select all' },
  hints: {
    select: 'Tap your blue city, or drag from it',
    selectOwn: 'Tap your city: it has a white ring',
    mark: 'Tap the place to ping',
    target: 'Now tap where to march',
    upgrade: 'Double-tap a city with a gold mark to upgrade it',
  },
};

const es: typeof en = {
  actions: {
    squad: `Enviar ${SQUAD} tropas`,
    half: 'Enviar la mitad',
    all: 'Enviar todas',
    upgrade: 'Mejorar la selección',
    selectAll: 'Seleccionar todas tus ciudades',
    mark: 'Señalar un lugar a tu equipo',
  },
  fixed: [
    { keys: ['Clic', 'Arrastrar'], does: 'Enviar tropas de tu ciudad a otra' },
    { keys: ['Doble clic'], does: 'Mejorar tu ciudad' },
    { keys: ['Trazar un marco', 'Mayús+clic'], does: 'Seleccionar varias ciudades' },
    { keys: ['Esc', 'Clic derecho'], does: 'Quitar la selección' },
  ],
  touch: [
    { keys: ['Tocar', 'Arrastrar'], does: 'Enviar tropas de tu ciudad a otra' },
    { keys: ['Doble toque', 'Mejorar'], does: 'Mejorar tu ciudad' },
    { keys: ['Tocar el campo'], does: 'Quitar la selección' },
    { keys: ['Chincheta y tocar'], does: 'Señalar un lugar a tu equipo' },
    { keys: ['Pellizcar'], does: 'Acercar o alejar' },
    { keys: ['Arrastrar el campo'], does: 'Moverse por el mapa, tras acercarlo' },
  ],
  buttons: { upgrade: 'Mejorar', selectAll: 'Elegir todas' },
  hints: {
    select: 'Toca tu ciudad azul, o arrastra desde ella',
    selectOwn: 'Toca tu ciudad: lleva un anillo blanco',
    mark: 'Toca el lugar que quieres señalar',
    target: 'Ahora toca adónde marchar',
    upgrade: 'Doble toque en una marca dorada para mejorar',
  },
};

export const orderText = catalogue({ en, es });
