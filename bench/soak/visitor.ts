// One honest client's comings and goings. Its seed fixes what it sets out to do; whom it meets is up to timing.

import { type PlayerSetup, ScriptedPlayer } from '#cli/load/player.ts';
import { Wire } from '#cli/load/wire.ts';
import { below, between, chance, createRandom, nextSeed, pick, type Random } from '#common/game/random.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { MAIN_TABLE, type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import { tendTable } from './manners.ts';
import { gaugeRate } from './rate-gauge.ts';
import { type Kind, pass, type Scene, token } from './scene.ts';

const PAGE_SHARE = 0.7;
/** Of pages, those that decode every frame, to see that their inputs are applied. */
const DECODING_SHARE = 0.1;
const CHAT_CHANCE_A_SECOND = 0.02;
const STAY_SECONDS = [15, 90] as const;
/** Long enough for the room to notice. */
const SILENCE_SECONDS = [4, 8] as const;
const RETURN_CHANCE = 0.6;
const ERRANDS = ['create', 'join', 'join', 'next_table', 'next_table', 'queue', 'queue', 'watch'] as const;
const EXITS = ['leave', 'leave', 'leave', 'hang up', 'vanish'] as const;

interface Guest extends Pick<PlayerSetup, 'game' | 'script' | 'identity'> {
  readonly kind: Kind;
}

/** Until the spell is over. Whoever goes is back, or replaced, within a second or two. */
export async function comeAndGo(scene: Scene, seed: number): Promise<void> {
  const random = createRandom(seed);
  let guest: Guest | undefined;
  while (await pass(scene, between(random, 0, 2000))) {
    const returning = chance(random, RETURN_CHANCE) ? guest : undefined;
    guest = returning ?? newGuest(scene, random);
    scene.tally.count(returning ? 'visits: returning' : `visits: new ${guest.kind}`);
    await visit(scene, guest, createRandom(nextSeed(random)));
  }
}

function newGuest({ repertoire }: Scene, random: Random): Guest {
  const part = pick(random, repertoire);
  if (!part) throw new Error('There is no game to play.');
  const identity = { key: token(random), inbox: token(random), name: token(random) };
  return { ...part, identity, kind: chance(random, PAGE_SHARE) ? 'page' : 'program' };
}

async function visit(scene: Scene, guest: Guest, random: Random): Promise<void> {
  const { tally, metronome } = scene;
  const page = guest.kind === 'page';
  const exit = pick(random, EXITS);
  const stay = between(random, ...STAY_SECONDS);
  const wire = await Wire.connect(page ? scene.webSocketUrl : scene.mqttUrl).catch(() => undefined);
  if (!wire) return tally.count('honest connections lost');

  /** Until the room has answered, or for good if it is watching. */
  let busy = true;
  const greet = (): void => player.send({ type: 'hello', name: guest.identity.name });
  const onAnswer = (answer: Answer): void => {
    if (answer.type === 'error') tally.count(`honest refusals: ${answer.code}`);
    if (['error', 'joined', 'unseated', 'unqueued'].includes(answer.type)) busy = false;
    if (answer.type !== 'welcome') return;
    if (answer.seated) tally.count('errands: back to a held seat');
    if (answer.seated) player.sit({ type: 'join' }, answer.seated);
    else runErrand(scene, guest, { player, wire }, answer.matches, random);
  };
  const onSnapshot: PlayerSetup['onSnapshot'] = ({ acks }) => {
    if (acks.some(({ seat }) => seat === player.seat?.seat)) tally.count('frames that acknowledge an input');
  };
  const player: ScriptedPlayer = new ScriptedPlayer({
    ...guest,
    wire,
    metronome,
    delivery: page ? 'stream' : 'feed',
    onAnswer,
    onTable: ({ game, result }) => result?.id && tally.round(game, result.id),
    onSnapshot: chance(random, DECODING_SHARE) ? onSnapshot : undefined,
  });
  if (page) {
    wire.subscribe(topics.lobbyChanges, topics.lobbyChat);
    player.send({ type: 'lobby' });
  }
  greet();

  const stopGauge = gaugeRate(scene, player, guest.kind, guest.game);
  for (let second = 0; second < stay && wire.open && (await pass(scene, 1000)); second++) {
    tendTable(player, guest.game, random);
    if (chance(random, CHAT_CHANCE_A_SECOND)) {
      tally.count('chat lines');
      player.send({ type: 'chat', text: token(random) }, chance(random, 0.7) ? player.seat : undefined);
    }
    if (busy || player.seat) continue;
    busy = true;
    greet();
  }
  stopGauge();

  tally.count(wire.open ? `exits: ${exit}` : 'honest connections lost');
  if (exit === 'leave') player.leave();
  player.stop();
  if (exit === 'vanish') await pass(scene, 1000 * between(random, ...SILENCE_SECONDS));
  wire.destroy();
  await wire.closed;
}

function runErrand(
  { tally }: Scene,
  { game, kind }: Guest,
  { player, wire }: { readonly player: ScriptedPlayer; readonly wire: Wire },
  matches: readonly MatchListing[],
  random: Random,
): void {
  const type = pick(random, ERRANDS) ?? 'create';
  const among = (fits: (match: MatchListing) => boolean): MatchAddress => {
    const fitting = matches.filter((match) => match.game === game.id && fits(match));
    return pick(random, fitting) ?? { game: game.id, match: MAIN_TABLE };
  };
  tally.count(`errands: ${type}`);
  if (type === 'watch') {
    const match = among(({ phase }) => phase === 'playing');
    wire.subscribe(kind === 'page' ? topics.watchStream(match) : topics.players(match), topics.chat(match));
    if (kind === 'page') player.send({ type: 'watch' }, match);
  } else if (type === 'join') {
    const match = among(({ open }) => open);
    player.sit({ type }, match);
  } else if (type === 'create') {
    player.sit({ type, seats: Math.min(game.seats.max, game.seats.min + below(random, 4)) });
  } else {
    player.sit({ type });
  }
}
