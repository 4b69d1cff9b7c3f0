// What the shell says of Noodle Run, and what its pictures say to those who cannot see them.

import { catalogue, type GameText } from 'sala/page';
import bowl from '#assets/noodle/pictures/lesson-bowl.svg?no-inline';
import run from '#assets/noodle/pictures/lesson-run.svg?no-inline';
import steal from '#assets/noodle/pictures/lesson-steal.svg?no-inline';
import sumashu from '#assets/noodle/pictures/lesson-sumashu.svg?no-inline';
import type { NoodleEnding } from '#common/games/noodle/view.ts';

interface NoodleText extends GameText {
  mapOf(platforms: number): string;
  readonly pictures: Readonly<Record<'caught' | 'feast' | 'samurai', string>>;
}

const en: NoodleText = {
  title: 'Noodle Run',
  tagline: 'Two ninjas, one bowl of noodles, and a very hungry samurai at your heels.',
  lessons: [
    {
      title: 'Keep running',
      text: 'The samurai catches whoever falls behind. Jump what is in your way, and hold {jump0} to go higher.',
      picture: run,
    },
    {
      title: 'Grab the bowl',
      text: 'Whoever carries it at the finish wins. If the samurai gets to it first, you both lose.',
      picture: bowl,
    },
    {
      title: 'Steal it back',
      text: 'Attack from close by to take the bowl and throw your rival toward the samurai.',
      picture: steal,
    },
    {
      title: 'Call Sumashu',
      text: 'Take his badge and he punches your rival. If he comes for you, jump just before the blow.',
      picture: sumashu,
    },
  ],
  settings: [],
  figures: [
    { name: 'steals', label: 'Steals' },
    { name: 'carried', label: 'Carried (s)' },
    { name: 'pickups', label: 'Sumashu' },
  ],
  endings: {
    caught: 'The samurai catches whoever falls behind.',
    finish: 'Over the line with the bowl. Dinner is served!',
    samurai: 'He reached the bowl first, so both ninjas lose.',
    forfeit: 'One ninja left the race, and the other dines alone.',
  } satisfies Record<NoodleEnding, string>,
  defeats: {
    caught: 'Both are caught',
    samurai: 'The samurai wins',
  } satisfies Partial<Record<NoodleEnding, string>>,
  mapOf: (platforms) => `The street from start to finish, with ${platforms} platforms`,
  pictures: {
    caught: 'The samurai holds up one ninja, and the other gets away',
    feast: 'The winner slurps the noodles',
    samurai: 'The samurai raises the bowl over two dazed ninjas',
  },
};

const es: NoodleText = {
  title: 'Noodle Run',
  tagline: 'Dos ninjas, un tazón de fideos y un samurái hambriento pisándote los talones.',
  mapNames: {
    'A new street': 'Una calle nueva',
  },
  lessons: [
    {
      title: 'No pares',
      text: 'El samurái atrapa a quien se queda atrás. Salta los obstáculos, y mantén {jump0} para subir más.',
      picture: run,
    },
    {
      title: 'Atrapa el tazón',
      text: 'Gana quien lo lleve en la meta. Si el samurái lo alcanza antes, nadie gana.',
      picture: bowl,
    },
    {
      title: 'Recupéralo',
      text: 'Ataca de cerca para quitarle el tazón a tu rival y darle un empujón hacia el samurái.',
      picture: steal,
    },
    {
      title: 'Llama a Sumashu',
      text: 'Toma su insignia y golpeará a tu rival. Si viene por ti, salta justo antes del golpe.',
      picture: sumashu,
    },
  ],
  settings: [],
  figures: [
    { name: 'steals', label: 'Robos' },
    { name: 'carried', label: 'Con tazón (s)' },
    { name: 'pickups', label: 'Sumashu' },
  ],
  endings: {
    caught: 'El samurái atrapa a quien se queda atrás.',
    finish: 'Cruzó la meta con el tazón. ¡A cenar!',
    samurai: 'Llegó antes al tazón, así que pierden los dos ninjas.',
    forfeit: 'Un ninja dejó la carrera, y el otro cena a solas.',
  } satisfies Record<NoodleEnding, string>,
  defeats: {
    caught: 'Nadie escapó',
    samurai: 'Gana el samurái',
  } satisfies Partial<Record<NoodleEnding, string>>,
  mapOf: (platforms) => `La calle de la salida a la meta, con ${platforms} plataformas`,
  pictures: {
    caught: 'El samurái levanta a un ninja, y el otro escapa',
    feast: 'Quien ganó sorbe los fideos',
    samurai: 'El samurái alza el tazón sobre dos ninjas aturdidos',
  },
};

export const text = catalogue({ en, es });
