// The host's screen in Spanish.

import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import type { ConsoleText } from './text.en.ts';

const count = (number: number, one: string): string => `${number} ${one}${number === 1 ? '' : 's'}`;

export const es: ConsoleText = {
  title: 'Panel del anfitrión',
  refusals: {
    bad_message: 'El servidor no pudo aceptar eso.',
    bad_token: 'Esa no es la clave de este servidor.',
    no_such_route: 'Este servidor no puede hacer eso. Recarga la página.',
    no_such_person: 'Esa persona se fusionó con otra o se borró.',
    name_reserved: 'Se parece al nombre de uno de los bots.',
    server_full: 'Esta Sala no puede recordar a más personas. Borra algunas o usa --keep-days.',
    no_such_match: 'Esa partida ya no existe.',
    no_such_map: 'Ese mapa ya no existe.',
    no_such_line: 'Ese mensaje ya no existe.',
    name_taken: 'Otra persona tiene ese nombre.',
    not_enough_players: 'No hay nadie para jugar.',
    cup_running: 'Hay una copa en juego. Termínala antes, o deja fuera a quienes la juegan.',
    no_such_cup: 'Esa copa ya terminó.',
    not_playing: 'Ahí no se está jugando ninguna ronda.',
    too_late: 'Ya es tarde para eso: la copa ha seguido adelante.',
    match_started: 'Esa ronda ya empezó.',
    too_many_matches:
      'En el servidor no caben tantas partidas. Usa mesas más grandes, termina algunas o sube --max-matches.',
    server_busy:
      'El servidor está demasiado ocupado para más mesas. Termina algunas partidas o inténtalo en un momento.',
    not_stored: 'El servidor no pudo guardarlo en su disco. Podría perderse al reiniciar.',
    no_backup: 'El servidor no pudo hacer la copia. Necesita espacio en su carpeta temporal.',
    offline: 'El servidor no respondió, así que puede que no se haya hecho.',
  },
  refused: 'El servidor lo rechazó.',
  gone: {
    title: 'Servidor sin conexión',
    text: 'No responde. Este panel continuará solo cuando vuelva.',
  },
  summary: (online, playing) => `${online} en línea · ${playing} jugando`,

  token: {
    text: 'Sala muestra el enlace del anfitrión al arrancar. Abre ese enlace o pégalo aquí.',
    field: 'Enlace o clave',
    open: 'Abrir',
  },

  invite: {
    show: 'Ver invitación',
    title: 'Únete a la sala',
    needsPassword: 'La invitación incluye la contraseña, que esta pestaña aún no tiene.',
  },

  people: {
    title: 'Jugadores',
    empty: 'Aún no hay nadie. Muestra la invitación, y los nombres aparecerán según llegue la gente.',
    tickAll: 'Marcar a todos',
    dealAll: 'Repartir a todos',
    dealTicked: (number) => `Repartir a ${number}`,
    manage: (name) => `Gestionar a ${name}`,
    lobby: 'Vestíbulo',
    queue: (game) => `Cola · ${game}`,
    away: 'Sin conexión',
    left: 'Se fue',
    muted: 'En silencio',
    program: 'Un programa',
    missing: 'Faltan',
    removed: 'Sin acceso',
    readmit: 'Readmitir',
  },

  person: {
    title: 'Participante',
    name: 'Nombre',
    rename: 'Renombrar',
    renameNote: 'No podrá cambiar el nombre que le pongas.',
    badName: `Un nombre tiene de 1 a ${MAX_NAME_LENGTH} caracteres imprimibles.`,
    release: 'Dejar que elija',
    mute: 'Silenciar',
    unmute: 'Dejar de silenciar',
    remove: 'Expulsar',
    removeTitle: '¿Expulsar a esta persona?',
    removeText: (name) => [
      name,
      ' pierde su asiento y la ronda en curso, y no podrá entrar hasta que lo permitas.',
    ],
    erase: 'Borrar',
    eraseTitle: '¿Borrar a esta persona?',
    eraseText: (name) => [
      name,
      ' pierde para siempre su nombre, sus mensajes, sus puntos y sus mapas. En los resultados de los demás figurará como «Anónimo».',
    ],
  },
  known: {
    title: 'Personas',
    search: 'Buscar por nombre',
    empty: 'Aún no ha venido nadie.',
    noMatch: 'Nadie se llama así.',
    online: 'En línea',
    never: 'Aún no ha venido',
    listed: 'En la lista de clase',
    list: 'Poner en la lista',
    unlist: 'Quitar de la lista',
    newCode: 'Código nuevo',
    newCodeText: (name) => [name, ' recibe una tarjeta nueva, y el código anterior deja de valer.'],
    signOut: 'Cerrar también la sesión en todos los navegadores',
    merge: 'Fusionar con…',
    mergeWho: (name) => ['¿Quién es ', name, ' en realidad?'],
    mergeTitle: '¿Fusionar a estas dos personas?',
    mergeText: (name, into) => [
      name,
      ' pasa a ser ',
      into,
      ', con sus rondas, puntos y mapas. No se puede deshacer.',
    ],
    mergeVerb: 'Fusionar',
  },
  roster: {
    title: 'Clase',
    about:
      'Cada estudiante de la lista recibe una tarjeta. Con su código es la misma persona en cualquier equipo.',
    add: 'Añadir nombres',
    newCards: 'Renovar las tarjetas',
    newCardsText: 'Toda la lista recibe tarjetas nuevas, y los códigos anteriores dejan de valer.',
    onlyListed: { label: 'Solo la lista de clase', note: 'Nadie entra sin tarjeta.' },
    generatedNames: {
      label: 'Nombres generados',
      note: 'Cada cual lleva un nombre como «Koala 2». Tú ves los dos.',
    },
    nobodyListed: 'La lista está vacía, así que nadie puede entrar.',
  },
  names: {
    field: 'Lista de clase',
    placeholder: 'Pega aquí los nombres, uno por línea,\no las celdas de una hoja de cálculo.',
    open: 'Abrir un archivo CSV',
    drop: 'Suelta la lista de clase',
    encoding: 'Alfabeto del archivo',
    encodings: {
      'windows-1252': 'Occidental (Windows)',
      macintosh: 'Occidental (Mac)',
      'windows-1250': 'Centroeuropeo',
      'windows-1251': 'Cirílico',
    },
    columns: 'Columnas del nombre',
    found: 'Nombres encontrados',
    shortened: 'abreviado',
    add: (number) => (number === 0 ? 'Crear tarjetas' : `Crear ${count(number, 'tarjeta')}`),
    faults: {
      tooLarge: 'Ocupa más de 1 MB, demasiado para una lista de clase.',
      notText:
        'No es un archivo de texto. Guárdalo como CSV en la hoja de cálculo, o copia las celdas y pégalas aquí.',
      encoding:
        'Algunas letras no se pudieron leer. Elige el alfabeto del archivo, o guárdalo como CSV UTF-8.',
      quote: 'Hay unas comillas (") que no se cierran. Bórralas o ciérralas.',
      none: 'No se encontró ningún nombre. Marca las columnas donde están.',
      tooMany: (number, most) => `Son ${number} nombres. Añade como mucho ${most} cada vez.`,
      name_reserved: (name) => `«${name}» se parece al nombre de uno de los bots. Añade una inicial.`,
      name_taken: (name, twin) => `«${name}» y «${twin}» no se distinguirían. Añade una inicial a uno.`,
    },
  },
  cards: {
    title: (number) => (number === 0 ? 'No hay tarjetas nuevas' : count(number, 'tarjeta')),
    once: 'Sala no guarda copia de los códigos, así que solo se muestran ahora. Si se pierde una tarjeta, se hace otra.',
    already: (names) => `Ya estaban en la lista, y su tarjeta sigue valiendo: ${names}.`,
    print: 'Imprimir',
    done: 'Listo',
    leaveTitle: '¿Cerrar las tarjetas?',
    leave: 'Cerrar tarjetas',
  },
  deal: {
    title: 'Repartir en mesas',
    game: 'Juego',
    size: 'Máximo por mesa',
    map: 'Mapa',
    split: (people, tables) => `${count(people, 'persona')} en ${count(tables, 'mesa')}`,
    group: (tables, people, bots) =>
      `${count(tables, 'mesa')} de ${people}${bots > 0 ? ` con ${count(bots, 'bot')}` : ''}`,
    whichTeams: 'Quién va con quién',
    newTeams: 'Equipos nuevos',
    sameTeams: 'Los mismos de la última vez',
    shuffled: 'Los asientos se sortean.',
    interrupts: (number) => `Se sacará a ${count(number, 'persona')} de una ronda en curso.`,
    seat: 'Repartir y esperar',
    start: 'Repartir y empezar',
  },

  matches: {
    title: 'Partidas',
    empty: 'No hay nadie en las mesas',
    over: 'Terminada',
    start: 'Empezar',
    pause: 'Pausar',
    resume: 'Seguir',
    end: 'Terminar',
    startAll: 'Empezar todas',
    pauseAll: 'Pausar todas',
    resumeAll: 'Seguir todas',
    endAll: 'Terminar todas',
    endTitle: '¿Terminar esta partida?',
    endText: (title) => [
      'Quienes estén en ',
      title,
      ' pierden su asiento. Si hay una ronda en curso, queda sin resultado.',
    ],
    endAllTitle: '¿Terminar todas las partidas?',
    endAllText: 'Todo el mundo pierde su asiento. Las rondas en curso quedan sin resultado.',
  },

  games: { title: 'Juegos disponibles' },

  chat: {
    title: 'Chat',
    empty: 'Aquí aparecen los mensajes del vestíbulo y de todas las mesas.',
    deleteLine: (name) => `Borrar este mensaje de ${name}`,
    deleteTitle: '¿Borrar este mensaje?',
    delete: 'Borrar',
  },

  maps: {
    title: 'Mapas publicados',
    empty: 'Nadie ha publicado un mapa.',
    deleteMap: (name) => `Borrar ${name}`,
    deleteTitle: '¿Borrar este mapa?',
    deleteText: (name) => [name, ' se quitará del servidor para siempre.'],
    delete: 'Borrar',
  },

  warnings: {
    notSaving:
      'No se está guardando nada. Puede que el disco del servidor esté lleno; su registro da la causa.',
    disk: (megabytes) =>
      `Al disco del servidor solo le quedan ${megabytes} MB. Libera espacio o se perderán resultados.`,
    late: 'El servidor se ha retrasado en el último minuto y las rondas van a saltos. Termina alguna partida o cierra sus otros programas.',
    expiring: (day) => `El certificado caduca el ${day}. Renuévalo o los navegadores rechazarán esta Sala.`,
    expired: (day) => `El certificado caducó el ${day}. Renuévalo: los navegadores rechazan esta Sala.`,
  },

  records: {
    title: 'Resultados',
    game: 'Juego',
    all: 'Todos los juegos',
    download: 'Descargar CSV',
    downloadPeople: 'CSV por estudiante',
    separator: 'Entre las columnas del CSV',
    separators: { comma: 'Comas', semicolon: 'Punto y coma' },
    backup: 'Copia de seguridad',
    reset: 'Reiniciar puntos',
    resetTitle: '¿Reiniciar las puntuaciones?',
    resetText: (game) =>
      `La clasificación de ${game ?? 'todos los juegos'} empieza de cero. Los resultados y las repeticiones se conservan.`,
    wasReset: 'Las puntuaciones se reiniciaron.',
  },
};
