// The words of the panel that shows and changes a game's controls.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  devices: { keys: 'Keyboard', touch: 'Touch', pad: 'Gamepad' },
  device: 'Device',
  howTo: 'Choose a key to change it.',
  change: (action: string, key: string): string => `${action}: ${key}. Change`,
  waiting: 'Press a key',
  asking: (action: string): string => `Press the new key for “${action}”, or Esc to keep this one.`,
  bound: (action: string, key: string): string => `“${action}” is now ${key}.`,
  swapped: (action: string, key: string): string => `“${action}” had that key, and is now ${key}.`,
  reserved: 'That key belongs to the browser or the page. Press another, or Esc.',
  fixed: 'This game uses that key already. Press another, or Esc.',
  chat: 'T opens the chat. Press another key, or Esc.',
  reset: 'Reset the keys',
  wasReset: 'The keys are the usual ones again.',
  wake: 'Plug in a gamepad and press any button on it.',
  start: 'Get ready, play again, or pause an offline game',
  menus: 'Work the menus',
};

const es: typeof en = {
  devices: { keys: 'Teclado', touch: 'Táctil', pad: 'Mando' },
  device: 'Dispositivo',
  howTo: 'Elige una tecla para cambiarla.',
  change: (action, key) => `${action}: ${key}. Cambiar`,
  waiting: 'Pulsa una tecla',
  asking: (action) => `Pulsa la nueva tecla para «${action}», o Esc para dejar esta.`,
  bound: (action, key) => `«${action}» es ahora ${key}.`,
  swapped: (action, key) => `«${action}» tenía esa tecla, y ahora es ${key}.`,
  reserved: 'Esa tecla es del navegador o de la página. Pulsa otra, o Esc.',
  fixed: 'Este juego ya usa esa tecla. Pulsa otra, o Esc.',
  chat: 'La T abre el chat. Pulsa otra tecla, o Esc.',
  reset: 'Restablecer las teclas',
  wasReset: 'Las teclas vuelven a ser las de siempre.',
  wake: 'Conecta un mando y pulsa cualquiera de sus botones.',
  start: 'Prepararse, jugar otra vez o pausar una partida sin conexión',
  menus: 'Moverse por los menús',
};

export const controlsText = catalogue({ en, es });
