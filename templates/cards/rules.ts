// Empty your hand first. A card must match the pile's suit or rank, and an eight goes on anything. A two makes the next
// player draw two and miss a turn, and a jack skips them.

import {
  below,
  byScore,
  createRandom,
  defineTurnGame,
  int,
  list,
  nullable,
  type Random,
  shuffled,
  struct,
  type ValueOf,
  variant,
  z,
} from 'sala/game';

const PACK = [...Array(52).keys()];
export const rankOf = (card: number): string => 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ')[card % 13];
export const suitOf = (card: number): string => '♠♥♣♦'[Math.floor(card / 13)];

/** A card that is hidden is null. What this table does not name, such as the deck, never leaves the server. */
const view = struct({ hands: list(struct({ seat: int, cards: list(nullable(int)) })), top: int });
const event = variant({ moved: { seat: int } });

type View = ValueOf<typeof view>;
type Move = { type: 'play'; card: number } | { type: 'draw' };
type Hand = { seat: number; cards: number[] };
type State = { hands: Hand[]; top: number; deck: number[]; at: number; random: Random };

function draw(state: State, hand: Hand, count: number): void {
  const rest = PACK.filter((card) => card !== state.top && !state.hands.some(({ cards }) => cards.includes(card)));
  if (state.deck.length < count) state.deck = shuffled(state.random, rest);
  hand.cards = [...hand.cards, ...state.deck.splice(0, count)].sort((a, b) => a - b);
}

export const handOf = ({ hands }: View, seat: number | null): number[] =>
  hands.find((hand) => hand.seat === seat)?.cards.filter((card) => card !== null) ?? [];

export const fits = (card: number, top: number): boolean =>
  rankOf(card) === '8' || rankOf(card) === rankOf(top) || suitOf(card) === suitOf(top);

export default defineTurnGame<{ state: State; view: View; event: ValueOf<typeof event>; command: Move }>({
  id: 'my-game',
  seats: { min: 2, max: 6 },
  fields: { view, event },
  moves: {
    play: z.object({ type: z.literal('play'), card: z.int() }),
    draw: z.object({ type: z.literal('draw') }),
  },

  setup({ seats, seed }) {
    const random = createRandom(seed);
    const [top, ...deck] = shuffled(random, PACK);
    const hands = seats.map((seat) => ({ seat, cards: deck.splice(0, 6).sort((a, b) => a - b) }));
    return { hands, top, deck, at: below(random, seats.length), random };
  },

  seenBy: ({ hands, top }, viewer) => ({
    top,
    hands: hands.map(({ seat, cards }) => ({ seat, cards: seat === viewer ? cards : cards.map(() => null) })),
  }),

  whoseTurn: ({ hands, at }) => hands[at].seat,

  legalMoves(seen, seat) {
    const cards = handOf(seen, seat).filter((card) => fits(card, seen.top));
    return cards.length > 0 ? cards.map((card) => ({ type: 'play', card })) : [{ type: 'draw' }];
  },

  play({ state }, seat, move, emit) {
    const hand = state.hands[state.at];
    const pass = (): number => (state.at = (state.at + 1) % state.hands.length);
    if (move.type === 'draw') {
      draw(state, hand, 1);
    } else {
      [state.top] = hand.cards.splice(hand.cards.indexOf(move.card), 1);
      if (rankOf(move.card) === '2') draw(state, state.hands[pass()], 2);
      if (rankOf(move.card) === 'J') pass();
    }
    pass();
    emit({ type: 'moved', seat });
  },

  outcome({ state: { hands } }, timeUp) {
    if (!timeUp && hands.every(({ cards }) => cards.length > 0)) return null;
    return byScore(hands.map(({ seat, cards }) => ({ seat, score: -cards.length, cards: cards.length })));
  },

  /** It keeps its eights, and stays in its longest suit. For undefined, Sala picks any legal move. */
  bot(seen, seat, { level }) {
    const held = handOf(seen, seat);
    const worth = (card: number): number =>
      rankOf(card) === '8' ? 0 : held.filter((other) => level < 3 || suitOf(other) === suitOf(card)).length;
    const [card] = held.filter((one) => fits(one, seen.top)).sort((a, b) => worth(b) - worth(a));
    return level > 1 && card !== undefined ? { type: 'play', card } : undefined;
  },
});
