// What a table will play next: its options, as its owner sets them and as its players vote on the map.

import type { Checked } from '#common/protocol/check.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { changeOptions, type MatchOptions, restoreOptions, withLatestMap } from './options.ts';
import type { PersonSeat, Seating } from './seating.ts';
import type { SavedTable, TableSetup } from './table-setup.ts';

const NO_VOTE = refuse('not_owner', "the first round's map is the owner's to choose");

export class RoundPlan {
  options: MatchOptions;
  voting: boolean;

  readonly #setup: TableSetup;
  readonly #seating: Seating;

  constructor(setup: TableSetup, seating: Seating, saved?: SavedTable, savedMap?: unknown) {
    this.#setup = setup;
    this.#seating = seating;
    this.options = saved ? restoreOptions(setup.game, setup.maps, saved.options, savedMap) : setup.options;
    this.voting = saved?.voting ?? false;
  }

  /** Another number of teams deals the seats to them in turn. */
  change(request: TableOptions, author: string): Refusal | undefined {
    const options = this.#check(request, author);
    if (options.refusal) return options.refusal;
    const { mapId, teams } = options.value;
    if (mapId !== this.options.mapId) this.#seating.clearVotes();
    if (teams !== this.options.teams)
      for (const [at, seat] of this.#seating.all.entries()) seat.team = teams === 0 ? undefined : at % teams;
    this.options = options.value;
    return undefined;
  }

  /** Its author may have published another version since the table chose it. False if that changes nothing. */
  takeLatestMap(): boolean {
    const options = withLatestMap(this.#setup.game, this.#setup.maps, this.options);
    if (options === this.options || options.seats < this.#seating.all.length) return false;
    this.options = options;
    return true;
  }

  vote(voter: PersonSeat, map: string): Refusal | undefined {
    const refusal = this.voting ? this.#onMap(map).refusal : NO_VOTE;
    if (!refusal) voter.vote = map;
    return refusal;
  }

  /** Moves to the map that is ahead, so that everyone sees where they would play. False if it stays, as on a tie. */
  followVotes(): boolean {
    const { mapId } = this.options;
    const votes = this.#seating.people.flatMap(({ vote }) => vote ?? []);
    const support = (map: string): number =>
      votes.filter((vote) => vote === map).length + (map === mapId ? 0.5 : 0);
    const [options] = [...new Set(votes)]
      .sort((a, b) => support(b) - support(a))
      .flatMap((map) => this.#onMap(map).value ?? []);
    if (!options || options.mapId === mapId) return false;
    this.options = options;
    return true;
  }

  endVote(): void {
    this.voting = false;
    this.#seating.clearVotes();
  }

  /** A small table stays small, even if it was as large as its map. */
  #onMap(map: string): Checked<MatchOptions> {
    const { game, maps } = this.#setup;
    const seats = Math.min(this.options.seats, maps.find(game.id, map)?.seats ?? Infinity);
    return this.#check({ map, seats });
  }

  #check(request: TableOptions, author?: string): Checked<MatchOptions> {
    const options = changeOptions(this.#setup.game, this.#setup.maps, this.options, request, author);
    const [taken, seats] = [this.#seating.all.length, options.value?.seats ?? Infinity];
    return seats < taken
      ? { refusal: refuse('match_full', `${taken} players do not fit in ${seats} seats`) }
      : options;
  }
}
