// The round on the screen, in plain HTML. It is drawn again whenever the view changes.

import './screen.css';
import type { JSX } from 'preact';
import { Scoreboard, type ScreenProps, speaker, TurnBanner, useEvents } from 'sala/page';
import type rules from './rules.ts';
import { fits, handOf, rankOf, suitOf } from './rules.ts';

export function Play({ visit, now }: ScreenProps<typeof rules>): JSX.Element {
  const view = visit.snapshot.value.state;
  const ownTurn = view.turn.seats.some((seat) => seat === visit.seat);
  // A replay has no seat, and shows the hand of whoever is to move.
  const hand = handOf(view, visit.seat ?? visit.eyes?.value ?? view.turn.seats[0]);
  const legal = ownTurn ? hand.filter((one) => fits(one, view.top)) : [];
  useEvents(visit, () => speaker.play([{ wave: 'triangle', pitch: 420, gain: 0.2, decay: 0.1 }]));
  const button = (label: string, enabled: boolean, move: { type: string; card?: number }): JSX.Element => (
    <button key={label} type="button" data-face={label} disabled={!enabled} onClick={() => visit.send(move)}>
      {label}
    </button>
  );
  const face = (card: number): JSX.Element =>
    button(rankOf(card) + suitOf(card), legal.includes(card), { type: 'play', card });
  return (
    <div class="card-table">
      <Scoreboard visit={visit} figure={({ hands }, seat) => hands.find((one) => one.seat === seat)?.cards.length} />
      <section>{[button('Draw', ownTurn && legal.length === 0, { type: 'draw' }), face(view.top)]}</section>
      <TurnBanner visit={visit} now={now} />
      <section>{hand.map(face)}</section>
    </div>
  );
}
