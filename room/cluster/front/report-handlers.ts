// What the front does for a worker's matches. It ignores all that is said of an epoch which is not that worker's.

import type { PlayerId } from '#common/match/seating.ts';
import { envelope } from '#common/protocol/commands.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { Person } from '../../people/people.ts';
import type { CountingPeople } from '../../people/refusal-counts.ts';
import type { Rulings } from '../../people/rulings.ts';
import type { WriteQueue } from '../../store/write-queue.ts';
import { pack } from '../map-payloads.ts';
import { mapIn, type PlayerRecord, type REPORTS, type Report } from '../messages.ts';
import type { Gives, Handlers } from '../rpc.ts';
import type { RemoteMatch } from './remote-match.ts';

/** The room around the workers. */
export interface Office {
  readonly people: CountingPeople;
  readonly matches: MatchRegistry;
  readonly writeQueue: WriteQueue;
  readonly rulings: Rulings;
  /** Why the room would not take that type of command from that person. */
  refusal(person: Person, type: string, match: MatchAddress): Refusal | undefined;
}

type Services = Omit<Handlers<typeof REPORTS>, 'hello' | 'busy' | 'closed' | 'leave'>;

export function reportHandlers(
  office: () => Office,
  owned: (epoch: number) => RemoteMatch | undefined,
): Services {
  return {
    status({ epoch, status }) {
      const match = owned(epoch);
      if (match) match.status = status;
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
      const admitted = match && (await office().matches.services.admit(guest, match.address));
      if (admitted && !admitted.refusal) match.inform(guest.player, 'admitted');
      return admitted;
    },
    released({ epoch, player, reason }) {
      const match = owned(epoch);
      if (match) office().matches.services.released(player, match.address, reason);
    },
    async keep(entries) {
      for (const entry of entries) owned(entry.epoch)?.checkpoints.keep(entry);
      await office().writeQueue.caughtUp();
      return null;
    },
    chat: ({ epoch, change }) =>
      owned(epoch)
        ?.checkpoints.change(change)
        .then(
          () => true,
          () => false,
        ) ?? false,
  };
}

export function playerRecordOf(
  { people, rulings }: Pick<Office, 'people' | 'rulings'>,
  player: PlayerId,
): PlayerRecord | undefined {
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
    playerRecord: playerRecordOf(office, person.id),
    refusal: office.refusal(person, command.type, match.address),
    maps: map === undefined ? [] : pack(game, map, matches.services.maps.find(game.id, map)),
  };
}
