// The text of the history, the standings and replays, which is fetched with them.

import { catalogue } from '#web/text/catalogue.ts';

const en = {
  games: 'Games',
  everyGame: 'Every game',
  bot: 'Bot',
  more: 'Show more',
  loading: 'Loading',
  retry: 'Try again',
  failed: 'The server did not answer with the list.',
  play: 'Play a round',
  download: 'Download',

  history: {
    rounds: 'Rounds',
    empty: {
      title: 'Nothing played yet',
      text: 'Every online round is recorded, and will be here to watch again.',
    },
    brokenOff: 'Broken off',
    pruned: 'Replay deleted',
  },

  standings: {
    empty: {
      title: 'The top spot is free',
      text: 'Finish an online round, even against a bot, to get a rating.',
    },
    rating: 'Rating',
    matches: 'Rounds',
    wins: 'Wins',
    note: 'A rating is yours, and not your name’s. The code in your profile takes it to another computer.',
  },

  profile: {
    hostNames: 'The host decides your name for now.',
    rounds: 'Your latest rounds',
    unrated: 'No rated round yet.',
    range: (low: number, high: number, since: string): string =>
      low === high ? `${low} since ${since}` : `Between ${low} and ${high} since ${since}`,
    record: (place: number, rounds: number, wins: number): string =>
      `No. ${place} · won ${wins} of ${rounds}`,
    code: {
      title: 'Your code',
      why: 'It makes another computer or phone you, with your ratings and maps. Keep it to yourself.',
      elsewhere:
        'Your code was made somewhere else, so it cannot be shown here. If you have lost it, replace it.',
      replace: 'Replace the code',
      replaceTitle: 'Replace your code?',
      replaceText: 'The old code stops working, on a printed card too.',
      signOutOthers: 'Also sign out my other computers and phones',
    },
    erase: {
      title: 'What this arcade keeps',
      kept: 'Your name, ratings, rounds, chat lines and published maps, on the host’s computer.',
      verb: 'Erase me',
      question: 'Erase yourself?',
      text: 'Your name, ratings, chat lines and maps go for good, and this browser forgets you. In other people’s rounds you become “Anonymous”.',
    },
  },
  file: { open: 'Open a replay file', drop: 'Drop a replay to watch it' },

  replay: {
    title: 'Replay',
    controls: 'Replay controls',
    eyes: 'Whose view',
    everything: 'Show everything',
    seenBy: (name: string): string => `As ${name} saw it`,
    play: 'Play',
    pause: 'Pause',
    again: 'Watch again',
    position: 'Position',
    positionText: (now: string, whole: string): string => `${now} of ${whole}`,
    back: (seconds: number): string => `Back ${seconds} s`,
    forward: (seconds: number): string => `Forward ${seconds} s`,
    nextHighlight: 'Next highlight',
    tickBack: 'One tick back',
    tickForward: 'One tick forward',
    notes: {
      title: 'Notes',
      moment: (turn: number, tick: number): string => `Turn ${turn} · tick ${tick}`,
      late: 'Late, so this turn was empty.',
      refused: 'Refused:',
    },
    speed: 'Speed',
    slower: 'Slower',
    faster: 'Faster',
    brokenOff: { title: 'Broken off', text: 'This round ended here, without a result.' },
  },

  problems: {
    none: {
      title: 'Watch a replay',
      text: 'Choose a file that was downloaded from any Sala, or drop it here.',
    },
    unknown: {
      title: 'No such replay',
      text: 'Its round is still being played, or the link is mistyped or for another server.',
    },
    pruned: {
      title: 'This replay is gone',
      text: 'The server deleted it to make room, or found it damaged. Its result is still in the history.',
    },
    unreachable: {
      title: 'The replay did not load',
      text: 'The server is not answering, or cannot read its data just now.',
    },
    foreign: { title: 'Not a replay', text: 'That file is not a Sala replay. Their names end in .sala.' },
    newer: {
      title: 'From a newer Sala',
      text: 'This replay is in a later format. Open it on a Sala that is up to date.',
    },
    damaged: {
      title: 'This replay is damaged',
      text: 'Part of it is missing or was changed. Try downloading it again.',
    },
    huge: { title: 'Too large to open', text: 'That file holds far more than any round could.' },
    otherGame: {
      title: 'That game is not here',
      text: 'This replay is of a game that this Sala does not have.',
    },
  },
};

