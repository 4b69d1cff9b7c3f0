// The words of a round. They load with its screens, apart from those that the first screen needs.

import { catalogue } from 'sala/page';

const en = {
  street: 'The street',
  you: 'You',
  sumashu: 'Sumashu!',
  brace: 'Get ready…',
  jump: 'Jump!',
  stolen: 'Stolen!',
  dodged: 'Softened!',
  carrier: (name: string): string => `${name} has the bowl`,
  noCarrier: 'Grab the bowl!',
  run: 'Run',
  jumpKey: 'Jump',
  attack: 'Attack',
};

const es: typeof en = {
  street: 'La calle',
  you: 'Tú',
  sumashu: '¡Sumashu!',
  brace: 'Prepárate…',
  jump: '¡Salta!',
  stolen: '¡Robado!',
  dodged: '¡Amortiguado!',
  carrier: (name) => `${name} tiene el tazón`,
  noCarrier: '¡Atrapa el tazón!',
  run: 'Correr',
  jumpKey: 'Saltar',
  attack: 'Atacar',
};

export const text = catalogue({ en, es });
