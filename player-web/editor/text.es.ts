// The editor's text in Spanish.

import type { EditorText } from './text.en.ts';

const COLLECTIONS = { list: 'una lista', mapping: 'un diccionario' };
/** By the YAML parser's code. */
const YAML_HINTS: Readonly<Record<string, string>> = {
  MISSING_CHAR: 'falta un signo, como una comilla de cierre, una coma o un espacio',
  BAD_INDENT: 'la sangría no cuadra, o falta cerrar un corchete o una llave',
  BAD_DQ_ESCAPE: 'entre comillas dobles, una barra invertida se escribe dos veces',
  UNEXPECTED_TOKEN: 'aquí hay algo que sobra o está fuera de lugar',
};

const gameLines = (games: readonly string[]): string => games.map((game) => `"game: ${game}"`).join(' o ');

const problems: EditorText['problems'] = {
  file_too_large: (mebibytes) => `el archivo ocupa más de ${mebibytes} MiB`,
  binary: () => 'esto no es texto: el archivo es binario o su codificación está dañada. Guárdalo como UTF-8',
  not_utf8: () => 'este carácter no está en UTF-8: guarda el archivo como UTF-8',
  empty_file: () => 'el archivo está vacío',
  too_many_values: (most) => `el archivo contiene más de ${most} valores`,
  too_many_aliases: (most) => `el archivo usa más de ${most} alias`,
  too_many_lexemes: (most) =>
    `el archivo contiene más de ${most} palabras, signos, espacios y saltos de línea`,
  too_deep: (most) => `el archivo anida más de ${most} niveles`,
  aliases_too_large: (mebibytes) => `los alias equivalen a más de ${mebibytes} MiB de texto`,
  more: () => 'hay más a partir de aquí',

  tab_indent: () => 'esta línea tiene un tabulador en la sangría, y YAML solo admite espacios',
  markdown_fence: () => 'esta línea es un delimitador de Markdown y no forma parte del mapa: quítala',
  needs_quotes: () => 'un valor no puede empezar por este signo: ponlo entre comillas',
  bad_structure: () =>
    'esto no es YAML válido: mira si faltan dos puntos, si la sangría está mal o si un ": " necesita comillas',
  bad_yaml: (_detail, kind) => `esto no es YAML válido: ${YAML_HINTS[kind] ?? `revisa este punto (${kind})`}`,
  second_document: () => 'aquí empieza un segundo documento: deja un solo mapa por archivo',
  no_anchor: (alias) => `el alias ${alias} no tiene un ancla completa más arriba`,
  unknown_tag: (tag) => `la etiqueta ${tag} no significa nada en un mapa`,
  key_not_word: (kind) => `una clave debe ser una palabra, y esto es ${COLLECTIONS[kind]}`,
  key_twice: (key, line) => `${key} aparece dos veces, la primera en la línea ${line}`,
  bad_merge: () => 'solo se puede combinar un diccionario con "<<"',

  foreign: (games) => `esto no es un mapa de Sala, que diría ${gameLines(games)}`,
  its_keys: (problem, keys) => `${problem}. Sus claves son ${keys}`,
  unknown_game: (game, games) => `no hay mapas para el juego ${game}: se esperaba ${gameLines(games)}`,
  newer_version: (version, newest) =>
    `el mapa es de la versión ${version}, y esta Sala lee hasta la ${newest}: actualiza Sala`,

  the_map: () => 'el mapa',
  is_collection: (kind) => `es ${COLLECTIONS[kind]}`,
  is_empty: () => 'no tiene valor (un # fuera de comillas inicia un comentario)',
  is_text: (text) => `es ${text}`,
  not_mapping: (what, keys, found) =>
    `${what} debe ser un diccionario con las claves ${keys.join(', ')}, pero ${found}`,
  not_list: (what, found) => `${what} debe ser una lista, pero ${found}`,
  not_text: (what, found) => `${what} debe ser texto, pero ${found}`,
  not_integer: (what, min, max, found) =>
    `${what} debe ser un número entero de ${min} a ${max}, pero ${found}`,
  not_flag: (what, found) => `${what} debe ser true o false, pero ${found}`,
  no_space: (key) => `${key} necesita un espacio tras los dos puntos`,
  unknown_key: (what, key, keys) =>
    `${what} tiene la clave desconocida ${key}: sus claves son ${keys.join(', ')}`,
  missing_key: (what, key) => `${what} no tiene "${key}"`,

  name_unprintable: () => 'name debe ocupar una sola línea, sin caracteres de control',
  name_too_long: (most) => `name tiene más de ${most} caracteres`,
  name_cut: (comment) =>
    `YAML toma ${comment} por un comentario: para conservarlo, pon el nombre entre comillas`,
  name_needed: () => 'un mapa publicado necesita un "name"',
};

