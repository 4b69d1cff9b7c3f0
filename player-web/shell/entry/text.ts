// The catalogue of what stands between a link and the arcade: the password, and an upgrade.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  locked: {
    title: 'This arcade has a password',
    text: 'Ask the host for it, or for a link that carries it.',
  },
  password: 'Password',
  enter: 'Enter',
  trouble: {
    missing: '',
    outdated: 'The password has changed, or the link is incomplete.',
    wrong: 'That is not the password.',
  },
  upgraded: 'The host has updated Sala. Reload this page to get the new version.',
  reload: 'Reload',
  later: 'Later',
};

const es: typeof en = {
  locked: {
    title: 'Esta sala tiene contraseña',
    text: 'Pídesela al anfitrión, o pídele un enlace que la incluya.',
  },
  password: 'Contraseña',
  enter: 'Entrar',
  trouble: {
    missing: '',
    outdated: 'La contraseña cambió o el enlace está incompleto.',
    wrong: 'Esa no es la contraseña.',
  },
  upgraded: 'El anfitrión actualizó Sala. Recarga esta página para tener la nueva versión.',
  reload: 'Recargar',
  later: 'Más tarde',
};

export const text = catalogue({ en, es });
