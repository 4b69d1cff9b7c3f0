// The shell's text in English, whose shape every other language follows.

import type { ComponentChild } from 'preact';
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH } from '#common/protocol/limits.ts';
import type { RefusalCode } from '#common/protocol/refusals.ts';

/** A sentence around an element, such as a player's name or a key cap. */
type Phrase = ComponentChild[];

const refusals: Record<RefusalCode | 'offline', string> = {
  bad_message: 'The server could not accept that.',
  rate_limited: 'That was too fast. Try again in a moment.',
  name_taken: 'That name is taken by someone who is online. Pick another.',
  no_such_match: 'That match is gone.',
  no_such_map: 'The server no longer has that map.',
  match_full: 'Every seat is taken.',
  match_started: 'The round has already begun.',
  not_seated: 'You have no seat at this table.',
  not_owner: 'Only the owner of the table can do that.',
  not_playing: 'The round is not running.',
  not_enough_players: 'It takes more players. Invite someone, or add a bot.',
  no_name: 'Choose a name first.',
  chat_off: 'The host has turned chat off.',
  not_stored: 'The server could not save that, so it was not sent.',
  offline: 'The server is not answering.',
};

export const en = {
  product: 'Sala',
  refusals,
  refused: 'The server said no to that.',
  close: 'Close',
  cancel: 'Cancel',
  mute: 'Mute',
  leave: 'Leave',
  watch: 'Watch',
  allGames: 'All games',
  mainTable: 'Main table',
  you: 'You',
  spaceKey: 'SPACE',
  phases: { waiting: 'Waiting', countdown: 'Starting', playing: 'Playing', finished: 'Finished' },

  entry: {
    slogan: 'The arcade is open.',
    pitch: 'Pick a name, share the link, and play in the same room.',
    name: 'Your name',
    enter: 'Step inside',
    badName: `A name is 1 to ${MAX_NAME_LENGTH} printable characters.`,
    server: 'Server',
    link: {
      connecting: 'connecting',
      online: 'online',
      offline: 'not answering',
      closed: 'stopped',
      replaced: 'in use elsewhere',
    },
    otherServer: 'Go to another server',
    address: 'Its address',
    addressExample: '192.168.1.20:8080',
    go: 'Go',
    badAddress: 'That is not a web address. It looks like 192.168.1.20:8080.',
  },

  home: {
    games: 'Games',
    changeName: 'Change your name',
    players: (min: number, max: number): string =>
      min === max ? `${min} players` : `${min} to ${max} players`,
    play: 'Play',
    playOnline: 'Play online',
    playBot: 'Play a bot',
    create: 'Create a match',
    matches: 'Matches',
    seatsTaken: (taken: number, seats: number): string => `${taken} of ${seats} seats`,
    join: 'Join',
    online: 'Online',
  },

  title: {
    online: 'Online',
    onlineNote: 'Find an opponent',
    offline: 'Offline',
    offlineNote: 'A friend or a bot',
  },

  offline: {
    twoPlayers: 'Two players',
    oneKeyboard: 'One keyboard',
    bot: (level: string): string => `${level} bot`,
    back: 'Back',
    player: (number: number): string => `Player ${number}`,
    paused: 'Paused',
    toTitle: 'Back to the title',
    offer: (game: string): string => `Play ${game} offline`,
  },

  queue: {
    title: 'Play online',
    seekingOne: 'Looking for an opponent',
    seekingMany: 'Looking for opponents',
    waited: 'Time waited',
    pairs: 'You will be paired with the next to come.',
    gathers: 'A table opens a few seconds after the next player comes.',
    offer: 'No match yet. Keep waiting, or take on a bot.',
    requeued: 'That match fell through, so you are first in the queue.',
    refused: 'No place in the queue',
    found: 'Match found!',
    hurry: (seconds: number): string => `You have ${seconds} s to get ready.`,
    othersHave: (seconds: number): string => `The others have ${seconds} s to get ready.`,
  },

  chat: {
    title: 'Chat',
    lobby: 'Lobby chat',
    table: 'Table chat',
    open: 'Chat (T)',
    latest: 'Latest lines',
    message: 'Message',
    placeholder: 'Say something (T)',
    send: 'Send',
    empty: 'Nothing has been said yet.',
    readOnly: 'Spectators can read, but not write.',
    tooLong: `A line is at most ${MAX_CHAT_LENGTH} characters.`,
    tooFast: 'Too many lines at once. Wait a second, then send it again.',
    arrived: (name: ComponentChild): Phrase => [name, ' arrived'],
    left: (name: ComponentChild): Phrase => [name, ' left'],
    mute: (name: string): string => `Mute ${name}`,
    unmute: (name: string): string => `Unmute ${name}`,
    muted: 'Muted:',
  },

  setup: {
    createTitle: (game: string): string => `New ${game} match`,
    editTitle: 'Match settings',
    title: 'Title',
    defaultTitle: (name: string): string => `${name}’s table`,
    map: 'Map',
    upTo: (seats: number): string => `up to ${seats}`,
    generated: 'A new map is drawn for every round. This is a sample.',
    seats: 'Seats',
    start: 'Start',
    startRules: { ready: 'When all are ready', full: 'When full' },
    create: 'Create',
    save: 'Save',
  },

  table: {
    seats: 'Seats',
    freeSeat: 'Free seat',
    owner: 'Owner',
    ready: 'Ready',
    notReady: 'Not ready',
    away: (seconds: number): string => `Disconnected, ${seconds} s`,
    botLevels: { 1: 'Easy', 2: 'Normal', 3: 'Hard' },
    addBot: 'Add bot',
    addBotAt: (level: string): string => `Add bot: ${level}`,
    remove: (name: string): string => `Remove ${name}`,
    settings: 'Settings',
    startNow: 'Start now',
    pressWhenReady: (key: ComponentChild): Phrase => ['Press ', key, ' when ready'],
    isReady: (key: ComponentChild): Phrase => ['Ready! ', key, ' takes it back'],
    needsPlayers: (count: number): string =>
      `It takes ${count === 1 ? 'one more player' : `${count} more players`} to start.`,
    startsWhenReady: 'The round starts when everyone is ready.',
    startsWhenFull: 'The round starts as soon as every seat is taken.',
    restarted: 'The server restarted, so this table begins afresh.',
    watching: 'You are watching',
    takeSeat: 'Take a seat',
  },

  invite: {
    title: 'Invite friends',
    qrCode: 'QR code of the link',
    copy: 'Copy link',
    copied: 'Copied',
    copyByHand: 'Now copy it',
    onlyHere: 'This link works only on this computer.',
  },

  play: {
    loading: 'Loading the game',
    go: 'Go!',
    away: (name: ComponentChild, seconds: number): Phrase => [
      name,
      ` is disconnected, and has ${seconds} s to return.`,
    ],
    alone: (opponents: number): string => `Your ${opponents === 1 ? 'opponent' : 'opponents'} disconnected`,
    winIfGone: 'Play on. If they stay away, the win is yours.',
    serverBack: 'The server is back',
    waitingFor: (names: ComponentChild): Phrase => ['Waiting for ', names, '…'],
    resuming: 'The round goes on from here.',
    leaveTitle: 'Leave this round?',
    leaveText: 'The round is still running, and leaving forfeits it.',
    stay: 'Keep playing',
    forfeit: 'Leave and forfeit',
  },

  result: {
    title: 'Result',
    won: 'You win!',
    wins: (name: ComponentChild): Phrase => [name, ' wins'],
    draw: 'A draw',
    walkover: (names: ComponentChild): Phrase => ['You won because ', names, ' left.'],
    left: (name: ComponentChild): Phrase => [name, ' left before the end.'],
    away: (name: ComponentChild): Phrase => [name, ' had disconnected.'],
    place: 'Place',
    player: 'Player',
    playAgain: (key: ComponentChild): Phrase => ['Press ', key, ' to play again'],
    rematch: 'Rematch',
    replay: 'Watch the replay',
    newTab: 'It opens in a new tab, and you keep your seat.',
    unsaved: 'This result is not saved yet. The server keeps trying.',
    backToTable: 'Back to the table',
  },

  records: { history: 'History', standings: 'Standings' },

  help: { title: 'How to play', controls: 'Controls', or: 'or' },

  status: {
    connecting: { title: 'Connecting', text: 'Looking for the server.' },
    seating: { title: 'One moment', text: 'Finding the table.' },
    loading: { title: 'One moment', text: 'Loading the game.' },
    fetching: { title: 'One moment', text: 'Looking it up.' },
    offline: {
      title: 'Server offline',
      text: 'The server is not answering. If it has stopped, any match of yours is kept. This page carries on by itself when it is back.',
    },
    closed: {
      title: 'The host stopped the server',
      text: 'Any match of yours is kept. When the server starts again, this page carries on by itself.',
    },
    retrying: 'Trying again',
    replaced: { title: 'Opened elsewhere', text: 'You are now playing in another tab or window.' },
    playHere: 'Play here instead',
    playAsAnother: 'Be a second player',
    unknown: {
      title: 'Nothing at this link',
      text: 'It may be mistyped, or be for a game that is not here.',
    },
    gone: { title: 'No such match', text: 'It is over and everyone has left, or its code is mistyped.' },
    full: { title: 'This table is full', text: 'Watch this one, or sit down at the next with a free seat.' },
    started: {
      title: 'This round has begun',
      text: 'Watch this one, or sit down at the next table with a free seat.',
    },
    kicked: { title: 'You were removed', text: 'The owner of the table freed your seat.' },
    timeout: { title: 'Your seat timed out', text: 'You were away for over a minute, so it was given up.' },
    failed: {
      title: 'The match broke down',
      text: 'The server had to end it. The host’s log has the cause.',
    },
    upgraded: {
      title: 'Sala was upgraded',
      text: 'The new version cannot take up this match, so it was ended. What was played is in the history.',
    },
    notReady: {
      title: 'You were not ready in time',
      text: 'Your seat was given up, so that nobody is kept waiting.',
    },
    queueAgain: 'Queue again',
    restarted: { title: 'The server restarted', text: 'It is back, but the match did not survive.' },
    vanished: {
      title: 'The match is gone',
      text: 'The server restarted, or the match ended while this page was cut off.',
    },
    noSeat: 'No seat',
    nextTable: 'Next free table',
    sitAgain: 'Sit down again',
    broken: {
      title: 'This page must be reloaded',
      text: 'Part of it did not load or run. The host may have upgraded Sala. Your seat is held for a minute.',
    },
    reload: 'Reload',
  },
};

export type ShellText = typeof en;
