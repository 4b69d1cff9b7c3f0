// The commands about teams that need more than the table: those that reach one team's inboxes, and those that need ratings.

import { ratingHolder } from '#common/match/conclusion.ts';
import type { PersonSeat, PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { Mark } from '#common/protocol/view.ts';
import type { MatchChannels } from './channels.ts';
import type { TeamAudience } from './chat-channel.ts';

const NO_RATINGS = refuse('server_busy', 'the ratings cannot be read just now: try again in a few seconds');

function peopleOn({ match }: MatchChannels, team: number | undefined): PersonSeat[] {
  return match.table.seats.filter(
    (seat): seat is PersonSeat => seat.player !== undefined && seat.team === team,
  );
}

function tellAll({ services }: MatchChannels, people: readonly PersonSeat[], answer: Answer): void {
  for (const { player } of people) services.tell(player, answer);
}

/** Those who are on the team as the line is said. */
export function teamAudience(channels: MatchChannels, team: number): TeamAudience {
  const people = peopleOn(channels, team);
  return {
    team,
    audience: people.map(({ person }) => person),
    deliver: (line) => tellAll(channels, people, { type: 'team_chat', ...channels.address, ...line }),
  };
}

export function mark(
  channels: MatchChannels,
  player: PlayerId,
  place: Pick<Mark, 'x' | 'y'>,
): Refusal | undefined {
  const { match, address } = channels;
  const made = match.mark(player, place);
  if (made.refusal) return made.refusal;
  const team = match.table.seats.find((seat) => seat.player === player)?.team;
  tellAll(channels, peopleOn(channels, team), { type: 'mark', ...address, ...made.value });
  return undefined;
}

export async function balanceByRating({
  services,
  game,
  match: { table },
}: MatchChannels): Promise<Refusal | undefined> {
  const holders = table.seats.map(ratingHolder);
  const ratings = await services.ratings(game.id, holders);
  if (!ratings) return NO_RATINGS;
  table.balance((seat) => ratings[holders.indexOf(ratingHolder(seat))] ?? 0);
  return undefined;
}