const es: typeof en = {
  games: 'Juegos',
  everyGame: 'Todos los juegos',
  bot: 'Bot',
  more: 'Mostrar más',
  loading: 'Cargando',
  retry: 'Reintentar',
  failed: 'El servidor no envió la lista.',
  play: 'Jugar una ronda',
  download: 'Descargar',

  history: {
    rounds: 'Rondas',
    empty: {
      title: 'Aún no se ha jugado nada',
      text: 'Cada ronda en línea se graba, y aquí podrás volver a verla.',
    },
    brokenOff: 'Interrumpida',
    pruned: 'Repetición borrada',
  },

  standings: {
    empty: {
      title: 'El primer puesto está libre',
      text: 'Termina una ronda en línea, aunque sea contra un bot, para tener puntuación.',
    },
    rating: 'Puntos',
    matches: 'Rondas',
    wins: 'Victorias',
    note: 'La puntuación es tuya, no de tu nombre. El código de tu perfil la lleva a otro equipo.',
  },

  profile: {
    hostNames: 'Por ahora, el anfitrión decide tu nombre.',
    rounds: 'Tus últimas rondas',
    unrated: 'Aún no hay rondas que puntúen.',
    range: (low, high, since) =>
      low === high ? `${low} desde el ${since}` : `Entre ${low} y ${high} desde el ${since}`,
    record: (place, rounds, wins) => `Puesto ${place} · ganaste ${wins} de ${rounds}`,
    code: {
      title: 'Tu código',
      why: 'Con él eres tú en otro equipo o teléfono, con tus puntos y tus mapas. No se lo des a nadie.',
      elsewhere: 'Tu código se creó en otro lugar y aquí no se puede mostrar. Si lo perdiste, cámbialo.',
      replace: 'Cambiar el código',
      replaceTitle: '¿Cambiar tu código?',
      replaceText: 'El código anterior deja de servir, también el de una tarjeta impresa.',
      signOutOthers: 'Cerrar también mi sesión en los demás equipos y teléfonos',
    },
    erase: {
      title: 'Lo que guarda esta sala',
      kept: 'Tu nombre, tus puntos, rondas, mensajes y mapas publicados, en el equipo del anfitrión.',
      verb: 'Borrar mis datos',
      question: '¿Borrar tus datos?',
      text: 'Tu nombre, tus puntos, mensajes y mapas se borran para siempre, y este navegador te olvida. En las rondas de los demás aparecerás como «Anónimo».',
    },
  },
  file: { open: 'Abrir una repetición', drop: 'Suelta una repetición para verla' },

  replay: {
    title: 'Repetición',
    controls: 'Controles de la repetición',
    eyes: 'Punto de vista',
    everything: 'Mostrar todo',
    seenBy: (name) => `Como lo vio ${name}`,
    play: 'Reproducir',
    pause: 'Pausar',
    again: 'Ver otra vez',
    position: 'Posición',
    positionText: (now, whole) => `${now} de ${whole}`,
    back: (seconds) => `Retroceder ${seconds} s`,
    forward: (seconds) => `Avanzar ${seconds} s`,
    nextHighlight: 'Siguiente momento clave',
    tickBack: 'Un instante atrás',
    tickForward: 'Un instante adelante',
    notes: {
      title: 'Notas',
      moment: (turn, tick) => `Turno ${turn} · instante ${tick}`,
      late: 'Llegó tarde, y el turno quedó vacío.',
      refused: 'Rechazada:',
    },
    speed: 'Velocidad',
    slower: 'Más lento',
    faster: 'Más rápido',
    brokenOff: { title: 'Interrumpida', text: 'Esta ronda terminó aquí, sin resultado.' },
  },

  problems: {
    none: {
      title: 'Ver una repetición',
      text: 'Elige un archivo descargado de cualquier Sala, o suéltalo aquí.',
    },
    unknown: {
      title: 'Esa repetición no existe',
      text: 'Su ronda aún se está jugando, o el enlace está mal escrito o es de otro servidor.',
    },
    pruned: {
      title: 'Esta repetición ya no está',
      text: 'El servidor la borró para liberar espacio, o la encontró dañada. Su resultado sigue en el historial.',
    },
    unreachable: {
      title: 'La repetición no se cargó',
      text: 'El servidor no responde, o ahora mismo no puede leer sus datos.',
    },
    foreign: {
      title: 'No es una repetición',
      text: 'Ese archivo no es una repetición de Sala. Sus nombres terminan en .sala.',
    },
    newer: {
      title: 'De una Sala más nueva',
      text: 'Esta repetición tiene un formato posterior. Ábrela en una Sala actualizada.',
    },
    damaged: {
      title: 'Esta repetición está dañada',
      text: 'Le falta una parte o fue modificada. Prueba a descargarla de nuevo.',
    },
    huge: { title: 'Demasiado grande', text: 'Ese archivo contiene mucho más de lo que cabe en una ronda.' },
    otherGame: {
      title: 'Ese juego no está aquí',
      text: 'Esta repetición es de un juego que esta Sala no tiene.',
    },
  },
};

export const text = catalogue({ en, es });
