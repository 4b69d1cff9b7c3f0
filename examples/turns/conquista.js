// A Conquista bot that takes turns: it upgrades each city once, and then attacks the nearest one that is not its side's.

import { createInterface } from 'node:readline';

function play({ seat, players }, { state: { cities } }) {
  const { team } = players[seat];
  const others = cities.filter(
    ({ owner }) => owner !== seat && (team === null || players[owner]?.team !== team),
  );
  const commands = [];
  const notes = [];
  for (const city of cities.filter(({ owner }) => owner === seat)) {
    const away = (other) => Math.hypot(other.x - city.x, other.y - city.y);
    const [target] = others.toSorted((a, b) => away(a) - away(b));
    if (city.level === 1 && city.population >= 10) {
      commands.push({ type: 'upgrade', city: city.id });
    } else if (city.population >= 15 && target) {
      commands.push({ type: 'send', from: city.id, to: target.id, mode: 3 });
      notes.push({ x: target.x, y: target.y, text: `${city.population} coming` });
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
