// Fortaleza's workspace in Spanish.

import type { Cell } from '#common/games/raycast/layout.ts';
import { SYMBOLS } from '#common/games/raycast/map.ts';
import type { Finding } from '#common/games/raycast/map-checks.ts';
import type { ClassicLoss } from '#common/games/raycast/map-classic-export.ts';
import { HEALING, PICKUP_BULLETS, TREASURE } from '#common/games/raycast/tuning.ts';
import type { Loss } from './grid/resize.ts';
import type { WorkspaceText } from './text.en.ts';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
const place = ({ row, column }: Cell): string => `la fila ${row}, columna ${column}`;

const WALL = 'Corta el paso y los disparos.';
const FURNITURE = 'Corta el paso, pero no los disparos.';

const TEAMS = ['Sol', 'Luna', 'Pino', 'Corazón'];
const teamSpawn = (team: number): WorkspaceText['tiles']['spawn'] => ({
  name: `Inicio de ${TEAMS[team]}`,
  use: `Aquí empieza el Equipo ${TEAMS[team]}. Sin equipos, cualquiera.`,
});
const flag = (team: number): WorkspaceText['tiles']['spawn'] => ({
  name: `Bandera de ${TEAMS[team]}`,
  use: `El sitio de la bandera del Equipo ${TEAMS[team]}.`,
});

const tiles: WorkspaceText['tiles'] = {
  grey_wall: { name: 'Muro gris', use: WALL },
  blue_wall: { name: 'Muro azul', use: WALL },
  wood_wall: { name: 'Muro de madera', use: WALL },
  floor: { name: 'Suelo', use: 'Terreno libre.' },
  door: { name: 'Puerta', use: 'Se orienta según los muros de al lado.' },
  locked_door: { name: 'Puerta con cerradura', use: 'Se abre con una llave.' },
  secret_wall: { name: 'Muro secreto', use: 'Parece un muro y se abre como una puerta.' },
  spawn: { name: 'Punto de inicio', use: 'Aquí se empieza y se reaparece.' },
  spawn_0: teamSpawn(0),
  spawn_1: teamSpawn(1),
  spawn_2: teamSpawn(2),
  spawn_3: teamSpawn(3),
  flag_0: flag(0),
  flag_1: flag(1),
  machine_gun: { name: 'Metralleta', use: 'Dispara a ráfagas.' },
  chain_gun: { name: 'Ametralladora', use: 'Dispara sin pausa.' },
  rocket_launcher: { name: 'Lanzacohetes', use: 'Hiere a quien esté cerca de la explosión.' },
  bullets: { name: 'Balas', use: `${PICKUP_BULLETS} balas, para cualquier arma.` },
  food: { name: 'Comida', use: `Da ${HEALING.food.health} de salud.` },
  medkit: { name: 'Botiquín', use: `Da ${HEALING.medkit.health} de salud.` },
  blood: { name: 'Sangre', use: `Da ${HEALING.blood.health} de salud a quien agoniza.` },
  key: { name: 'Llave', use: 'Abre una puerta con cerradura.' },
  cross: { name: 'Cruz', use: `Vale ${TREASURE.cross}.` },
  cup: { name: 'Copa', use: `Vale ${TREASURE.cup}.` },
  chest: { name: 'Cofre', use: `Vale ${TREASURE.chest}.` },
  crown: { name: 'Corona', use: `Vale ${TREASURE.crown}.` },
  table: { name: 'Mesa', use: FURNITURE },
  barrel: { name: 'Barril', use: FURNITURE },
  tank: { name: 'Depósito', use: FURNITURE },
  puddle: { name: 'Charco', use: 'Solo decora.' },
  lamp: { name: 'Lámpara', use: 'Ilumina a su alrededor.' },
  skeleton: { name: 'Esqueleto', use: 'Solo decora.' },
};

