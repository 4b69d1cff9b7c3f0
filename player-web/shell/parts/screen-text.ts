// The catalogue of what depends on the screen: a finger's wording, full screen and the projector.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  fullScreen: 'Full screen',
  bigScreen: 'Big screen',
  more: 'More',
  pause: 'Pause',
  touch: {
    whenReady: 'Tap when ready',
    isReady: 'Ready! Tap to undo',
    playAgain: 'Play again',
    saySomething: 'Say something',
  },
};

const es: typeof en = {
  fullScreen: 'Pantalla completa',
  bigScreen: 'Proyector',
  more: 'Más',
  pause: 'Pausa',
  touch: {
    whenReady: '¿Todo listo? Toca aquí',
    isReady: '¡Todo listo! Toca para anular',
    playAgain: 'Jugar otra vez',
    saySomething: 'Di algo',
  },
};

export const screenText = catalogue<typeof en>({ en, es });