export const es: EditorText = {
  title: 'Editor de mapas',
  untitled: 'Mapa sin título',
  failure: 'Eso no funcionó',
  mendFirst: 'El mapa aún no se puede jugar. Corrige primero los errores de Revisión.',
  notStored:
    'El almacenamiento de este navegador está lleno o bloqueado, así que el borrador no se guarda. Descárgalo antes de irte.',
  backToEditor: 'Volver al editor',
  withShortcut: (label, keys) => `${label} (${keys.replace('Shift', 'Mayús').replace(/Del(ete)?/, 'Supr')})`,
  dated: (game, time) =>
    `${game} · ${new Date(time).toLocaleString('es', { dateStyle: 'medium', timeStyle: 'short' })}`,

  welcome: {
    pitch: 'Dibuja un mapa, pruébalo contra bots y juégalo con tu gente.',
    create: (game) => `Nuevo mapa de ${game}`,
  },

  bar: {
    name: 'Nombre del mapa',
    renaming: 'Renombrar',
    files: 'Archivos',
    new: 'Nuevo mapa',
    open: 'Abrir un mapa',
    download: 'Descargar',
    history: 'Historial',
    undo: (step) => (step ? `Deshacer: ${step}` : 'Deshacer'),
    redo: (step) => (step ? `Rehacer: ${step}` : 'Rehacer'),
    unsaved: 'Borrador, solo en este navegador',
    test: 'Probar',
    testHint: 'Jugar este mapa contra bots',
    publish: 'Publicar',
  },

  view: {
    map: 'Mapa',
    zoomIn: 'Acercar',
    zoomOut: 'Alejar',
    fit: 'Ver todo el mapa',
    zoom: (percent) => `${percent}\u00a0%`,
  },

  checks: {
    title: 'Revisión',
    playable: 'Jugable',
    errors: (count) => (count === 1 ? '1 error' : `${count} errores`),
    clean: 'Nada que corregir.',
    error: 'Error',
    warning: 'Aviso',
    more: (count) => `Y ${count} más.`,
  },

  open: {
    title: 'Abrir un mapa',
    choose: 'Elegir un archivo',
    orDrop: 'o suelta un archivo YAML en cualquier parte',
    drop: 'Suéltalo para abrirlo',
    inAnotherTab: 'Abierto en otra pestaña',
    drafts: 'Borradores sin guardar',
    onServer: (game) => `Mapas de ${game} en este servidor`,
    noServer: 'El servidor no responde, así que no se pueden abrir sus mapas.',
    badFile: 'No se puede abrir ese archivo',
    faults: (file) => ['Esto es lo que falla en ', file, ':'],
    place: (line, column) => `Línea ${line}, columna ${column}`,
    unreadable: (file) => `El navegador no pudo leer ${file}. ¿Es una carpeta?`,
    unfetched: (name) => `El servidor no envió ${name}. Puede que lo hayan retirado.`,
    badDraft: 'El borrador de esta pestaña está dañado o es de otra versión de Sala, así que no se abrió.',
  },

  replace: {
    title: '¿Reemplazar tu mapa?',
    text: (name) => ['Tus cambios en ', name, ' no están descargados ni publicados.'],
    discard: 'Descartarlos',
    downloadFirst: 'Descargar antes',
  },

  export: {
    lossy: 'En este formato no cabe todo tu mapa:',
    whole: 'En este formato cabe todo tu mapa.',
    proceed: 'Exportar',
  },

  publish: {
    title: 'Publicar',
    explanation: 'Cualquiera podrá jugarlo en este servidor. Solo tú podrás actualizarlo o retirarlo.',
    replaces: 'Esto reemplaza el mapa que publicaste con este nombre.',
    noSecret:
      'El almacenamiento de este navegador está lleno o bloqueado, así que no podrías actualizar ni retirar el mapa.',
    publish: 'Publicar',
    update: 'Actualizar',
    done: (name) => [name, ' ya está en la lista de mapas de todo el mundo.'],
    host: 'Crear una partida en él',
    own: 'Tus mapas publicados',
    hostOwn: 'Crear una partida',
    takeDown: 'Retirar',
    takeDownForGood: 'Retirarlo',
    unplayable: 'Este servidor ya no puede leerlo.',
    refusals: {
      publishing_off: 'El anfitrión desactivó la publicación.',
      bad_password: 'Este servidor tiene contraseña. Escríbela y vuelve a publicar.',
      muted: 'El anfitrión te ha silenciado, así que no puedes publicar.',
      removed: 'El anfitrión te ha expulsado, así que no puedes publicar.',
      not_listed: 'Solo puede publicar quien esté en la lista de clase. Entra antes con tu código.',
      bad_secret: 'El servidor no aceptó el secreto de este navegador.',
      too_large: 'El mapa es demasiado grande para este servidor.',
      bad_map: 'El servidor no pudo leer el mapa.',
      name_reserved: 'Uno de los mapas del servidor tiene ese nombre. Elige otro.',
      name_taken: 'Otra persona publicó un mapa con ese nombre. Elige otro.',
      too_many_maps: 'Ya publicaste el máximo de mapas por persona. Retira uno primero.',
      server_full: 'En el servidor no caben más mapas.',
      rate_limited: 'Vas demasiado rápido. Inténtalo de nuevo en un momento.',
      no_such_map: 'Ese mapa ya no existe.',
      not_yours: 'Ese mapa es de otra persona.',
      not_stored: 'El servidor no pudo guardarlo, así que nada cambió.',
      offline: 'El servidor no responde.',
    },
  },

  problems,
};
