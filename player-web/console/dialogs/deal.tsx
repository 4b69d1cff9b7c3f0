// Deals people into tables: the game, the size and the map, and how that splits them.

import type { HostAction } from '#common/protocol/console.ts';
import { useAttempt } from '#web/shell/parts/attempt.ts';
import { SettingChoices } from '#web/shell/setup/setup-form.tsx';
import '#web/shell/setup/setup.css';
import './deal.css';
import { Play, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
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

const USUAL_SIZE = 4;

interface DealDialogProps {
  readonly people: readonly PersonRow[];
  onDealt(): void;
  onClose(): void;
}

export function DealDialog({ people, onDealt, onClose }: DealDialogProps): JSX.Element | null {
  const { line, overview } = useConsole();
  const directory = useShell().directory.value;
  const { busy, problem, attempt } = useAttempt((action: HostAction) => line.act(action), onDealt);
  const [gameId, setGameId] = useState(
    (overview.games.find(({ offered }) => offered) ?? overview.games[0])?.id,
  );
  const [mapId, setMapId] = useState<string>();
  const [wantedSize, setSize] = useState(USUAL_SIZE);
  const [chosen, choose] = useState<Record<string, Record<string, unknown>>>({});
  const { deal } = text();
  useFreshMaps();

  const game = findGame(gameId);
  const listing = directory?.games.find(({ id }) => id === gameId);
  const maps = directory?.maps.filter((listed) => listed.game === gameId) ?? [];
  const map = maps.find(({ id }) => id === mapId) ?? maps.find(({ id }) => id === listing?.map);
  if (!game || !listing || !map) return null;

  const settings = chosen[game.id] ?? { ...listing.settings };
  const fewest = listing.seats.min;
  const size = Math.max(fewest, Math.min(wantedSize, map.seats));
  const sizes = Array.from({ length: map.seats - fewest + 1 }, (_, index) => fewest + index);
  const interrupted = people.filter(({ seatedAt }) => inRound(matchAt(overview, seatedAt))).length;
  const send = (start: boolean): Promise<void> =>
    attempt({
      type: 'deal',
      game: game.id,
      map: map.id,
      settings,
      size,
      start,
      people: people.map(({ id }) => id),
    });

  return (
    <Dialog title={deal.title} wide onClose={onClose}>
      <div class="setup deal">
        <div class="setup-column">
          <Choice
            label={deal.game}
            options={overview.games.map(({ id }) => ({ value: id, label: gameTitle(id) }))}
            value={game.id}
            onChange={setGameId}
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
              onChange={setMapId}
            />
          </div>
        </div>
        <div class="setup-column">
          <Choice
            label={deal.size}
            options={sizes.map((value) => ({ value, label: String(value) }))}
            value={size}
            onChange={setSize}
          />
          <SettingChoices
            game={game}
            initial={{ ...listing.settings }}
            settings={settings}
            onChange={(changed) => choose({ ...chosen, [game.id]: changed })}
          />
          <SplitPreview people={people.length} size={size} fewest={fewest} />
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
