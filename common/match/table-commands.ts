// What players ask of their table, and who may ask it when. The table itself carries out what is granted.

import type { TableCommand, TableOptions } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { KickList } from './kick-list.ts';
import type { PolicyTable, TablePolicy } from './policies/table-policy.ts';
import type { RoundPlan } from './round-plan.ts';
import type { PersonSeat, PlayerId, Seat } from './seating.ts';
import { smallestTeam } from './teams.ts';

export const NOT_SEATED = refuse('not_seated', 'this key has no seat here: join first');
export const NO_TEAMS = refuse('no_team', 'this match has no teams');
export const STARTED = refuse('match_started', 'the match is being played');
const OWNERLESS = refuse('not_owner', 'a match that a referee or the host runs has no owner');
const SET_TEAMS = refuse(
  'not_owner',
  'the teams of a match that the queue, the host or the arena made are fixed',
);

function emptySeat(number: number): Refusal {
  return refuse('bad_message', `seat: nobody sits in ${number}`);
}

/** A table, as its players' commands see it. */
export interface CommandedTable extends PolicyTable {
  readonly policy: TablePolicy;
  readonly owner: PersonSeat | undefined;
  /** Whether it is too late to get ready, to start, or to change the options. */
  readonly begun: boolean;
  /** Milliseconds, on the table's clock. */
  readonly now: number;
  entryRefusal(): Refusal | undefined;
  admit(seat: Seat): void;
  ready(person: PersonSeat, ready: boolean): void;
  /** Counts down without waiting for those who are not ready. */
  force(): Refusal | undefined;
  /** Call it after a change to what the next round will be. */
  redeal(): void;
}

export class TableCommands {
  readonly #table: CommandedTable;
  readonly #plan: RoundPlan;
  readonly #kicked: KickList;

  constructor(table: CommandedTable, plan: RoundPlan, kicked: KickList) {
    this.#table = table;
    this.#plan = plan;
    this.#kicked = kicked;
  }

  run(player: PlayerId, command: TableCommand): Refusal | undefined {
    const person = this.#table.seating.of(player);
    if (!person) return NOT_SEATED;
    if (command.type === 'ready') {
      if (this.#table.begun) return STARTED;
      this.#table.ready(person, command.ready);
    } else if (command.type === 'leave') {
      this.#table.unseat(person, 'left');
    } else if (command.type === 'vote') {
      return this.#vote(person, command.map);
    } else {
      const what = command.type === 'team' ? 'team with another seat' : command.type;
      const refusal =
        command.type === 'team' && (command.seat ?? person.seat) === person.seat
          ? this.#changeTeam(person.seat, command.team)
          : (this.ownerRefusal(player, what) ?? this.#obeyOwner(person, command));
      if (!refusal) this.#table.policy.acted(person);
      return refusal;
    }
    return undefined;
  }

  /** Why that player may not send a command that is the owner's. */
  ownerRefusal(player: PlayerId, command: string): Refusal | undefined {
    const { seating, owner, policy } = this.#table;
    if (!seating.of(player)) return NOT_SEATED;
    if (player === owner?.player) return undefined;
    return policy.hasOwner ? refuse('not_owner', `only the owner may send ${command}`) : OWNERLESS;
  }

  /** Why a player may not change the teams now. In a countdown it would start that over, as often as they liked. */
  teamsRefusal(): Refusal | undefined {
    const { options, begun, progress, policy } = this.#table;
    if (options.teams === 0) return NO_TEAMS;
    if (begun || progress.name === 'countdown') return STARTED;
    return policy.openTeams ? undefined : SET_TEAMS;
  }

  #obeyOwner(
    owner: PersonSeat,
    command: Exclude<TableCommand, { type: 'ready' | 'leave' | 'vote' }>,
  ): Refusal | undefined {
    if (command.type === 'kick') return this.#kick(owner, command.seat);
    if (command.type === 'team') return this.#changeTeam(command.seat ?? owner.seat, command.team);
    if (command.type === 'add_bot') {
      const { seating, options } = this.#table;
      const { level, team = smallestTeam(seating.all, options.teams) } = command;
      const refusal = this.#table.entryRefusal() ?? this.#noSuchTeam(team);
      if (!refusal) this.#table.admit(seating.addBot(level, team));
      return refusal;
    }
    if (this.#table.begun) return STARTED;
    return command.type === 'start' ? this.#table.force() : this.#configure(command, owner);
  }

  #kick(owner: PersonSeat, number: number): Refusal | undefined {
    const seat = this.#table.seating.at(number);
    if (!seat) return emptySeat(number);
    if (seat.player !== undefined && seat !== owner) this.#kicked.add(seat.person, this.#table.now);
    this.#table.unseat(seat, 'kicked');
    return undefined;
  }

  #noSuchTeam(team: number | undefined): Refusal | undefined {
    const { teams } = this.#table.options;
    if (team === undefined || team < teams) return undefined;
    return teams === 0 ? NO_TEAMS : refuse('bad_message', `team: this match has teams 0 to ${teams - 1}`);
  }

  #changeTeam(number: number, team: number): Refusal | undefined {
    const seat = this.#table.seating.at(number);
    const refusal = this.teamsRefusal() ?? this.#noSuchTeam(team);
    if (refusal || !seat) return refusal ?? emptySeat(number);
    seat.team = team;
    this.#table.redeal();
    return undefined;
  }

  #vote(person: PersonSeat, map: string): Refusal | undefined {
    if (this.#table.begun || this.#table.progress.name === 'countdown') return STARTED;
    const refusal = this.#plan.vote(person, map);
    if (refusal) return refusal;
    this.#table.policy.acted(person);
    this.#table.changed();
    if (this.#plan.followVotes()) this.#table.redeal();
    return undefined;
  }

  #configure(request: TableOptions, { person }: PersonSeat): Refusal | undefined {
    const refusal = this.#plan.change(request, person);
    if (!refusal) this.#table.redeal();
    return refusal;
  }
}
