// What the room sends, as messages with examples. A game's examples come from a match that is set up for them.

import type { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { Match } from '#common/match/match.ts';
import { defaultOptions, type MapFinder } from '#common/match/options.ts';
import type { CupView } from '#common/protocol/cups.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import type { ChatLine, MatchListing } from '#common/protocol/view.ts';
import { matchView, type Snapshot } from '#common/sync/snapshot.ts';
import { answerSchemas, feedSchemas, type SharedAnswer } from './answer-schemas.ts';
import type { Catalogue } from './catalogue.ts';
import { cupView } from './cup-schemas.ts';
import { chatLine, gameSchemas, lobbyChange, matches, matchListing, online, player } from './view-schemas.ts';

const LINE: ChatLine = { name: 'Ana', text: 'Good luck!', at: 1_767_225_600_000 };

type AnswerExamples = { [T in SharedAnswer['type']]: Omit<SharedAnswer & { type: T }, 'type'> };

function sampleMatch(game: Game, maps: MapFinder): Snapshot {
  const options = defaultOptions(game, maps, 'Main table');
  const match = new Match({ game, code: MAIN_TABLE, options, maps, seed: 1, now: 0 });
  match.table.join('sample', 'Ana', undefined);
  match.table.commands.run('sample', { type: 'add_bot', level: 1 });
  return match.tick(0);
}

function sampleCup(game: string, map: string): CupView {
  const people = [
    { person: 'p3f9c51d07be24a68', name: 'Ana' },
    { person: 'p3f9c08e1a4c7d925', name: 'Ben' },
  ];
  const start = { place: 1, points: 0 };
  return {
    id: '5be1c0d97a42',
    title: 'Friday cup',
    format: 'points',
    phase: 'playing',
    league: null,
    startedAt: LINE.at,
    endedAt: null,
    entrants: people.map((one) => [one]),
    rounds: [
      {
        game,
        map,
        settings: {},
        teams: 0,
        phase: 'playing',
        tables: [{ entrants: [0, 1], match: 'K7QD' }],
        byes: [],
      },
    ],
    ahead: [game],
    standings: people.map((one, entrant) => ({
      ...start,
      ...one,
      tieBreaks: [0, 0],
      entrant,
      before: start,
    })),
    corrections: [],
  };
}

/** Enters a game's messages, and gives their ids. */
export function addGameMessages(
  catalogue: Catalogue,
  game: Game,
  maps: MapFinder,
): Record<'view' | 'newPlayer' | 'feedView' | 'feedMap', string> {
  const { state, result, view, newPlayer } = gameSchemas(game);
  const feed = feedSchemas(game, view);
  catalogue.share(`${game.id}.state`, state);
  catalogue.share(`${game.id}.result`, result);

  const sample = sampleMatch(game, maps);
  const shown = matchView(sample);
  const { match } = shown;
  const add = (id: string, name: string, schema: z.ZodType, example: object): string =>
    catalogue.json('output', { id: `${game.id}.${id}`, name, schema, examples: [example] });
  const seated = { match, seat: 0, name: 'Ana', state: shown.state };
  return {
    view: add('players', 'players', view.describe('The public view of a match.'), shown),
    newPlayer: add('new_player', 'new_player', newPlayer.describe('A seat was given.'), seated),
    feedView: add('view', 'view', feed.view, { type: 'view', ...shown }),
    feedMap: add('map', 'map', feed.map, { type: 'map', game: game.id, match, map: sample.map }),
  };
}

/** Enters the messages that are alike in every game, and gives their ids. */
export function addSharedMessages(
  catalogue: Catalogue,
  games: readonly Game[],
): Record<'matches' | 'online' | 'changes' | 'chat' | 'cup', string> & { answers: string[] } {
  catalogue.share('listing', matchListing);
  catalogue.share('player', player);
  catalogue.share('line', chatLine);

  const listings = games.map(({ id, seats, maps }): MatchListing => {
    const table = { game: id, match: MAIN_TABLE, title: 'Main table', map: maps.default };
    return { ...table, phase: 'waiting', seats: seats.max, players: 0, people: 0, open: true };
  });
  const game = games[0]?.id ?? '';
  const at = { game, match: 'K7QD' };
  const cup = sampleCup(game, games[0]?.maps.default ?? '');
  const examples: AnswerExamples = {
    joined: { ...at, seat: 0 },
    welcome: {
      name: 'Ana',
      person: 'p3f9c51d07be24a68',
      ownName: true,
      codeAt: null,
      elsewhere: null,
      seated: null,
      matches: listings,
      online: ['Ana'],
      chat: [LINE],
      games: [game],
      muted: false,
    },
    lobby: { epoch: 'q2-7wEjR', seq: 41, matches: listings, online: ['Ana'] },
    brief: {
      phase: 'finished',
      countdown: null,
      seat: 1,
      ready: false,
      players: 2,
      result: { place: 1, won: true, winner: 1 },
    },
    ok: {},
    pong: { ref: 7 },
    error: { code: 'no_such_match', message: 'there is no such match', ...at },
    said: { ref: 8 },
    team_chat: { ...at, ...LINE, team: 0 },
    mark: { ...at, seat: 2, x: 12, y: 7.5, tick: 930 },
    chat_history: { lines: [LINE] },
    unseated: { ...at, reason: 'kicked' },
    replaced: {},
    offer: { games: [game] },
    chat_deleted: { chat: at, name: LINE.name, at: LINE.at },
    renamed: { name: 'Ana B' },
    muted: { muted: true },
    chat_changed: {},
    elsewhere: { at },
    code: { code: 'K7QD4-XWP9M', codeAt: LINE.at },
    not_listed: {},
    signed_out: {},
    erased: {},
    queue_moved: {},
    removed: {},
    readmitted: {},
    cup: { id: cup.id, revision: 'q2-7wEjRWc', startsIn: 12, paused: false },
    closing: {},
    queued: { game },
    unqueued: { game },
    stream: { ...at, stream: 's/3q2-7wEjRWc' },
  };
  const add = (name: string, schema: z.ZodType, example: object): string =>
    catalogue.json('output', { id: name, name, schema, examples: [example] });
  const answers = Object.entries(answerSchemas(games)).map(([type, schema]) =>
    add(type, schema, { type, ...examples[type as SharedAnswer['type']] }),
  );
  return {
    answers,
    matches: add('matches', matches, listings),
    online: add('online', online, ['Ana']),
    changes: add('changes', lobbyChange, {
      epoch: 'q2-7wEjR',
      seq: 42,
      matches: [{ ...at, players: 2 }],
      arrived: ['Ben'],
    }),
    cup: add('cup_view', cupView, cup),
    chat: add('chat', chatLine.describe('A line of chat.'), LINE),
  };
}
