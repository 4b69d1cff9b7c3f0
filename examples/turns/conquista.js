// A Conquista bot that takes turns: it upgrades each city once, and then attacks the nearest one that is not its side's.

import { createInterface } from 'node:readline';

/** @type {import('sala/client').TurnStrategy<'conquista'>} */
function play({ seat, players }, { state: { cities } }) {
  const sides = players.map((one) => one.team ?? one.seat);
  const others = cities.filter(({ owner }) => owner === null || sides[owner] !== sides[seat]);
  const commands = [];
  const notes = [];
  for (const { id, x, y, level, population } of cities.filter(({ owner }) => owner === seat)) {
    const [target] = others.toSorted((a, b) => Math.hypot(a.x - x, a.y - y) - Math.hypot(b.x - x, b.y - y));
    if (level === 1 && Number(population) >= 10) {
      commands.push(/** @type {const} */ ({ type: 'upgrade', city: id }));
    } else if (Number(population) >= 15 + 5 * (seat % 2) && target) {
      // The seat counts, or two copies would only mirror each other.
      commands.push(/** @type {const} */ ({ type: 'send', from: id, to: target.id, mode: 3 }));
      notes.push({ x: target.x, y: target.y, text: `${population} coming` });
    }
  }
  return { commands, notes };
}

let start;
for await (const line of createInterface({ input: process.stdin })) {
  const message = JSON.parse(line);
  if (message.type === 'start') start = message;
  if (message.type === 'view')
    console.log(JSON.stringify({ type: 'turn', turn: message.turn, ...play(start, message) }));
}
