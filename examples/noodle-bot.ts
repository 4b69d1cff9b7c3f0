// A starter bot for Noodle Run: it runs right, jumps what is in the way, and swings at its rival.
// `npx tsx examples/noodle-bot.ts` joins SALA_MATCH. With `--practice` it plays the easiest built-in bot.

import { create, type GameMap, type Input, join, type View } from 'sala/client';

// A ninja's x and y are the middle of its feet, and a platform's are its top left corner. y grows downward.
const NINJA_HEIGHT = 84;
const PLATFORM = { width: 200, height: 32 };
/** Views come ten a second, and a ninja runs 40 units between two. */
const TAKE_OFF = 130;
const REACH = 70;
/** Nearer than this to the left edge, only running matters. */
const DANGER = 550;

function decide({ state, tick }: View<'noodle'>, map: GameMap<'noodle'>, seat: number): Input<'noodle'> {
  const me = state.players.find((ninja) => ninja.seat === seat);
  const rival = state.players.find((ninja) => ninja.seat !== seat);
  if (!me || !rival) return {};

  // Whoever has the bowl at the finish wins: go back for it, or wait for its carrier.
  let move = 1;
  if (me.x - state.scroll > DANGER) {
    if (state.bowl && me.x > state.bowl.x) move = -1;
    if (state.carrier === rival.seat && me.grounded && me.x > rival.x + REACH) move = 0;
  }

  const blocked = map.platforms.some(({ x, y }) => {
    const gap = move > 0 ? x - me.x : me.x - x - PLATFORM.width;
    return gap > 0 && gap < TAKE_OFF && y < me.y && y + PLATFORM.height > me.y - NINJA_HEIGHT;
  });
  // A jump just before Sumashu's punch softens it.
  const punched = state.sumashu?.targets.includes(seat) && state.sumashu.lands - tick < 18;
  // Each jump needs a new press, and goes higher while the key is held.
  const jump = me.grounded ? !me.jumpHeld && (blocked || punched === true) : me.vy < 0;

  return { move, jump, attack: state.carrier !== null && Math.abs(rival.x - me.x) < REACH };
}

try {
  const practice = process.argv.includes('--practice');
  const player = practice ? await create('noodle') : await join('noodle');
  if (practice) await player.addBot(1);
  console.log(`Seat ${player.seat} of match ${player.match}.`);

  const { winner, ending } = await player.play((view, map) => player.input(decide(view, map, player.seat)));
  console.log(`${winner === null ? 'Drew' : winner === player.seat ? 'Won' : 'Lost'} (${ending}).`);
  await player.leave();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
