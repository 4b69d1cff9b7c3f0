// The editor's text in English.

import type { ComponentChild } from 'preact';
import { WORDING } from '#common/maps/wording.ts';
import type { HttpRefusalCode } from '#common/protocol/refusals.ts';

/** A sentence around an element, such as a map's name. */
type Phrase = ComponentChild[];

const refusals = {
  publishing_off: 'The host has turned publishing off.',
  bad_password: 'This server has a password. Give it, and then publish again.',
  muted: 'The host has muted you, so you cannot publish.',
  removed: 'The host has removed you, so you cannot publish.',
  not_listed: 'Only those on the class list can publish. Sign in with your code first.',
  bad_secret: 'The server did not accept this browser’s secret.',
  too_large: 'The map is too large for this server.',
  bad_map: 'The server could not read the map.',
  name_reserved: 'One of the server’s own maps has that name. Choose another.',
  name_taken: 'Someone else has published a map of that name. Choose another.',
  too_many_maps: 'You have published as many maps as one author may. Take one down first.',
  server_full: 'The server has no room for more maps.',
  rate_limited: 'That was too fast. Try again in a moment.',
  no_such_map: 'That map is already gone.',
  not_yours: 'That map belongs to someone else.',
  not_stored: 'The server could not save that, so nothing has changed.',
  offline: 'The server is not answering.',
} satisfies Partial<Record<HttpRefusalCode | 'offline', string>>;

export const en = {
  title: 'Map editor',
  untitled: 'Untitled map',
  failure: 'That did not work',
  mendFirst: 'The map cannot be played yet. Mend the errors under Checks first.',
  notStored:
    'This browser’s storage is full or blocked, so the draft is not being kept. Download it before you go.',
  backToEditor: 'Back to the editor',
  withShortcut: (label: string, keys: string): string => `${label} (${keys})`,
  dated: (game: string, time: number): string =>
    `${game} · ${new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' })}`,

  welcome: {
    pitch: 'Draw a map, try it against bots, and play it with your friends.',
    create: (game: string): string => `New ${game} map`,
  },

  bar: {
    name: 'Map name',
    renaming: 'Rename',
    files: 'Files',
    new: 'New map',
    open: 'Open a map',
    download: 'Download',
    history: 'History',
    undo: (step?: string): string => (step ? `Undo: ${step}` : 'Undo'),
    redo: (step?: string): string => (step ? `Redo: ${step}` : 'Redo'),
    unsaved: 'Draft, kept in this browser only',
    test: 'Test',
    testHint: 'Play this map against bots',
    publish: 'Publish',
  },

  view: {
    map: 'Map',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    fit: 'Show the whole map',
    zoom: (percent: number): string => `${percent}%`,
  },

  checks: {
    title: 'Checks',
    playable: 'Playable',
    errors: (count: number): string => (count === 1 ? '1 error' : `${count} errors`),
    clean: 'Nothing to mend.',
    error: 'Error',
    warning: 'Warning',
    more: (count: number): string => `And ${count} more.`,
  },

  open: {
    title: 'Open a map',
    choose: 'Choose a file',
    orDrop: 'or drop a YAML file anywhere',
    drop: 'Drop it to open it',
    inAnotherTab: 'Open in another tab',
    drafts: 'Unsaved drafts',
    onServer: (game: string): string => `${game} maps on this server`,
    noServer: 'The server is not answering, so its maps cannot be opened.',
    badFile: 'That file cannot be opened',
    faults: (file: ComponentChild): Phrase => ['This is what is wrong with ', file, ':'],
    place: (line: number, column: number): string => `Line ${line}, column ${column}`,
    unreadable: (file: string): string => `The browser could not read ${file}. Is it a folder?`,
    unfetched: (name: string): string => `The server did not send ${name}. It may have been taken down.`,
    badDraft: 'The draft in this tab is damaged, or from another version of Sala, so it was not opened.',
  },

  replace: {
    title: 'Replace your map?',
    text: (name: ComponentChild): Phrase => [
      'Your changes to ',
      name,
      ' are neither downloaded nor published.',
    ],
    discard: 'Discard them',
    downloadFirst: 'Download first',
  },

  export: {
    lossy: 'This format cannot hold all of your map:',
    whole: 'This format holds all of your map.',
    proceed: 'Export',
  },

  publish: {
    title: 'Publish',
    explanation: 'Everyone on this server can play it. Only you can update it or take it down.',
    replaces: 'This replaces the map that you published under this name.',
    noSecret: 'This browser’s storage is full or blocked, so you could not update the map or take it down.',
    publish: 'Publish',
    update: 'Update',
    done: (name: ComponentChild): Phrase => [name, ' is now in everyone’s list of maps.'],
    host: 'Start a match on it',
    own: 'Your published maps',
    hostOwn: 'Start a match',
    takeDown: 'Take down',
    takeDownForGood: 'Take it down',
    unplayable: 'This server can no longer read it.',
    refusals,
  },

  problems: WORDING,
};

export type EditorText = typeof en;