function finding(found: Finding): string {
  const at = found.cell ? place(found.cell) : '';
  switch (found.code) {
    case 'no_spawn':
      return 'No hay ningún punto de inicio. Pon uno donde se pueda empezar.';
    case 'no_room':
      return `El único punto de inicio, en ${at}, no tiene espacio alrededor para ${found.players} jugadores.`;
    case 'too_many':
      return `Hay ${found.count} ${problems[found.what]()}. Un mapa con más de ${found.most} no se puede publicar.`;
    case 'spawn_cut_off':
      return `El punto de inicio de ${at} está aislado del de ${place(found.from)}.`;
    case 'key_behind_lock':
      return `La llave de ${at} está detrás de la puerta que abre.`;
    case 'lock_without_key':
      return `La puerta con cerradura de ${at} nunca se abre: no hay llave.`;
    case 'lock_key_unreachable':
      return `La puerta con cerradura de ${at} nunca se abre: no se puede llegar a ninguna llave.`;
    case 'unreachable_area':
      return `Nadie puede llegar a ${found.size === 1 ? 'la casilla' : `las ${found.size} casillas`} de ${at}.`;
    case 'unreachable_item':
      return `Nadie puede llegar al objeto de ${at} (${tiles[found.item].name.toLowerCase()}).`;
    case 'no_flag':
      return `Para capturar la bandera falta la de ${TEAMS[found.team]}.`;
    case 'second_flag':
      return `Hay otra bandera de ${TEAMS[found.team]} en ${at}. Solo puede haber una.`;
    case 'no_team_spawn':
      return `Para capturar la bandera falta un inicio de ${TEAMS[found.team]}.`;
    case 'flag_cut_off':
      return `Un equipo no puede llegar a la bandera de ${at}. Los dos deben alcanzarla sin llave.`;
  }
}

const problems: WorkspaceText['problems'] = {
  row: (row) => `la fila ${row}`,
  cell: (row, column) => place({ row, column }),

  folded_grid: () => 'YAML une estas filas en una sola línea: escribe "grid: |", con la barra y sin ">"',
  grid_is_mapping: () => 'grid debe ser un bloque "|" o una lista de filas',
  empty_grid: () => 'la cuadrícula está vacía: pon sus filas con sangría debajo de "grid: |"',
  grid_too_long: (lines, side) =>
    `la cuadrícula tiene más de ${lines} líneas, y el máximo es de ${side} por ${side}`,
  grid_too_large: (width, height, side) =>
    `la cuadrícula es de ${width} por ${height}, y el máximo es de ${side} por ${side}`,
  blank_row: (row) =>
    `la fila ${row} está en blanco: dibújala, con "${SYMBOLS.floor}" para el suelo, o quita la línea`,
  odd_row: (row, cells, usual) =>
    `la fila ${row} tiene ${count(cells, 'casilla')}, y las demás tienen ${usual}`,
  row_is_comment: () =>
    `YAML toma esta fila por un comentario, porque empieza por #: un muro es ${SYMBOLS.grey_wall}`,
  unknown_symbol: (symbol, cell, hint) => `símbolo desconocido ${symbol} en ${cell}: ${hint}`,
  space_hint: () => `el suelo es "${SYMBOLS.floor}", y todas las filas llevan la misma sangría`,
  tab_hint: () => 'un tabulador no es una casilla ni sirve de sangría',
  hash_hint: () => `un muro es ${SYMBOLS.grey_wall}, y un comentario debe ir fuera de la cuadrícula`,
  legend: () => `los símbolos son ${Object.values(SYMBOLS).join(' ')}`,

  items: () => 'objetos',
  doors: () => 'puertas',
  decorations: () => 'elementos de decoración',
  spawns: () => 'puntos de inicio',
  too_many: (what, count, most) =>
    `el mapa tiene ${count} ${what}, y uno publicado puede tener ${most} como máximo`,

  code_at: (cell) => `el código de ${cell}`,
  unknown_code: (code, cell) => `código desconocido ${code} en ${cell}: se toma por suelo`,
  wrong_rows: (stated, rows) => `rows vale ${stated}, pero el mapa tiene ${count(rows, 'fila')}`,
  wrong_cols: (stated, cells) =>
    `cols vale ${stated}, pero las filas del mapa tienen ${count(cells, 'casilla')}`,
  wrong_row_length: (row, cells, width) =>
    `la fila ${row} tiene ${count(cells, 'casilla')}, y debería tener ${width}`,
};

