// One player in the waiting room, and for its owner the ways to move or remove them.

import { ArrowLeftRight, Bot, Check, Crown, WifiOff, X } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { PlayerView } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';
import { teamName, teamText } from '#web/text/teams.ts';
import { IconButton } from '../parts/buttons.tsx';
import { PlayerMark } from '../parts/player-mark.tsx';
import type { Screens } from '../state/games.ts';

export interface SeatsProps {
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

export function TakenSeat({
  visit,
  screens,
  player,
}: SeatsProps & { readonly player: PlayerView }): JSX.Element {
  const { table, you } = text();
  const { seat, team, name, level } = player;
  const { dealt, teams } = visit.table.value;
  const next = team === null ? null : (team + 1) % teams;
  return (
    <li class="seat" data-ready={player.ready && player.connected && !dealt}>
      <span class="seat-mark">
        <PlayerMark screens={screens} player={player} viewer={visit.seat} />
      </span>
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
      {ownsTable(visit) && seat !== visit.seat && next !== null && (
        <IconButton
          icon={ArrowLeftRight}
          label={teamText().move(name, teamName(next))}
          onClick={() => visit.send({ type: 'team', seat, team: next })}
        />
      )}
      {ownsTable(visit) && seat !== visit.seat && (
        <IconButton icon={X} label={table.remove(name)} onClick={() => visit.send({ type: 'kick', seat })} />
      )}
    </li>
  );
}
