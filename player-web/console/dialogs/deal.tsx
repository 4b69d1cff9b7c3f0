// Deals people into tables: the game, the size and the map, and how that splits them.

import { split, splitKeeping } from '#common/match/dealing.ts';
import type { HostAction } from '#common/protocol/console.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { grant, ModeChoices, type Wishes } from '#web/shell/setup/mode-choices.tsx';
import '#web/shell/setup/setup.css';
import './deal.css';
import { signal } from '@preact/signals';
import { Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import type { PersonRow } from '#common/protocol/console.ts';
import { Choice } from '#web/shell/parts/choice.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { MapThumbnail, useFreshMaps } from '#web/shell/setup/map-list.tsx';
import { findGame } from '#web/shell/state/games.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text as shellText } from '#web/text/shell.ts';
import { ProblemLine } from '../parts/problem.tsx';
import { useConsole } from '../state/context.ts';
import { gameTitle, inRound, matchAt } from '../state/places.ts';
import { text } from '../text.ts';
import { SplitPreview } from './split-preview.tsx';

interface Choices {
  readonly gameId?: string;
  readonly size: number;
  readonly keeping: boolean;
  /** By game. */
  readonly chosen: Readonly<Record<string, Wishes>>;
}

/** They outlast the dialog, since the next deal of a lesson is mostly like the last. */
const choices = signal<Choices>({ size: 4, keeping: false, chosen: {} });

function choose(change: Partial<Choices>): void {
  choices.value = { ...choices.value, ...change };
}

interface DealDialogProps {
  readonly people: readonly PersonRow[];
  onDealt(): void;
  onClose(): void;
}

export function DealDialog({ people, onDealt, onClose }: DealDialogProps): JSX.Element | null {
  const { line, overview } = useConsole();
  const directory = useShell().directory.value;
  const { busy, problem, attempt } = useAttempt((action: HostAction) => line.act(action), onDealt);
  const usualGame = overview.games.find(({ offered }) => offered) ?? overview.games[0];
  const { gameId = usualGame?.id, size: wantedSize, keeping, chosen } = choices.value;
  const { deal } = text();
  useFreshMaps();

  const game = findGame(gameId);
  const listing = directory?.games.find(({ id }) => id === gameId);
  if (!directory || !game || !listing) return null;
  const wishes = chosen[game.id] ?? { map: listing.map, teams: 0, settings: { ...listing.settings } };
  const wish = (change: Partial<Wishes>): void =>
    choose({ chosen: { ...chosen, [game.id]: { ...wishes, ...change } } });
  const { maps, map, teams } = grant(listing, directory.maps, wishes);
  if (!map) return null;

  const ids = people.map(({ id }) => id);
  const kept = overview.dealtTeams.map((team) => team.filter((id) => ids.includes(id)));
  const canKeep = teams > 0 && kept.some(({ length }) => length > 0);
  const keepTeams = canKeep && keeping;
  const fewest = Math.max(listing.seats.min, teams);
  const size = Math.max(fewest, Math.min(wantedSize, map.seats));
  const sizes = Array.from({ length: map.seats - fewest + 1 }, (_, index) => fewest + index);
  const terms = { fewest, size, teams };
  const newcomers = ids.filter((id) => !kept.some((team) => team.includes(id)));
  const interrupted = people.filter(({ seatedAt }) => inRound(matchAt(overview, seatedAt))).length;
  const send = (start: boolean): Promise<void> =>
    attempt({
      type: 'deal',
      game: game.id,
      map: map.id,
      settings: wishes.settings,
      size,
      teams,
      keepTeams,
      start,
      people: ids,
    });

  return (
    <Dialog title={deal.title} wide onClose={onClose}>
      <div class="setup deal">
        <div class="setup-column">
          <Choice
            label={deal.game}
            options={overview.games.map(({ id }) => ({ value: id, label: gameTitle(id) }))}
            value={game.id}
            onChange={(id) => choose({ gameId: id })}
          />
          <div class="setup-maps" key={game.id}>
            <Choice
              label={deal.map}
              options={maps.map((listed) => ({
                value: listed.id,
                label: listed.name,
                note: shellText().setup.upTo(listed.seats),
                picture: <MapThumbnail game={game} map={listed} />,
              }))}
              value={map.id}
              onChange={(id) => wish({ map: id })}
            />
          </div>
        </div>
        <div class="setup-column">
          <Choice
            label={deal.size}
            options={sizes.map((value) => ({ value, label: String(value) }))}
            value={size}
            onChange={(wanted) => choose({ size: wanted })}
          />
          <ModeChoices
            game={game}
            listing={listing}
            initial={{ ...listing.settings }}
            wishes={wishes}
            onChange={wish}
          />
          {canKeep && (
            <Choice
              label={deal.whichTeams}
              options={[
                { value: false, label: deal.newTeams },
                { value: true, label: deal.sameTeams },
              ]}
              value={keepTeams}
              onChange={(same) => choose({ keeping: same })}
            />
          )}
          <SplitPreview
            split={keepTeams ? splitKeeping(kept, newcomers, terms) : split(ids, terms)}
            teams={teams}
          />
          {interrupted > 0 && (
            <p class="notice">
              <TriangleAlert /> {deal.interrupts(interrupted)}
            </p>
          )}
        </div>
        <div class="setup-submit">
          <ProblemLine problem={problem} />
          <div class="dialog-actions">
            <button type="button" class="button" aria-busy={busy} onClick={() => send(false)}>
              {deal.seat}
            </button>
            <button type="button" class="button primary" aria-busy={busy} onClick={() => send(true)}>
              <Play fill="currentColor" />
              {deal.start}
            </button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}
