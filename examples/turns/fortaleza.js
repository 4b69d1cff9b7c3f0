// A Fortaleza bot that takes turns: it walks on, turns at walls, and shoots the nearest enemy that it can see.

import { createInterface } from 'node:readline';

/** @type {import('sala/client').TurnStrategy<'raycast'>} */
function play({ seat, map: { rows } }, { turn, state }) {
  const alive = state.players.filter(({ status }) => status === 'alive');
  const me = alive.find((one) => one.seat === seat);
  if (!me) return { input: {} };
  // Whether that far ahead has none of those symbols. 0 degrees is +x, and 90 is -y.
  const clear = (angle = 0, distance = 1, solid = 'XBWLtou') => {
    const [dx, dy] = [Math.cos((angle * Math.PI) / 180) / 4, -Math.sin((angle * Math.PI) / 180) / 4];
    const steps = [...Array(Math.floor(4 * distance)).keys()];
    return steps.every(
      (n) => !solid.includes(rows[Math.floor(me.y + dy * n)]?.[Math.floor(me.x + dx * n)] ?? 'X'),
    );
  };
  const enemies = alive
    .filter((one) => one !== me && (me.team === null || one.team !== me.team))
    .map(({ x, y }) => ({ x, y, away: Math.hypot(x - me.x, y - me.y) }));
  for (const { x, y, away } of enemies.sort((a, b) => a.away - b.away)) {
    const angle = (Math.atan2(me.y - y, x - me.x) * 180) / Math.PI;
    const input = { angle, forward: 1, use: true, fire: !me.trigger.spent }; // The pistol fires once a pull.
    if (clear(angle, away, 'XBWL')) return { input, notes: { x, y, text: 'target' } };
  }
  const ways = [...Array(8).keys()].map((step) => me.angle + (step && (turn * 37 + step * 50) % 360));
  const angle = ways.find((way, step) => step === 7 || clear(way)) ?? 0;
  return { input: { angle: angle % 360, forward: 1, use: true } };
}

let start;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') start = message;
  if (message.type === 'view')
    console.log(JSON.stringify({ type: 'turn', turn: message.turn, ...play(start, message) }));
}
