// The words of what a game of someone's own gets by default.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  scores: 'Scores',
  score: 'Score',
  yourTurn: 'Your turn',
  waitingFor: 'Waiting for',
  forfeit: 'The others have left.',
  ways: { up: 'Go up', down: 'Go down', left: 'Go left', right: 'Go right' },
  stick: 'Left thumb',
  move: 'Move',
  choose: { click: 'Click', tap: 'Tap', does: 'Choose' },
  field: 'The field of play',
};

const es: typeof en = {
  scores: 'Marcador',
  score: 'Puntos',
  yourTurn: 'Te toca',
  waitingFor: 'Esperando a',
  forfeit: 'Los demás se han ido.',
  ways: { up: 'Subir', down: 'Bajar', left: 'Ir a la izquierda', right: 'Ir a la derecha' },
  stick: 'Pulgar izquierdo',
  move: 'Moverse',
  choose: { click: 'Clic', tap: 'Toque', does: 'Elegir' },
  field: 'El campo de juego',
};

export const hudText = catalogue({ en, es });
