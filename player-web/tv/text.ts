// The big screen's catalogue, which is fetched with it.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  scan: 'Scan to play',
  live: 'Live',
  upNext: 'Up next',
  online: (people: number): string => (people === 0 ? 'Be the first in' : `${people} online`),
  freeSeats: (seats: number): string => (seats === 1 ? '1 free seat' : `${seats} free seats`),
  topSpotFree: 'The top spot is free',
  reconnecting: 'Waiting for the server',
};

const es: typeof en = {
  scan: 'Escanea y juega',
  live: 'En directo',
  upNext: 'A continuación',
  online: (people) => (people === 0 ? 'Estrena la sala' : `${people} en línea`),
  freeSeats: (seats) => (seats === 1 ? '1 asiento libre' : `${seats} asientos libres`),
  topSpotFree: 'El primer puesto está libre',
  reconnecting: 'Esperando al servidor',
};

export const tvText = catalogue<typeof en>({ en, es });
