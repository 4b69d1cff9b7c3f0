// The round on the screen, drawn with Phaser.

import type { JSX } from 'preact';
import { AvatarStage, type Painter, Scoreboard, type ScreenProps, seatColour, speaker } from 'sala/page';
import type rules from './rules.ts';
import { DASH, HEIGHT, move, RADIUS, type Runner, runner, WIDTH } from './rules.ts';

const paint: Painter<typeof rules, Runner> = (scene, ownSeat) => {
  scene.add.grid(WIDTH / 2, HEIGHT / 2, WIDTH, HEIGHT, 80, 80, 0x1b2148).setAltFillStyle(0x20275a);
  const pen = scene.add.graphics();
  return ({ state, avatar, events, tick }) => {
    for (const { type, seat } of events) {
      const pitch = type === 'hit' ? ([220, 50] as const) : ([700, 1400] as const);
      speaker.play([{ wave: 'triangle', pitch, gain: seat === ownSeat ? 0.3 : 0.08, decay: 0.2 }]);
    }
    pen.clear();
    for (const { id, x, y: ground } of state.gems) {
      const y = ground + 3 * Math.sin(tick / 6 + id);
      pen.fillStyle(0x5ef2d0).fillTriangle(x - 13, y - 3, x + 13, y - 3, x, y + 15);
      pen.fillStyle(0xd5fff5).fillTriangle(x - 13, y - 3, x + 13, y - 3, x, y - 13);
    }
    for (const one of state.runners) {
      // One's own avatar is ahead of the rest, so that it answers the keys at once.
      const { seat, x, y, dash, stun } = one.seat === ownSeat && avatar ? avatar : one;
      const colour = Number.parseInt(seatColour(seat).slice(1), 16);
      pen.fillStyle(colour, 0.3).fillCircle(x, y, RADIUS * (dash > DASH.ends ? 1.9 : dash === 0 ? 1.3 : 1));
      pen.fillStyle(colour, stun > 0 ? 0.4 : 1).fillCircle(x, y, RADIUS);
      for (const eye of [-8, 8]) pen.fillStyle(0x0b0d1c).fillEllipse(x + eye, y - 3, 7, stun > 0 ? 2 : 11);
      if (seat === ownSeat) pen.fillStyle(0xffffff).fillTriangle(x - 9, y - 46, x + 9, y - 46, x, y - 34);
    }
  };
};

const avatarOf = (view: { runners: readonly Runner[] }, seat: number): Runner | undefined =>
  view.runners.find((one) => one.seat === seat);

export function Play(props: ScreenProps<typeof rules>): JSX.Element {
  const game = { paint, move, avatarOf, avatar: runner, width: WIDTH, height: HEIGHT };
  return (
    <AvatarStage {...props} {...game}>
      <Scoreboard
        visit={props.visit}
        figure={(view, seat) => avatarOf(view, seat)?.score}
        secondsLeft={({ ticksLeft }) => Math.ceil(ticksLeft / 30)}
      />
    </AvatarStage>
  );
}
