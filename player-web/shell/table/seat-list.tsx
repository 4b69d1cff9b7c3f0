// Who sits at the table, and for its owner the ways to add a bot and to free a seat.

import './seat-list.css';
import { Armchair, Bot, Check, Crown, WifiOff, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import { BOT_LEVELS, type PlayerView } from '#common/protocol/view.ts';
import { IconButton } from '#web/shell/parts/buttons.tsx';
import type { Screens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';

interface SeatListProps {
  readonly visit: Visit;
  readonly screens: Screens | undefined;
}

/** Strangers whom the queue has just matched are equals. */
export function ownsTable({ seat, table }: Visit): boolean {
  return seat !== null && seat === table.value.owner && !table.value.matched;
}

function Readiness({
  player,
  dealt,
}: {
  readonly player: PlayerView;
  readonly dealt?: boolean;
}): JSX.Element {
  const { away, ready, notReady, seated } = text().table;
  if (!player.connected) {
    return (
      <span class="seat-state away">
        <WifiOff /> {away(player.heldFor ?? 0)}
      </span>
    );
  }
  if (dealt) return <span class="seat-state">{seated}</span>;
  if (!player.ready) return <span class="seat-state">{notReady}</span>;
  return (
    <span class="seat-state ready">
      <Check /> {ready}
    </span>
  );
}

function TakenSeat({ visit, screens, player }: SeatListProps & { readonly player: PlayerView }): JSX.Element {
  const { table, you } = text();
  const { seat, name, level } = player;
  const { dealt } = visit.table.value;
  return (
    <li class="seat" data-ready={player.ready && player.connected && !dealt}>
      <span class="seat-mark">{screens && <screens.SeatMark seat={seat} viewer={visit.seat} />}</span>
      <div class="seat-who">
        <div>
          <bdi class="clipped" title={name}>
            {name}
          </bdi>
          {seat === visit.table.value.owner && (
            <span class="seat-owner" role="img" aria-label={table.owner} title={table.owner}>
              <Crown />
            </span>
          )}
          {seat === visit.seat && <span class="tag">{you}</span>}
        </div>
        <div>
          <Readiness player={player} dealt={dealt} />
          {level && (
            <span class="tag">
              <Bot /> {table.botLevels[level]}
            </span>
          )}
        </div>
      </div>
      {ownsTable(visit) && seat !== visit.seat && (
        <IconButton icon={X} label={table.remove(name)} onClick={() => visit.send({ type: 'kick', seat })} />
      )}
    </li>
  );
}

function AddBot({ visit }: { readonly visit: Visit }): JSX.Element {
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
          onClick={() => visit.send({ type: 'add_bot', level })}
        >
          {botLevels[level]}
        </button>
      ))}
    </div>
  );
}

export function SeatList({ visit, screens }: SeatListProps): JSX.Element {
  const { players, seats } = visit.table.value;
  const { table, home } = text();
  const free = seats - players.length;
  return (
    <section class="panel seat-list" aria-label={table.seats}>
      <h2 class="caption">{home.seatsTaken(players.length, seats)}</h2>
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
      {ownsTable(visit) && free > 0 && <AddBot visit={visit} />}
    </section>
  );
}
