// Who sits at the table, and for its owner the way to add a bot.

import { useState } from 'preact/hooks';
import { type BotLevel, DEFAULT_BOT_LEVEL } from '#common/protocol/view.ts';
import { ownsTable, type SeatsProps, TakenSeat } from './taken-seat.tsx';
import { TeamColumns, TeamTools } from './team-columns.tsx';
import './seat-list.css';
import { Armchair, Bot } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import { BOT_LEVELS } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';

function AddBot({ visit, added }: { readonly visit: Visit; added(level: BotLevel): void }): JSX.Element {
  const { addBot, addBotAt, botLevels } = text().table;
  return (
    <div class="seat-add-bot">
      <span>
        <Bot /> {addBot}
      </span>
      {BOT_LEVELS.map((level) => (
        <button
          key={level}
          type="button"
          class="button small"
          aria-label={addBotAt(botLevels[level])}
          onClick={() => {
            visit.send({ type: 'add_bot', level });
            added(level);
          }}
        >
          {botLevels[level]}
        </button>
      ))}
    </div>
  );
}

export function SeatList({ visit, screens }: SeatsProps): JSX.Element {
  const { players, seats, teams } = visit.table.value;
  const [level, setLevel] = useState<BotLevel>(DEFAULT_BOT_LEVEL);
  const { table, home } = text();
  const free = seats - players.length;
  return (
    <section class="panel seat-list" aria-label={table.seats}>
      <h2 class="caption">{home.seatsTaken(players.length, seats)}</h2>
      {teams > 0 ? (
        <TeamColumns visit={visit} screens={screens} />
      ) : (
        <ul>
          {players.map((player) => (
            <TakenSeat key={player.seat} visit={visit} screens={screens} player={player} />
          ))}
          {Array.from({ length: free }, (_, index) => (
            <li key={`free ${index}`} class="seat free">
              <Armchair /> {table.freeSeat}
            </li>
          ))}
        </ul>
      )}
      {ownsTable(visit) && free > 0 && <AddBot visit={visit} added={setLevel} />}
      {ownsTable(visit) && teams > 0 && <TeamTools visit={visit} level={level} />}
    </section>
  );
}
