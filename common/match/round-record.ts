// Who took part in a round: when each joined and left, why, and with what figures. A seat is only where someone
// sat, so one seat may serve several people in turn, and one person may come back to another.

import type { Figures, GameTypes, LateEntry, Outcome } from '#common/game/contract.ts';
import { rank } from '#common/game/ranking.ts';
import type { BotLevel, LeaveReason, RankingLine } from '#common/protocol/view.ts';
import type { Identity, PlayerId, Seat } from './seating.ts';

/** Who a player is, wherever they sit. A person has `player` and `person`, and a built-in bot `level`. */
export interface Entry {
  readonly seat: number;
  readonly team?: number;
  readonly name: string;
  readonly player?: PlayerId;
  readonly person?: string;
  readonly level?: BotLevel;
}

export interface Departure {
  readonly tick: number;
  readonly reason: LeaveReason;
  /** False for someone who was out of the game already. */
  readonly forfeit: boolean;
}

/** A stretch of the round in one seat, from the tick `joined`. */
interface Stint {
  readonly seat: number;
  readonly joined: number;
  departure?: Departure;
}

export interface Participant extends Entry {
  readonly stints: readonly Stint[];
  /** Theirs when they left a round that others may enter, whose state may since have lost them. */
  readonly figures?: Figures;
}

export function entryOf({ seat, team, name, player, person, level }: Seat): Entry {
  return { seat, team, name, player, person, level };
}

/** Undefined while they are still in the round. */
export function departureOf({ stints }: Participant): Departure | undefined {
  return stints.at(-1)?.departure;
}

export class RoundRecord {
  /** In order of first arrival. Plain data. */
  readonly participants: Participant[];

  constructor(saved: readonly Participant[]) {
    this.participants = [...saved];
  }

  get stints(): number {
    return this.participants.reduce((sum, { stints }) => sum + stints.length, 0);
  }

  /** Their key's part in the round, or else that of another key of the person, which has left. */
  find({ player, person }: Partial<Identity>): Participant | undefined {
    if (player === undefined) return undefined;
    return (
      this.participants.find((one) => one.player === player) ??
      this.participants.find((one) => one.person === person && departureOf(one))
    );
  }

  /** Those who are on that team, and have not left. */
  membersOf(team: number): Participant[] {
    return this.participants.filter((one) => one.team === team && !departureOf(one));
  }

  /** Gives the figures with which they left, if they have been in the round before. */
  join(entry: Entry, tick: number): Figures | undefined {
    const earlier = this.find(entry);
    this.#put(earlier, {
      ...entry,
      stints: [...(earlier?.stints ?? []), { seat: entry.seat, joined: tick }],
    });
    return earlier?.figures;
  }

  leave({ seat, name }: Entry, departure: Departure, figures: Figures | undefined): void {
    const leaver = this.participants.find((one) => one.seat === seat && !departureOf(one));
    if (!leaver) return;
    const stints = leaver.stints.map((stint) => ({ departure, ...stint }));
    this.#put(leaver, { ...leaver, name, stints, figures });
  }

  amend(change: (participant: Participant) => Participant): void {
    for (const [index, participant] of this.participants.entries())
      this.participants[index] = change(participant);
  }

  /** Everyone once, best first. The game ranks those whom its state holds, and the rest follow. */
  ranking(
    { ranking }: Outcome,
    merits: LateEntry<GameTypes>['merits'] | undefined,
  ): [Participant, Pick<RankingLine, 'seat' | 'place'>][] {
    const held = ranking.flatMap((standing): ReturnType<RoundRecord['ranking']> => {
      const holder = this.participants.find(({ seat, figures }) => seat === standing.seat && !figures);
      return holder ? [[holder, standing]] : [];
    });
    const gone = this.participants.filter(({ figures }) => figures);
    return held.concat(
      rank(gone, ({ figures = {} }) => merits?.(figures) ?? []).map(([one, place]) => [
        one,
        { seat: one.seat, place: held.length + place, ...one.figures },
      ]),
    );
  }

  #put(earlier: Participant | undefined, participant: Participant): void {
    if (earlier) this.participants[this.participants.indexOf(earlier)] = participant;
    else this.participants.push(participant);
  }
}
