// The editor's text in Spanish.

import type { EditorText } from './text.en.ts';

export const es: EditorText = {
  title: 'Editor de mapas',
  untitled: 'Mapa sin título',
  failure: 'Eso no funcionó',
  mendFirst: 'El mapa aún no se puede jugar. Corrige primero los errores de Revisión.',
  notStored:
    'El almacenamiento de este navegador está lleno o bloqueado, así que el borrador no se guarda. Descárgalo antes de irte.',
  backToEditor: 'Volver al editor',
  withShortcut: (label, keys) => `${label} (${keys.replace('Shift', 'Mayús').replace('Delete', 'Supr')})`,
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
    explanation:
      'Cualquiera podrá jugarlo en este servidor. Solo este navegador podrá actualizarlo o retirarlo.',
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
};
