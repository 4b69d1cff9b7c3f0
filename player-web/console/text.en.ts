// The host's screen in English.

import type { ComponentChild } from 'preact';
import { MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import type { HttpRefusalCode } from '#common/protocol/refusals.ts';

/** A sentence around an element, such as a player's name. */
type Phrase = ComponentChild[];

const count = (number: number, one: string, many = `${one}s`): string =>
  `${number} ${number === 1 ? one : many}`;

const refusals = {
  bad_message: 'The server could not accept that.',
  bad_token: 'That is not this server’s token.',
  no_such_route: 'This server cannot do that. Reload the page.',
  no_such_person: 'That person was merged or erased.',
  name_reserved: 'That looks like the name of a built-in bot.',
  server_full: 'This Sala can remember no more people. Erase some, or set --keep-days.',
  no_such_match: 'That match is already gone.',
  no_such_map: 'That map is gone.',
  no_such_line: 'That line is already gone.',
  name_taken: 'Someone else has that name.',
  not_enough_players: 'There is nobody to play.',
  cup_running: 'A cup is running. End it first, or leave its players out.',
  no_such_cup: 'That cup is over.',
  not_playing: 'No round is being played there.',
  too_late: 'It is too late for that: the cup has moved on.',
  match_started: 'That round has already begun.',
  too_many_matches:
    'The server has no room for so many matches. Use larger tables, end some, or raise --max-matches.',
  server_busy: 'The server is too busy for more tables. End some matches, or try again in a moment.',
  not_stored: 'The server could not save that to its disk. It may not outlast a restart.',
  no_backup: 'The server could not make the backup. It needs room for a copy in its temporary folder.',
  offline: 'The server did not answer, so that may not have been done.',
} satisfies Partial<Record<HttpRefusalCode | 'offline', string>>;

export const en = {
  title: 'Host’s screen',
  refusals,
  refused: 'The server said no to that.',
  gone: {
    title: 'Server offline',
    text: 'It is not answering. This screen carries on by itself when it is back.',
  },
  summary: (online: number, playing: number): string => `${online} online · ${playing} in a round`,

  token: {
    text: 'Sala prints the host’s link when it starts. Open that link, or paste it here.',
    field: 'Link or token',
    open: 'Open',
  },

  invite: {
    show: 'Show invitation',
    title: 'Join the arcade',
    needsPassword: 'The invitation carries the password, which this tab does not have yet.',
  },

  people: {
    title: 'Players',
    empty: 'Nobody is here yet. Show the invitation, and names appear as people come in.',
    tickAll: 'Tick everyone',
    dealAll: 'Deal everyone',
    dealTicked: (number: number): string => `Deal ${number} ticked`,
    manage: (name: string): string => `Manage ${name}`,
    lobby: 'Lobby',
    queue: (game: string): string => `Queue · ${game}`,
    away: 'Disconnected',
    left: 'Left',
    muted: 'Muted',
    program: 'A program',
    missing: 'Missing',
    removed: 'Removed',
    readmit: 'Let back in',
  },

  person: {
    title: 'Player',
    name: 'Name',
    rename: 'Rename',
    renameNote: 'They cannot change a name that you choose.',
    badName: `A name is 1 to ${MAX_NAME_LENGTH} printable characters.`,
    release: 'Let them choose',
    mute: 'Mute',
    unmute: 'Unmute',
    remove: 'Remove',
    removeTitle: 'Remove this player?',
    removeText: (name: ComponentChild): Phrase => [
      name,
      ' loses any seat, forfeits a running round, and stays out until you let them back in.',
    ],
    erase: 'Erase',
    eraseTitle: 'Erase this person?',
    eraseText: (name: ComponentChild): Phrase => [
      name,
      ' loses name, chat, ratings and maps for good. Other people’s results show “Anonymous” in their place.',
    ],
  },
  known: {
    title: 'People',
    search: 'Search by name',
    empty: 'Nobody has been here yet.',
    noMatch: 'Nobody has that name.',
    online: 'Online',
    never: 'Not here yet',
    listed: 'On the class list',
    list: 'Put on the class list',
    unlist: 'Take off the class list',
    newCode: 'New code',
    newCodeText: (name: ComponentChild): Phrase => [
      name,
      ' gets a new card, and the old code stops working.',
    ],
    signOut: 'Also sign out every browser',
    merge: 'Merge with…',
    mergeWho: (name: ComponentChild): Phrase => ['Who is ', name, ' really?'],
    mergeTitle: 'Merge these two?',
    mergeText: (name: ComponentChild, into: ComponentChild): Phrase => [
      name,
      ' becomes ',
      into,
      ', and brings along rounds, ratings and maps. This cannot be undone.',
    ],
    mergeVerb: 'Merge',
  },
  roster: {
    title: 'Class',
    about: 'Each pupil on the list gets a card. Its code makes them the same person on any computer.',
    add: 'Add names',
    newCards: 'New cards for all',
    newCardsText: 'Everyone on the list gets a new card, and the old codes stop working.',
    onlyListed: { label: 'Only the class list', note: 'Nobody gets in without a card.' },
    generatedNames: {
      label: 'Generated names',
      note: 'Everyone goes by a name such as “Koala 2”. You see both.',
    },
    nobodyListed: 'The list is empty, so nobody can get in.',
  },
  names: {
    field: 'Class list',
    placeholder: 'Paste the names here, one on each line,\nor the cells of a spreadsheet.',
    open: 'Open a CSV file',
    drop: 'Drop the class list',
    encoding: 'The file’s alphabet',
    encodings: {
      'windows-1252': 'Western (Windows)',
      macintosh: 'Western (Mac)',
      'windows-1250': 'Central European',
      'windows-1251': 'Cyrillic',
    },
    columns: 'Columns of the name',
    found: 'Names found',
    shortened: 'shortened',
    add: (number: number): string => (number === 0 ? 'Make cards' : `Make ${count(number, 'card')}`),
    faults: {
      tooLarge: 'That is over 1 MB, which is too much for a class list.',
      notText:
        'That is not a text file. In the spreadsheet, save it as CSV, or copy the cells and paste them here.',
      encoding: 'Some letters could not be read. Choose the file’s alphabet, or save it as CSV UTF-8.',
      quote: 'A quotation mark (") is opened and never closed. Delete it, or close it.',
      none: 'No names were found. Tick the columns that hold them.',
      tooMany: (number: number, most: number): string =>
        `Those are ${number} names. Add ${most} at most at a time.`,
      name_reserved: (name: string): string =>
        `“${name}” looks like the name of a built-in bot. Add an initial.`,
      name_taken: (name: string, twin: string): string =>
        `“${name}” and “${twin}” could not be told apart. Add an initial to one.`,
    },
  },
  cards: {
    title: (number: number): string => (number === 0 ? 'No new cards' : count(number, 'card')),
    once: 'Sala keeps no copy of a code, so it is shown only now. A lost card is replaced by a new one.',
    already: (names: string): string => `Already on the list, with a card that still works: ${names}.`,
    print: 'Print',
    done: 'Done',
    leaveTitle: 'Put the cards away?',
    leave: 'Put away',
  },
  deal: {
    title: 'Deal into tables',
    game: 'Game',
    size: 'Most at a table',
    map: 'Map',
    split: (people: number, tables: number): string =>
      `${count(people, 'player')} at ${count(tables, 'table')}`,
    group: (tables: number, people: number, bots: number): string =>
      `${count(tables, 'table')} of ${people}${bots > 0 ? ` with ${count(bots, 'bot')}` : ''}`,
    whichTeams: 'Who is with whom',
    newTeams: 'New teams',
    sameTeams: 'The same teams as last time',
    shuffled: 'Seats are drawn by lot.',
    interrupts: (number: number): string =>
      `${count(number, 'player')} will be taken out of a running round.`,
    seat: 'Deal and wait',
    start: 'Deal and start',
  },

  matches: {
    title: 'Matches',
    empty: 'Nobody is seated',
    over: 'Over',
    start: 'Start',
    pause: 'Pause',
    resume: 'Resume',
    end: 'End',
    startAll: 'Start all',
    pauseAll: 'Pause all',
    resumeAll: 'Resume all',
    endAll: 'End all',
    endTitle: 'End this match?',
    endText: (title: ComponentChild): Phrase => [
      'Everyone at ',
      title,
      ' loses their seat. A round that is under way gets no result.',
    ],
    endAllTitle: 'End every match?',
    endAllText: 'Everyone loses their seat. Rounds that are under way get no result.',
  },

  games: { title: 'Games on offer' },

  chat: {
    title: 'Chat',
    empty: 'Lines from the lobby and from every table appear here.',
    deleteLine: (name: string): string => `Delete this line by ${name}`,
    deleteTitle: 'Delete this line?',
    delete: 'Delete',
  },

  maps: {
    title: 'Published maps',
    empty: 'Nobody has published a map.',
    deleteMap: (name: string): string => `Delete ${name}`,
    deleteTitle: 'Delete this map?',
    deleteText: (name: ComponentChild): Phrase => [name, ' is taken off the server for good.'],
    delete: 'Delete',
  },

  warnings: {
    notSaving: 'Nothing is being saved. The server’s disk may be full, and its log has the cause.',
    disk: (megabytes: number): string =>
      `The server’s disk has only ${megabytes} MB left. Free some, or results will be lost.`,
    late: 'The server has fallen behind in the last minute, so rounds stutter. End some matches, or close its other programs.',
    expiring: (day: string): string =>
      `The certificate expires on ${day}. Renew it, or browsers will refuse this Sala.`,
    expired: (day: string): string =>
      `The certificate expired on ${day}. Renew it: browsers refuse this Sala.`,
  },

  records: {
    title: 'Results',
    game: 'Game',
    all: 'Every game',
    download: 'Download CSV',
    downloadPeople: 'CSV by pupil',
    separator: 'Between the CSV’s columns',
    separators: { comma: 'Commas', semicolon: 'Semicolons' },
    backup: 'Backup',
    reset: 'Reset ratings',
    resetTitle: 'Reset the ratings?',
    resetText: (game: string | undefined): string =>
      `The standings of ${game ?? 'every game'} start again from nothing. Results and replays are kept.`,
    wasReset: 'The ratings were reset.',
  },
};

export type ConsoleText = typeof en;
