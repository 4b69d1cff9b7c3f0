// What the front does for a worker's matches. It ignores all that is said of an epoch which is not that worker's.

import type { PlayerId } from '#common/match/seating.ts';
import { envelope } from '#common/protocol/commands.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Rulings } from '../../console/rulings.ts';
import type { Archive } from '../../keeping/archive.ts';
import type { Matches } from '../../matches.ts';
import type { CountingPeople } from '../../metrics/refusals.ts';
import type { Person } from '../../people.ts';
import type { Gives, Handlers } from '../exchange.ts';
import { type Dossier, mapIn, type REPORTS, type Report } from '../messages.ts';
import { pack } from '../parcels.ts';
import type { RemoteMatch } from './remote-match.ts';

/** The room around the workers. */
export interface Office {
  readonly people: CountingPeople;
  readonly matches: Matches;
  readonly archive: Archive;
  readonly rulings: Rulings;
  /** Why the room would not take that type of command from that person. */
  refusal(person: Person, type: string, match: MatchAddress): Refusal | undefined;
}

type Services = Omit<Handlers<typeof REPORTS>, 'hello' | 'busy' | 'closed' | 'leave'>;

export function desk(office: () => Office, owned: (epoch: number) => RemoteMatch | undefined): Services {
  return {
    standing({ epoch, standing }) {
      const match = owned(epoch);
      if (match) match.standing = standing;
    },
    traffic({ heard, refusals }) {
      const { people } = office();
      for (const player of heard) if (people.get(player)) people.heardFrom(player);
      for (const [code, count] of Object.entries(refusals)) people.refusals.add(code, count);
    },
    inbox({ player, inbox }) {
      const person = office().people.get(player);
      if (person) person.inbox = inbox;
    },
    refused: ({ player, error }) => office().people.tell(player, error),
    vet(report) {
      const match = owned(report.epoch);
      return match && vet(office(), match, report);
    },
    async admit({ epoch, guest }) {
      const match = owned(epoch);
      const admitted = match && (await office().matches.host.admit(guest, match.address));
      if (admitted && !admitted.refusal) match.inform(guest.player, 'admitted');
      return admitted;
    },
    released({ epoch, player, reason }) {
      const match = owned(epoch);
      if (match) office().matches.host.released(player, match.address, reason);
    },
    async keep(entries) {
      for (const entry of entries) owned(entry.epoch)?.custody.keep(entry);
      await office().archive.caughtUp();
      return null;
    },
    chat: ({ epoch, change }) =>
      owned(epoch)
        ?.custody.change(change)
        .then(
          () => true,
          () => false,
        ) ?? false,
  };
}

export function dossierOf(
  { people, rulings }: Pick<Office, 'people' | 'rulings'>,
  player: PlayerId,
): Dossier | undefined {
  const kept = people.describe(player);
  return kept && { ...kept, muted: rulings.on(kept)?.muted ?? false };
}

/** As the room would have done, had the command come to it. */
function vet(office: Office, match: RemoteMatch, { command }: Report<'vet'>): Gives<typeof REPORTS.vet> {
  const { people, matches } = office;
  const person = people.heardFrom(command.player);
  person.account = command.account ?? person.account;
  const inbox = envelope.inbox.safeParse(command.message.inbox).data;
  if (inbox) people.setInbox(person, inbox, command.message.sole === true);
  people.settle(person);
  matches.find(person.seatedAt)?.heard(person.id, person.name);

  const { game } = match.plan;
  const map = mapIn(command);
  return {
    dossier: dossierOf(office, person.id),
    refusal: office.refusal(person, command.type, match.address),
    maps: map === undefined ? [] : pack(game, map, matches.host.maps.find(game.id, map)),
  };
}
