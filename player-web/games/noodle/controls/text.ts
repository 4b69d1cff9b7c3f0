// What Noodle Run's controls are called, in the help and on the screen.

import { catalogue } from 'sala/page';

const en = {
  actions: {
    left0: 'Run left',
    right0: 'Run right',
    jump0: 'Jump',
    attack0: 'Attack',
    left1: 'Run left (player 2)',
    right1: 'Run right (player 2)',
    jump1: 'Jump (player 2)',
    attack1: 'Attack (player 2)',
  },
  fixed: [
    { keys: ['Either set'], does: 'When you play alone' },
    { keys: ['Esc'], does: 'Pause an offline game' },
  ],
  touch: [
    { keys: ['Arrows'], does: 'Run. Your thumb can slide between them' },
    { keys: ['Green pad'], does: 'Jump. Hold it to go higher' },
    { keys: ['Pink pad'], does: 'Attack, and steal the bowl' },
  ],
};

const es: typeof en = {
  actions: {
    left0: 'Correr a la izquierda',
    right0: 'Correr a la derecha',
    jump0: 'Saltar',
    attack0: 'Atacar',
    left1: 'Correr a la izquierda (jugador 2)',
    right1: 'Correr a la derecha (jugador 2)',
    jump1: 'Saltar (jugador 2)',
    attack1: 'Atacar (jugador 2)',
  },
  fixed: [
    { keys: ['Cualquier grupo'], does: 'Si juegas a solas' },
    { keys: ['Esc'], does: 'Pausar una partida sin conexión' },
  ],
  touch: [
    { keys: ['Flechas'], does: 'Correr. El pulgar puede deslizarse entre ellas' },
    { keys: ['Botón verde'], does: 'Saltar. Mantenlo para subir más' },
    { keys: ['Botón rosa'], does: 'Atacar y robar el tazón' },
  ],
};

export const controlText = catalogue({ en, es });