function classicLoss(loss: ClassicLoss): string {
  switch (loss.code) {
    case 'name':
      return 'Se omite el nombre del mapa. En su lugar se usa el del archivo.';
    case 'spawn_points':
      return `${loss.count === 1 ? '1 punto de inicio pasará' : `${loss.count} puntos de inicio pasarán`} a ser suelo. El programa que lea el archivo elegirá dónde se empieza.`;
    case 'flags':
      return `${loss.count === 1 ? '1 bandera pasará' : `${loss.count} banderas pasarán`} a ser suelo.`;
    case 'secret_walls':
      return loss.count === 1
        ? '1 muro secreto pasará a ser una puerta normal.'
        : `${loss.count} muros secretos pasarán a ser puertas normales.`;
  }
}

function cutOff({ walls, things }: Loss): string {
  const lost = [walls > 0 && count(walls, 'muro'), things > 0 && count(things, 'objeto')].filter(Boolean);
  return `Esto recorta ${lost.join(' y ')}.`;
}

export const es: WorkspaceText = {
  tiles,
  finding,
  problems,
  shelves: {
    building: 'Construcción',
    teams: 'Equipos',
    supplies: 'Armas y provisiones',
    treasure: 'Tesoros',
    decorations: 'Decoración',
  },
  flagMode: {
    ready: 'Listo para capturar la bandera.',
    lacking: 'Para capturar la bandera, Sol y Luna necesitan una bandera y un inicio cada uno.',
  },
  groups: { tools: 'Herramientas', mirrors: 'Espejos', selection: 'Selección' },
  tools: {
    brush: {
      name: 'Pincel',
      hint: 'Arrastra para pintar. Mayús+clic traza una línea, y el botón derecho borra.',
    },
    room: { name: 'Habitación', hint: 'Arrastra de esquina a esquina para trazar un contorno.' },
    block: { name: 'Rectángulo relleno', hint: 'Arrastra de esquina a esquina.' },
    fill: { name: 'Rellenar', hint: 'Haz clic para rellenar las casillas iguales que se tocan.' },
    erase: { name: 'Borrar', hint: 'Arrastra para convertir casillas en suelo.' },
    pick: {
      name: 'Cuentagotas',
      hint: 'Haz clic en una casilla para pintar con su pieza. Con el pincel, usa Alt+clic.',
    },
    move: {
      name: 'Seleccionar y mover',
      hint: 'Marca un área y arrástrala a otro lugar. Con Alt, se mueve una copia.',
    },
    camera: { name: 'Colocar la cámara', hint: 'Pulsa donde deba estar y arrastra para orientarla.' },
  },
  keyboardHint: 'Las flechas mueven el cursor, Enter usa la herramienta y Mayús+flechas la arrastra.',
  mirror: { across: 'Espejo de izquierda a derecha', down: 'Espejo de arriba abajo' },
  flip: { across: 'Voltear en horizontal', down: 'Voltear en vertical' },
  copy: 'Copiar',
  cut: 'Cortar',
  paste: 'Pegar',
  remove: 'Eliminar',
  move: 'Mover',
  cell: ({ row, column }) => `Fila ${row}, columna ${column}`,
  size: ({ width, height }) => `${width} × ${height}`,
  preview: {
    title: 'Vista previa',
    picture: 'El mapa, en primera persona',
    hint: 'Camina con {KeyW} {KeyA} {KeyS} {KeyD}, o arrastra la imagen.',
    buried: 'La cámara está dentro de un muro.',
    failed: 'No se pudo dibujar la vista previa. Recarga la página para reintentarlo.',
    forward: 'Avanzar',
    back: 'Retroceder',
    left: 'Girar a la izquierda',
    right: 'Girar a la derecha',
  },
  resize: {
    title: 'Tamaño',
    open: 'Cambiar',
    dialog: 'Cambiar el tamaño del mapa',
    width: 'Columnas',
    height: 'Filas',
    anchor: 'Mantener en su lugar',
    anchors: [
      ['Arriba a la izquierda', 'Arriba', 'Arriba a la derecha'],
      ['Izquierda', 'Centro', 'Derecha'],
      ['Abajo a la izquierda', 'Abajo', 'Abajo a la derecha'],
    ],
    walled: 'Mover el muro exterior con el borde',
    range: (most) => `Cada lado es un número entero de 1 a ${most}.`,
    whole: 'No se recorta nada.',
    cutOff,
    confirm: 'Cambiar',
    confirmLoss: 'Recortar y cambiar',
    cancel: 'Cancelar',
  },
  classic: { label: 'Exportar en el formato clásico', loss: classicLoss },
};
