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
    matches: 'Matches',
    wins: 'Wins',
    note: 'A rating belongs to your browser, and not to your name.',
  },

  file: { open: 'Open a replay file', drop: 'Drop a replay to watch it' },

  replay: {
    title: 'Replay',
    controls: 'Replay controls',
    play: 'Play',
    pause: 'Pause',
    again: 'Watch again',
    position: 'Position',
    positionText: (now: string, whole: string): string => `${now} of ${whole}`,
    back: (seconds: number): string => `Back ${seconds} s`,
    forward: (seconds: number): string => `Forward ${seconds} s`,
    nextHighlight: 'Next highlight',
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

export const words = catalogue({ en, es: en });
