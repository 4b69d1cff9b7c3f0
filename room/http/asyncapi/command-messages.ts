// The commands as messages: the room's own schemas, each with the envelope and an example.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { envelope, lobbyCommands, matchCommands } from '#common/protocol/commands.ts';
import type { SharedAnswer } from './answer-schemas.ts';
import type { JsonMessage } from './catalogue.ts';

const commands = { ...lobbyCommands, ...matchCommands };
type Commands = typeof commands;

type Usage = {
  readonly [T in keyof Commands]: {
    readonly example?: Partial<z.input<Commands[T]>>;
    readonly answer?: SharedAnswer['type'] | 'keyframe';
  };
};

const SENDER = { key: 'make-up-your-own-secret', inbox: 'my-first-inbox' };

const USAGE: Usage = {
  ping: { answer: 'pong' },
  chat: { example: { text: 'Good luck!' }, answer: 'said' },
  chat_history: { answer: 'chat_history' },
  hello: { example: { name: 'Ana' }, answer: 'welcome' },
  goodbye: {},
  sign_in: { example: { code: 'K7QD4-XWP9M' }, answer: 'welcome' },
  sign_out: { answer: 'signed_out' },
  new_code: { answer: 'code' },
  erase: { answer: 'erased' },
  lobby: { answer: 'lobby' },
  create: { example: { name: 'Ana', title: 'Bot contest', seats: 2, feed: true }, answer: 'joined' },
  queue: { example: { name: 'Ana', feed: true }, answer: 'joined' },
  unqueue: {},
  next_table: { example: { name: 'Ana' }, answer: 'joined' },
  join: { example: { name: 'Ana', feed: true }, answer: 'joined' },
  ready: {},
  leave: {},
  sync: { answer: 'keyframe' },
  watch: { answer: 'keyframe' },
  add_bot: { example: { level: 1 } },
  fill: { example: { level: 2 } },
  team: { example: { team: 1 } },
  shuffle: {},
  balance: {},
  mark: { example: { x: 12, y: 7.5 }, answer: 'mark' },
  vote: {},
  settings: { example: { title: 'Rematch' } },
  kick: { example: { seat: 1 } },
  start: {},
};

const FOR_TEAMS: readonly (keyof Commands)[] = ['team', 'shuffle', 'balance', 'mark'];

export interface CommandMessage extends JsonMessage {
  /** The id of the message that answers it, unless it is refused. */
  readonly answer?: string;
}

function shapeOf(schema: z.ZodType): z.ZodRawShape {
  if (schema instanceof z.ZodObject) return schema.shape;
  throw new Error("the schema of a command, of an input and of a game's settings must be an object");
}

function message(id: string, type: string, schema: z.ZodType, example: object | undefined): JsonMessage {
  const fields = { ...envelope, ...shapeOf(schema), type: z.literal(type) };
  // What a command with options does not know, the room takes for a setting, and refuses.
  const whole = 'settings' in fields ? z.strictObject(fields) : z.object(fields);
  return {
    id,
    name: type,
    schema: whole.meta({ description: schema.description }),
    examples: example ? [{ type, ...SENDER, ...example }] : [],
  };
}

/** A command with options or a map differs from game to game. Any other is one message for all of them. */
function platformMessages(type: keyof Commands, games: readonly Game[]): CommandMessage[] {
  const { example = {}, answer } = USAGE[type];
  const schema: z.ZodObject = commands[type];
  const naming = (some: readonly Game[]): z.ZodRawShape =>
    'game' in schema.shape ? { game: z.literal(some.map(({ id }) => id)).describe("A game's id.") } : {};
  const build = (id: string, some: readonly Game[], fields: z.ZodRawShape, more?: object): CommandMessage => {
    const narrowed = schema.extend({ ...naming(some), ...fields }).meta({ description: schema.description });
    const game = 'game' in schema.shape ? { game: some[0]?.id } : {};
    return { ...message(id, type, narrowed, { ...game, ...example, ...more }), answer };
  };
  if (type === 'vote')
    return games.map((game) => build(`${game.id}.vote`, [game], {}, { map: game.maps.default }));
  if (!('settings' in schema.shape)) return [build(`command.${type}`, games, {})];

  return games.map((game) => {
    const { min, max } = game.seats;
    const options = {
      seats: z.int().min(min).max(max).optional().meta({ description: schema.shape.seats.description }),
      ...shapeOf(game.settings),
      settings: game.settings
        .optional()
        .describe("The game's settings may stand here, or beside this field."),
    };
    return build(`${game.id}.${type}`, [game], options, game.reference?.examples.settings);
  });
}

function typesOf<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}

export function lobbyMessages(games: readonly Game[]): CommandMessage[] {
  return typesOf(lobbyCommands).flatMap((type) => platformMessages(type, games));
}

export function matchMessages(game: Game): CommandMessage[] {
  const { id, steering, reference } = game;
  const orders = Object.entries(game.commands?.schemas ?? {}).map(([type, schema]) => {
    const example = reference?.examples.commands?.find((command) => command.type === type);
    return message(`${id}.${type}`, type, schema, example);
  });
  const held = steering?.schema.describe(
    'Steers your avatar. It holds until the next one, or until you drop.',
  );
  return [
    ...typesOf(matchCommands)
      .filter((type) => game.teams || !FOR_TEAMS.includes(type))
      .flatMap((type) => platformMessages(type, [game])),
    ...orders,
    ...(held ? [message(`${id}.input`, 'input', held, reference?.examples.input)] : []),
  ];
}
