// The words of a round. They load with its screens, apart from those that the first screen needs.

import { catalogue } from '#web/text/catalogue.ts';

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
  ping: (ms: number): string => `Ping ${ms} ms`,
  run: 'Run',
  jumpKey: 'Jump',
  attack: 'Attack',
  caps: {
    first: { run: ['{KeyA}', '{KeyD}'] as const, jump: '{KeyW}', attack: '{KeyE}' },
    second: { run: ['←', '→'] as const, jump: '↑', attack: 'Enter' },
  },
};

export const hudText = catalogue({ en, es: en });
