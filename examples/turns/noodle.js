// A Noodle Run bot that takes turns: it runs right, jumps what is in the way, and swings at its rival.

import { createInterface } from 'node:readline';

/** @type {import('sala/client').TurnStrategy<'noodle'>} */
function play({ seat }, { state }) {
  const me = state.players.find((ninja) => ninja.seat === seat);
  const rival = state.players.find((ninja) => ninja.seat !== seat);
  if (!me || !rival) return {};
  let move = 1;
  // Nearer to the left edge, only running matters.
  if (me.x - state.scroll > 550) {
    if (state.bowl && me.x > state.bowl.x) move = -1;
    else if (state.carrier === rival.seat && me.grounded && me.x > rival.x + 70) move = 0;
  }
  // A ninja is 84 tall, and its place is its feet. A platform is 200 by 32, and y grows downward.
  const ahead = state.platforms.filter(({ x, y }) => {
    const gap = move > 0 ? x - me.x : me.x - x - 200;
    return gap > 0 && gap < 130 && y < me.y && y > me.y - 84 - 32;
  });
  // Each jump needs a new press, and goes higher while the key is held.
  const jump = me.grounded ? ahead.length > 0 && !me.jumpHeld : me.vy < 0;
  const attack = state.carrier !== null && Math.abs(rival.x - me.x) < 70;
  return { input: { move, jump, attack }, notes: ahead.map(({ x, y }) => ({ x, y, text: 'jump' })) };
}

let start;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') start = message;
  if (message.type === 'view')
    console.log(JSON.stringify({ type: 'turn', turn: message.turn, ...play(start, message) }));
}
