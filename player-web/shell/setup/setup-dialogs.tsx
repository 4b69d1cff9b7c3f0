// The set-up form's two uses: a new match, and the owner's changes to one that is waiting.

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import type { PageGame } from '#web/games/contract.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { matchTitle } from '#web/shell/parts/match-title.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { refusalText, text } from '#web/text/shell.ts';
import { SetupForm } from './setup-form.tsx';

const USUAL_SEATS = 4;

interface SetupDialogProps {
  readonly game: PageGame;
  onClose(): void;
}

/** A title that was left as shown is not sent, so that everyone reads the server's in their own language. */
function withOwnTitle<Chosen extends { readonly title?: string }>(chosen: Chosen, shown?: string): Chosen {
  return chosen.title === shown ? { ...chosen, title: undefined } : chosen;
}

export function CreateDialog({ game, onClose }: SetupDialogProps): JSX.Element | null {
  const { client, navigation, directory } = useShell();
  const [refusal, setRefusal] = useState<Refusal>();
  const listing = directory.value?.games.find(({ id }) => id === game.id);
  if (!directory.value || !listing) return null;
  const { setup } = text();
  const shown = client.host.muted.value ? undefined : setup.defaultTitle(client.name.value ?? '');

  return (
    <Dialog title={setup.createTitle(game.text().title)} wide onClose={onClose}>
      <SetupForm
        game={game}
        listing={listing}
        maps={directory.value.maps}
        minSeats={listing.seats.min}
        initial={{
          title: shown,
          map: listing.map,
          seats: USUAL_SEATS,
          teams: 0,
          start: 'ready',
          settings: { ...listing.settings },
        }}
        action={setup.create}
        problem={refusal && refusalText(refusal)}
        onSubmit={async (chosen) => setRefusal(await navigation.create(game.id, withOwnTitle(chosen, shown)))}
      />
    </Dialog>
  );
}

export function SettingsDialog({
  game,
  visit,
  onClose,
}: SetupDialogProps & { readonly visit: Visit }): JSX.Element | null {
  const { client } = useShell();
  const directory = useShell().directory.value;
  const listing = directory?.games.find(({ id }) => id === game.id);
  if (!directory || !listing) return null;
  const { match, title, map, seats, teams, start, settings, players } = visit.table.value;
  const { setup } = text();
  const shown = match === MAIN_TABLE || client.host.muted.value ? undefined : matchTitle({ match, title });

  return (
    <Dialog title={setup.editTitle} wide onClose={onClose}>
      <SetupForm
        game={game}
        listing={listing}
        maps={directory.maps}
        minSeats={Math.max(listing.seats.min, players.length)}
        initial={{
          title: shown,
          map,
          seats,
          teams,
          start,
          settings: { ...settings },
        }}
        action={setup.save}
        onSubmit={(chosen) => {
          visit.send({ type: 'settings', ...withOwnTitle(chosen, shown) });
          onClose();
        }}
      />
    </Dialog>
  );
}
